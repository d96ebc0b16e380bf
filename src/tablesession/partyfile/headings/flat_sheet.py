"""A character who stands at the top of a file, under no heading, as other tools write one."""

from typing import Any

from tablesession.parsing.sheets.key_table import sheet_key
from tablesession.parsing.sheets.sheet_keys import is_sheet_key
from tablesession.parsing.values import key_of
from tablesession.partyfile.headings.first_format import was_a_character
from tablesession.partyfile.headings.loose_keys import has_stats, has_vitals, is_a_belonging, is_tables
from tablesession.partyfile.headings.plain_headings import is_a_sheet, reads_as_a_sheet
from tablesession.partyfile.headings.top_names import KEYS, is_a_grouping, is_a_slip, usual_spelling


def flat_sheet(raw: dict[str, Any]) -> dict[str, Any]:
    """That character's keys, or none."""
    keys = {written: value for written, value in raw.items() if _may_be_a_flat_key(written, value)}
    if not has_stats(keys) or _is_just_headed_sheets(keys):
        return {}
    if not any(_holds_characters(written, raw[written]) for written in raw if written not in keys):
        return keys
    # Beside other characters, the name is the game's unless the keys around it are plainly a creature's.
    is_named = "name" in map(key_of, keys)
    above_every_heading = {written: value for written, value in keys.items() if not isinstance(value, dict)}
    return keys if is_named and has_vitals(above_every_heading) else {}


def _is_just_headed_sheets(keys: dict[str, Any]) -> bool:
    """Format 1 seated each such table. Beside the game's name alone, one character may now own them."""
    others = [key_of(written) for written, value in keys.items() if not was_a_character(written, value)]
    if others != ["name"]:
        return not others
    return not reads_as_a_sheet(keys)


def _may_be_a_flat_key(written: str, value: Any) -> bool:
    if is_a_grouping(written, value) or _is_a_rule(written, value):
        return False
    if is_sheet_key(written) and not isinstance(value, dict):
        return True
    key = usual_spelling(written, value)
    if key == "include" and _names_files(value):
        return False
    if key in KEYS:
        return key != "system" and not is_tables(value)  # `allies = ["Bob"]` is a note
    if is_a_slip(written):
        return False
    return is_a_belonging(written, value) or not is_a_sheet(written, value)


def _is_a_rule(written: str, value: Any) -> bool:
    """`initiative = 2` is a sheet's, and `initiative = "side"` the game's."""
    return sheet_key(written) in ("ac", "initiative") and isinstance(value, str) and value.isalpha()


def _names_files(value: Any) -> bool:
    names = value if isinstance(value, list) else [value]
    return all(str(name).lower().endswith((".toml", ".txt")) for name in names)


def _holds_characters(written: str, value: Any) -> bool:
    return usual_spelling(written, value) == "character" or is_a_sheet(written, value)
