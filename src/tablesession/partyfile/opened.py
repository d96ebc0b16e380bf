"""The table to which a party file opens by itself, with no history beside it."""

import re
from random import Random
from typing import Any

from msgspec import json

from tablesession.dice.roller import Roller
from tablesession.model.party import Party
from tablesession.model.table import Table
from tablesession.moves.opening import lay_table
from tablesession.moves.play import Play
from tablesession.parsing.values import Problems

_PLAY = r"""
    \n [ \t\["']*     # a heading or a key
    play \b
"""


def play_of(text: str, last_known: str | None) -> Any:
    """The keys of a file's `[play]`, without parsing it. The GM may have deleted the last that it had."""
    if not last_known or not re.search(_PLAY, f"\n{text}", re.VERBOSE | re.IGNORECASE):
        return None
    return json.decode(last_known)


def opened_table(party: Party, play_keys: Any) -> Table | None:
    """None if that is left to dice, as with a running threat of `1d6 rounds`."""
    if play_keys is not None:
        from tablesession.partyfile.play_keys import read_play

        return read_play(play_keys, party, Problems())
    play = Play(Table(party.settings), Roller(Random(0)))
    lay_table(play, party)
    return None if play.roller.thrown else play.table
