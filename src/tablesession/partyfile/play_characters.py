"""Giving the characters of a `[play]` their sheets, which the GM may have edited since the save."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from tablesession.dice.roller import Roller
from tablesession.model.creature import Creature
from tablesession.model.party import Party
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.moves import aftermath, levels, roster
from tablesession.moves.opening import seat_retainers
from tablesession.moves.play import Play
from tablesession.partyfile.merging.merge_characters import name_used_twice
from tablesession.partyfile.merging.renames import same_characters
from tablesession.refusal import Refusal
from tablesession.words.text import fold


class _Pairing(Struct, frozen=True):
    staying: list[Creature]  # with their sheets from the file
    leaving: list[Creature]
    joining: list[Sheet]


def with_characters(table: Table, party: Party) -> Table:
    roles = party.roles
    pairing = _pair(table.on_side("party"), party.members)
    # Seeded, so that a newcomer to a saved fight has the same place at every reading.
    play = Play(table, Roller(Random(0)))
    play.put(*[replace(creature, role=roles[creature.name]) for creature in pairing.staying])
    roster.remove(play, pairing.leaving)
    levels.follow_classes(play, levels.followers_of_classes(play.table))
    before = play.table
    roster.seat(play, [sheet for sheet in pairing.joining if roles[sheet.name] == "character"], "character")
    seat_retainers(play, [sheet for sheet in pairing.joining if roles[sheet.name] == "ally"])
    aftermath.settle(play, before)
    if name_used_twice(play.table):
        raise Refusal("a character has the name of a foe or an ally here; give each its own")
    return play.table


def _pair(saved: Sequence[Creature], sheets: Sequence[Sheet]) -> _Pairing:
    """A [play] keeps each one's class and scores for this. Older releases kept only the names."""
    dead = {fold(creature.name) for creature in saved if creature.status == "dead"}
    pairs = same_characters([creature.sheet for creature in saved], sheets, never_renamed=dead)
    staying = [_given(creature, pairs[creature.name]) for creature in saved if creature.name in pairs]
    leaving = [creature for creature in saved if creature.name not in pairs]
    known = {sheet.name for sheet in pairs.values()}
    joining = [sheet for sheet in sheets if sheet.name not in known]
    is_from_an_older_release = not any(each.sheet.class_ or each.sheet.abilities for each in saved)
    if is_from_an_older_release and _were_renamed(leaving, joining):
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
