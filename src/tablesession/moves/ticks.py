"""Effects that harm or heal every so often. They tick on the clock alone, so a fight changes nothing."""

from collections.abc import Iterator
from math import ceil

from tablesession.dice.notation import parse_dice
from tablesession.model.creature import Creature, Effect, Tick
from tablesession.model.table import Table
from tablesession.moves import health
from tablesession.moves.play import Play
from tablesession.moves.source import Expected, Pace, Source


def _ticking(table: Table) -> Iterator[tuple[Creature, Effect, Tick]]:
    for creature in table.creatures:
        for effect in creature.effects:
            if effect.tick:
                yield creature, effect, effect.tick


def _last_tick(effect: Effect) -> int | None:
    """One that waits for a go has no moment of its own on the clock."""
    return None if effect.waits_for_a_go else effect.due


def _tick_after(table: Table, effect: Effect, tick: Tick, moment: int, count: int = 1) -> int | None:
    """When it has ticked so many more times after this moment; None if it ends first."""
    gap = table.settings.seconds(tick.every)
    so_far = (moment - tick.since) // gap
    due = tick.since + (so_far + count) * gap
    last = _last_tick(effect)
    if last is None:
        return due
    is_over = last <= max(due - gap, moment)
    return None if is_over else min(due, last)


def _is_idle(bearer: Creature, effect: Effect, tick: Tick) -> bool:
    """Harm with no end spares the fallen, or a night's wait would count them down by thousands."""
    sheet = bearer.sheet
    if sheet.hp is None or bearer.status == "dead":
        return True
    if tick.heals:
        return sheet.hp == sheet.max_hp
    return bearer.down and effect.due is None


def _next_due(table: Table, pace: Pace) -> int | None:
    moments = []
    for bearer, effect, tick in _ticking(table):
        if not _is_idle(bearer, effect, tick):
            moments.append(_tick_after(table, effect, tick, table.elapsed))
    return min(filter(None, moments), default=None)


def _happen(play: Play, pace: Pace) -> None:
    """Bearers of one effect tick together, so that a crowd costs no more than its size."""
    table = play.table
    batches: dict[tuple[int, str, Tick], list[tuple[int, Effect]]] = {}
    for bearer in table.creatures:
        for place, effect in enumerate(bearer.effects):
            tick = effect.tick
            if tick and _tick_after(table, effect, tick, table.elapsed - 1) == table.elapsed:
                batches.setdefault((place, effect.name, tick), []).append((bearer.id, effect))
    # Healing comes first, so that nobody falls who is saved in the same second.
    for (_, name, tick), batch in sorted(batches.items(), key=lambda item: not item[0][2].heals):
        by_id = play.table.by_id
        bearers = [by_id[each] for each, effect in batch if not _is_idle(by_id[each], effect, tick)]
        _apply(play, bearers, name, tick)


def _apply(play: Play, bearers: list[Creature], name: str, tick: Tick) -> None:
    dice = parse_dice(tick.dice)
    amounts = {}
    for bearer in bearers:
        amounts[bearer.id] = max(play.roller.roll(dice, f"{bearer.name}: {name}").total, 0)
    move = health.heal if tick.heals else health.damage
    move(play, bearers, amounts, f"{name}, {tick.dice}" if dice.count else name)
    play.ticks += len(bearers)


def _expected(table: Table, pace: Pace) -> list[Expected]:
    """The falls that are certain. Like a task that is done, a fall stops the clock and is no intruder."""
    falls = []
    for bearer, effect, tick in _ticking(table):
        ticks = [borne.tick for borne in bearer.effects if borne.tick]
        dice = parse_dice(tick.dice)
        may_hold_out = dice.least < 1 or effect.waits_for_a_go or any(each.heals for each in ticks)
        if bearer.sheet.hp is None or bearer.down or may_hold_out:
            continue
        needed = ceil((bearer.sheet.hp + bearer.sheet.temp_hp) / dice.least)
        due = _tick_after(table, effect, tick, table.elapsed, needed)
        if due is None:
            continue
        may_be_sooner = dice.count > 0 or len(ticks) > 1
        name = f"{bearer.name}'s fall, if not sooner" if may_be_sooner else f"{bearer.name}'s fall"
        falls.append(Expected(name, due - table.elapsed, stops=True, on_track=False))
    return falls


SOURCE = Source(_next_due, _happen, _expected, reads=lambda table: table.creatures)
