"""Bringing in what the GM changed in the party file, and nothing else, so that play is kept."""

from typing import Any

from msgspec import ValidationError, convert, to_builtins

from tablesession.model.party import Party
from tablesession.model.prep import Prep
from tablesession.model.settings import Settings
from tablesession.moves import aftermath
from tablesession.moves.play import Play
from tablesession.moves.settings import change_settings
from tablesession.moves.threat_edits import follow_threats
from tablesession.parsing.settings_keys import hold_together
from tablesession.partyfile.differences import merge, tell
from tablesession.partyfile.merge_characters import merge_characters, name_used_twice
from tablesession.refusal import Refusal


def apply_edit(play: Play, old: Party, new: Party) -> None:
    before = play.table
    _merge_settings(play, old.settings, new.settings)
    _replace_prep(play, old.prep, new.prep)
    _merge_rulings(play, old.rulings, new.rulings)
    merge_characters(play, old.characters, new.characters)
    if name := name_used_twice(play.table):
        raise Refusal(f"Someone at the table is called {name} already. `remove` them, or use another name.")
    aftermath.settle(play, before)


def _merge_settings(play: Play, old: Settings, new: Settings) -> None:
    played = play.table.settings
    keys, differences = merge(
        to_builtins(old),
        to_builtins(new),
        to_builtins(played),
    )
    tell(play, "Settings", differences)
    if played == old:
        change_settings(play, new)
    else:
        # An undone edit left the table's settings unlike the file's, and a mix of the two may not hold.
        change_settings(play, _sound_settings(keys) or new)


def _sound_settings(keys: dict[str, Any]) -> Settings | None:
    try:
        settings = convert(keys, Settings)
    except ValidationError:
        return None
    return settings if hold_together(settings) else None


def _replace_prep(play: Play, old: Prep, new: Prep) -> None:
    """Play never changes what is prepared, so the new file's is taken whole."""
    old_keys = to_builtins(old)
    _, differences = merge(old_keys, to_builtins(new), played=old_keys)
    play.change(prep=new)
    tell(play, "Prepared", differences)
    follow_threats(play, old.threats, new.threats)


def _merge_rulings(play: Play, old: dict[str, str], new: dict[str, str]) -> None:
    rulings, differences = merge(old, new, play.table.rulings, ("ruling",))
    play.change(rulings=rulings)
    tell(play, "Rulings", differences)
