"""Effects that harm or heal every so often. They tick on the clock alone, so a fight changes nothing."""

from math import ceil
from operator import attrgetter

from tablesession.dice.notation import parse_dice
from tablesession.model.creature import Creature, Effect, Tick
from tablesession.model.table import Table
from tablesession.moves import health
from tablesession.moves.play import Play
from tablesession.moves.source import Expected, Pace, Source


def _tick_after(table: Table, effect: Effect, tick: Tick, moment: int, count: int = 1) -> int | None:
    """When it has ticked so many more times after this moment; None if it ends first."""
    gap = table.settings.seconds(tick.every)
    so_far = (moment - tick.since) // gap
    due = tick.since + (so_far + count) * gap
    if effect.due is None or effect.waits_for_a_go:  # which gives it no last moment on the clock
        return due
    is_over = effect.due <= max(due - gap, moment)
    return None if is_over else min(due, effect.due)


def _is_idle(bearer: Creature, effect: Effect, tick: Tick) -> bool:
    """Harm with no end spares the fallen, or a night's wait would count them down by thousands."""
    sheet = bearer.sheet
    if sheet.hp is None or bearer.status == "dead":
        return True
    if tick.heals:
        return sheet.hp == sheet.max_hp
    return bearer.down and effect.due is None


def _next_due(table: Table, pace: Pace) -> int | None:
    soonest = None
    for (_, effect, tick), ids in table.lineup.ticking.items():
        due = _tick_after(table, effect, tick, table.elapsed)
        is_sooner = due is not None and (soonest is None or due < soonest)
        if is_sooner and _open_to(table, ids, effect, tick):
            soonest = due
    return soonest


def _open_to(table: Table, ids: list[int], effect: Effect, tick: Tick) -> list[Creature]:
    return [bearer for bearer in table.among(ids) if not _is_idle(bearer, effect, tick)]


def _happen(play: Play, pace: Pace) -> None:
    """Bearers of one effect tick together, so that a crowd is quick and is told of in a line."""
    table = play.table
    heals: list[tuple[Effect, Tick, list[int]]] = []
    harms: list[tuple[Effect, Tick, list[int]]] = []
    for (_, effect, tick), ids in table.lineup.ticking.items():
        if _tick_after(table, effect, tick, table.elapsed - 1) == table.elapsed:
            of_its_kind = heals if tick.heals else harms
            of_its_kind.append((effect, tick, ids))
    # Healing comes first, so that nobody falls who is saved in the same second.
    for effect, tick, ids in heals + harms:
        _apply(play, _open_to(play.table, ids, effect, tick), effect.name, tick)


def _apply(play: Play, bearers: list[Creature], name: str, tick: Tick) -> None:
    if not bearers:
        return
    move = health.heal if tick.heals else health.damage
    move(play, bearers, *health.roll_for_each(play, bearers, tick.dice, name))
    play.ticks += len(bearers)


def _expected(table: Table, pace: Pace) -> list[Expected]:
    """The falls that are certain. Like a task that is done, a fall stops the clock and is no intruder."""
    falls = []
    for (_, effect, tick), ids in table.lineup.ticking.items():
        dice = parse_dice(tick.dice)
        mortal = list(filter(_can_only_lose, table.among(ids)))
        if not mortal or dice.least < 1 or effect.waits_for_a_go:
            continue
        first = min(mortal, key=_points_left)
        due = _tick_after(table, effect, tick, table.elapsed, ceil(_points_left(first) / dice.least))
        if due is None:
            continue
        may_be_sooner = dice.count > 0 or sum(1 for borne in first.effects if borne.tick) > 1
        name = f"{first.name}'s fall, if not sooner" if may_be_sooner else f"{first.name}'s fall"
        falls.append(Expected(name, due - table.elapsed, stops=True, on_track=False))
    return falls


def _can_only_lose(bearer: Creature) -> bool:
    is_healed = any(effect.tick.heals for effect in bearer.effects if effect.tick)
    return bearer.sheet.hp is not None and not bearer.down and not is_healed


def _points_left(bearer: Creature) -> int:
    return (bearer.sheet.hp or 0) + bearer.sheet.temp_hp


SOURCE = Source(_next_due, _happen, attrgetter("creatures"), _expected)
