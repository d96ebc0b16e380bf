"""Bringing in what the GM changed in the party file, and nothing else, so that play is kept."""

from typing import Any

from msgspec import ValidationError, convert

from tablesession.model.party import Party
from tablesession.model.prep import Prep
from tablesession.model.settings import Settings
from tablesession.moves import aftermath
from tablesession.moves.play import Play
from tablesession.moves.settings import change_settings
from tablesession.moves.threat_edits import follow_threats
from tablesession.parsing.settings_keys import hold_together
from tablesession.partyfile.differences import Merge, plain, tell
from tablesession.partyfile.displaced import Displaced
from tablesession.partyfile.merge_characters import merge_characters, name_used_twice
from tablesession.refusal import Refusal


def apply_edit(play: Play, old: Party, new: Party, displaced: Displaced) -> None:
    before = play.table
    _merge_settings(play, old.settings, new.settings, displaced)
    _replace_prep(play, old.prep, new.prep)
    _merge_rulings(play, old.rulings, new.rulings, displaced)
    merge_characters(play, old, new, displaced)
    if name := name_used_twice(play.table):
        raise Refusal(f"Someone at the table is called {name} already. `remove` them, or use another name.")
    aftermath.settle(play, before)


def _merge_settings(play: Play, old: Settings, new: Settings, displaced: Displaced) -> None:
    merge = Merge("settings", displaced)
    keys = merge.of(plain(old), plain(new), plain(play.table.settings))
    tell(play, "Settings", merge.differences)
    # Play may have left the table's settings unlike the file's, and a mix of the two may not hold.
    change_settings(play, _sound_settings(keys) or new)


def _sound_settings(keys: dict[str, Any]) -> Settings | None:
    try:
        settings = convert(keys, Settings)
    except ValidationError:
        return None
    return settings if hold_together(settings) else None


def _replace_prep(play: Play, old: Prep, new: Prep) -> None:
    """Play never changes what is prepared, so the new file's is taken whole."""
    merge = Merge("prep", Displaced())
    merge.of(plain(old), plain(new), played=plain(old))
    play.change(prep=new)
    tell(play, "Prepared", merge.differences)
    follow_threats(play, old.threats, new.threats)


def _merge_rulings(play: Play, old: dict[str, str], new: dict[str, str], displaced: Displaced) -> None:
    merge = Merge("rulings", displaced)
    play.change(rulings=merge.of(old, new, play.table.rulings, ("ruling",)))
    tell(play, "Rulings", merge.differences)
