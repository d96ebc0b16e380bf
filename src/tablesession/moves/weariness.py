"""The dungeon's rest rule: rest falls due, and a turn later the party is weary."""

from operator import attrgetter
from typing import NamedTuple

from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.moves import effects
from tablesession.moves.play import Play
from tablesession.moves.source import Expected, Pace, Source

WEARY = "weary"


class Tiring(NamedTuple):
    rest_due: int
    weary: int


def moments(table: Table) -> Tiring | None:
    """When rest falls due, and when the party grows weary."""
    if table.settings.rest is None:
        return None
    weary = table.rested_at + table.settings.seconds(table.settings.rest.every)
    return Tiring(weary - table.lengths.turn, weary)


def is_weary(creature: Creature) -> bool:
    return any(effect.name == WEARY for effect in creature.effects)


def refresh(play: Play) -> None:
    """Those who are here are no longer weary."""
    effects.relieve(play, play.table.party, WEARY)


def _expected(table: Table, pace: Pace) -> list[Expected]:
    tiring = moments(table)
    if tiring is None or pace.resting:
        return []
    if tiring.rest_due > table.elapsed:
        return [Expected("rest due", tiring.rest_due - table.elapsed, stops=True)]
    if tiring.weary > table.elapsed:
        return [Expected(WEARY, tiring.weary - table.elapsed)]
    return []


def _next_due(table: Table, pace: Pace) -> int | None:
    expected = _expected(table, pace)
    return table.elapsed + expected[0].left if expected else None


def _tire(play: Play, pace: Pace) -> None:
    # If weariness is still to come, this is the warning a turn before it.
    is_warning = bool(_expected(play.table, pace))
    if is_warning:
        play.fire("rest due")
        play.announce("REST DUE: one more turn and the party is weary", "mixed")
    else:
        fresh = [creature for creature in play.table.party if not is_weary(creature)]
        weary = play.usual_effect(WEARY, play.table.settings.conditions)
        effects.give(play, fresh, weary)
        play.log("No rest: the party is weary", "mixed")
    play.offer("rest")


SOURCE = Source(_next_due, _tire, attrgetter("rested_at"), _expected)
