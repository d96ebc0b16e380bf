"""Which tables at the top of a party file were characters in format 1, where any other key was refused."""

from typing import Any

from tablesession.parsing.sheets.key_table import SHEET_KEYS, sheet_key
from tablesession.parsing.sheets.sheet_keys import is_sheet_key
from tablesession.parsing.values import Problems, key_of
from tablesession.partyfile.headings.entries import Entry, find_entries, name_in
from tablesession.words.spelling import nearest
from tablesession.words.text import fold

_KEYS = (
    *("name", "system", "clock", "alternity", "combat", "initiative", "wandering", "rest"),
    *("lights", "rulings", "character", "monster", "encounter", "threat", "systems", "play"),
)
_SPELLINGS = ("characters", "monsters", "encounters", "threats", "light", "ruling")


def was_a_character(heading: str, value: Any) -> bool:
    if key_of(heading) in (*_KEYS, *_SPELLINGS) or not isinstance(value, dict):
        return False
    keys = [key_of(key) for key in value if _was_a_sheet_key(key)]
    name = name_in(value)
    if name is None or fold(str(name)) == fold(heading):
        return bool(keys)
    return keys != ["name"] and not nearest(heading, _KEYS)


def _was_a_sheet_key(written: str) -> bool:
    key = SHEET_KEYS.get(sheet_key(written))
    return key.since == 1 if key else is_sheet_key(written)


def first_characters(raw: dict[str, Any]) -> list[Entry]:
    characters = []
    for written, value in raw.items():
        if key_of(written) in ("character", "characters"):
            characters += find_entries("character", value, (written,), Problems())
        elif was_a_character(written, value):
            characters += find_entries("character", {written: value}, (), Problems())
    return characters
