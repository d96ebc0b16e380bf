"""The table to which a party file opens by itself, with no history beside it."""

from random import Random

from msgspec.structs import replace

from tablesession.dice.roller import Roller
from tablesession.model.party import Party
from tablesession.model.table import Table
from tablesession.moves.included_edits import in_step_with_prep
from tablesession.moves.opening import lay_table
from tablesession.moves.play import Play


def opened_table(party: Party, saved: Table | None) -> Table | None:
    """`saved` is its `[play]`. None if the table is left to dice, as with a threat of `1d6 rounds`."""
    if saved:
        return in_step_with_prep(replace(saved, prep=party.prep))
    play = Play(Table(party.settings), Roller(Random(0)))
    lay_table(play, party)
    return None if play.roller.thrown else play.table
