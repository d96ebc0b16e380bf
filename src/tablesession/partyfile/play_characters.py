"""Giving the characters of a `[play]` their sheets, which the GM may have edited since the save."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from tablesession.dice.roller import Roller
from tablesession.model.creature import Creature
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.moves import aftermath, roster
from tablesession.moves.play import Play
from tablesession.partyfile.merge_characters import name_used_twice
from tablesession.refusal import Refusal
from tablesession.words.text import fold


class _Pairing(Struct, frozen=True):
    staying: list[Creature]  # with their sheets from the file
    leaving: list[Creature]
    joining: list[Sheet]


def with_characters(table: Table, sheets: Sequence[Sheet]) -> Table:
    pairing = _pair(table, sheets)
    # Seeded, so that a newcomer to a saved fight has the same place at every reading.
    play = Play(table, Roller(Random(0)))
    play.put(*pairing.staying)
    roster.remove(play, pairing.leaving)
    before = play.table
    roster.seat(play, pairing.joining, "character")
    aftermath.settle(play, before)
    if name_used_twice(play.table):
        raise Refusal("a character has the name of a foe or an ally here; give each its own")
    return play.table


def _pair(table: Table, sheets: Sequence[Sheet]) -> _Pairing:
    unclaimed = {fold(sheet.name): sheet for sheet in sheets}
    staying = []
    leaving = []
    for creature in table.creatures:
        if creature.role != "character":
            continue
        sheet = unclaimed.pop(fold(creature.name), None)
        if sheet:
            staying.append(_given(creature, sheet))
        else:
            leaving.append(creature)
    joining = list(unclaimed.values())
    if _were_renamed(leaving, joining):
        staying += map(_given, leaving, joining)
        return _Pairing(staying, [], [])
    return _Pairing(staying, leaving, joining)


def _were_renamed(leaving: list[Creature], joining: list[Sheet]) -> bool:
    """A new name in place of the dead is someone new."""
    if len(leaving) != len(joining):
        return False
    return all(creature.status != "dead" for creature in leaving)


def _given(creature: Creature, sheet: Sheet) -> Creature:
    return replace(creature, sheet=roster.unhurt(sheet))
