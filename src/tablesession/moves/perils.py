"""Death saves and concentration, in a game that has them. The count of death saves is kept as effects."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.model.creature import Creature, Effect
from tablesession.model.table import Table
from tablesession.moves import effects
from tablesession.moves.amounts import Amount, amount_for
from tablesession.moves.play import Play
from tablesession.names.handles import handle
from tablesession.words.text import fold

_PASSED = "passed death save"
_FAILED = "failed death save"
_STABLE = "stable"
_ENOUGH = 3
_MOST_OFFERS = 12


def count_death_save(play: Play, creature: Creature, *, passed: bool, times: int = 1) -> None:
    name = _PASSED if passed else _FAILED
    room = _ENOUGH - _count(play.table.by_id[creature.id], name)
    for _ in range(min(times, room)):
        effects.give(play, play.table.among([creature.id]), Effect(name))
    creature = play.table.by_id[creature.id]
    passes = _count(creature, _PASSED)
    failures = _count(creature, _FAILED)
    told = f"{creature.name}'s death saves: {passes} passed, {failures} failed"
    if failures >= _ENOUGH:
        play.announce(told, "bad")
        play.offer(f"dead {handle(play.table, creature)}")
    elif passes >= _ENOUGH:
        play.announce(f"{told}, STABLE", "good")
        play.put(_without(creature, _PASSED, _FAILED, _STABLE))
        effects.give(play, play.table.among([creature.id]), Effect(_STABLE))
    else:
        play.log(told)


def _count(creature: Creature, name: str) -> int:
    return sum(1 for effect in creature.effects if effect.name == name)


def _without(creature: Creature, *names: str) -> Creature:
    return replace(creature, effects=tuple(each for each in creature.effects if each.name not in names))


def settle(play: Play, before: Table) -> None:
    """The count starts afresh for whoever is up again."""
    if play.table.creatures is before.creatures or not play.table.settings.customs.death_save:
        return
    fallen = [was.id for was in before.creatures if was.down]
    risen = [now for now in play.table.among(fallen) if not now.down]
    play.put(*(_without(now, _PASSED, _FAILED, _STABLE) for now in risen))


def after_damage(play: Play, wounded: Sequence[Creature], amount: Amount) -> None:
    """`wounded` are as they were before it."""
    customs = play.table.settings.customs
    if not customs.death_save and not customs.concentration:
        return
    for was in wounded:
        points = amount_for(was, amount)
        if not points:
            continue
        if customs.death_save and was.role == "character" and was.here:
            _bring_nearer_death(play, was, points)
        if customs.concentration:
            (now,) = play.table.among([was.id])
            _test_concentration(play, now, max(customs.concentration, points // 2))


def _bring_nearer_death(play: Play, was: Creature, points: int) -> None:
    sheet = was.sheet
    left_over = points - sheet.temp_hp - max(sheet.hp or 0, 0)
    if sheet.max_hp and left_over >= sheet.max_hp:
        play.detail(f"{left_over} past 0 hit points is enough to kill {was.name} outright", "bad")
        play.offer(f"dead {handle(play.table, was)}")
    elif was.down and left_over > 0:
        play.put(_without(play.table.by_id[was.id], _STABLE))
        count_death_save(play, was, passed=False)


def _test_concentration(play: Play, creature: Creature, dc: int) -> None:
    if not any(map(_is_concentration, creature.effects)):
        return
    if creature.down:
        effects.take(play, lambda bearer, effect: bearer.id == creature.id and _is_concentration(effect))
    elif len(play.offers) < _MOST_OFFERS:
        play.offer(f"save {handle(play.table, creature)} con dc {dc}: concentration")


def _is_concentration(effect: Effect) -> bool:
    return fold(effect.name).startswith("concentrat")
