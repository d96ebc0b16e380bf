"""The party's meal of the day: who eats from whose pack, and who goes hungry."""

from collections.abc import Sequence
from heapq import heapify, heapreplace

from msgspec.structs import replace

from tablesession.model.creature import Creature, ids_of
from tablesession.model.nights import NOTHING
from tablesession.model.table import Table
from tablesession.moves import effects, packs
from tablesession.moves.play import Play
from tablesession.names.handles import handles
from tablesession.names.labels import label

HUNGRY = "hungry"
_RATIONS = "rations"


def food(table: Table) -> str | None:
    """What is eaten each night, if anything."""
    night = table.settings.night
    if night.eat:
        return None if night.eat == NOTHING else night.eat
    usual = night.eat_if_counted
    if usual and any(packs.supplies(member, usual) for member in table.on_side("party")):
        return usual
    return None


def offer_rations(play: Play, days: int) -> None:
    """For a party that counts them, in a game whose nights do not."""
    table = play.table
    carriers = [member for member in table.party if packs.held(member, _RATIONS) >= days]
    if days and carriers and not table.settings.night.eat and not food(table):
        play.offer(f"spend {handles(table, carriers)} {days} {packs.as_counted(_RATIONS, days)}")


def _held(creature: Creature, meal: str) -> int:
    return sum(max(creature.sheet.tallies[kind], 0) for kind in packs.supplies(creature, meal))


def _with_fewer(creature: Creature, meal: str, eaten: int) -> Creature:
    sheet = creature.sheet
    for kind in packs.supplies(creature, meal):
        taken = min(eaten, sheet.tallies[kind])
        if taken > 0:
            sheet = sheet.with_tally(kind, sheet.tallies[kind] - taken)
            eaten -= taken
    return replace(creature, sheet=sheet)


def eat(play: Play, meal: str) -> list[Creature]:
    """Each from their own pack, or else from the fullest. Returns those who were fed."""
    party = play.table.party
    had = [_held(member, meal) for member in party]
    left = [max(count - 1, 0) for count in had]
    without = [member for member, count in zip(party, had, strict=True) if not count]
    guests = without[: sum(left)]
    unfed = without[len(guests) :]
    hosts = _share_out(left, len(guests))
    play.put(*(_with_fewer(member, meal, had[at] - left[at]) for at, member in enumerate(party) if had[at]))
    unfed_ids = set(ids_of(unfed))
    fed = [member for member in party if member.id not in unfed_ids]
    if fed:
        shared = f" ({label([party[at] for at in hosts])} fed {label(guests)})" if guests else ""
        play.log(
            f"Meal: {len(fed):,} {packs.as_counted(meal, len(fed))} eaten{shared}, {sum(left):,} left",
            "quiet",
        )
    effects.relieve(play, fed, HUNGRY)
    _go_hungry(play, unfed, meal)
    return play.table.among(ids_of(fed))


def _share_out(left: list[int], meals: int) -> list[int]:
    """Take meals from `left`, each from the fullest pack. Returns the places of the packs that gave."""
    fullest_first = [(-count, at) for at, count in enumerate(left)]
    heapify(fullest_first)
    hosts = set()
    for _ in range(meals):
        _, at = fullest_first[0]
        left[at] -= 1
        heapreplace(fullest_first, (-left[at], at))
        hosts.add(at)
    return sorted(hosts)


def is_hungry(creature: Creature) -> bool:
    return any(effect.name == HUNGRY for effect in creature.effects)


def _go_hungry(play: Play, unfed: Sequence[Creature], meal: str) -> None:
    newly = [member for member in unfed if not is_hungry(member)]
    if not newly:
        return
    effects.give(play, newly, play.usual_effect(HUNGRY, play.table.settings.conditions))
    play.log(f"No {meal} for {label(newly)}: {HUNGRY}", "bad")


def note_spending(play: Play, who: Sequence[Creature], counter: str) -> None:
    """Food that is spent by hand is a meal too."""
    meal = food(play.table)
    if meal is None:
        return
    eaters = [each for each in who if packs.counter_name(each, counter) in packs.supplies(each, meal)]
    effects.relieve(play, eaters, HUNGRY)
