"""The keys at the top of a party file, sorted into single values and lists of entries."""

from typing import Any

from msgspec import Struct

from tablesession.parsing.settings_keys import SECTIONS
from tablesession.parsing.sheet_keys import is_sheet_key
from tablesession.parsing.values import Problems, key_of, shown
from tablesession.partyfile.entries import Entry, find_entries, name_in
from tablesession.words.english import listing
from tablesession.words.spelling import did_you_mean, nearest
from tablesession.words.text import clean, fold

MOST_ERRORS = 50

# Each key that holds a list, and what a message calls one of its entries.
_LISTS = {
    "character": "character",
    "monster": "monster",
    "encounter": "encounter",
    "threat": "threat",
    "systems": "system",
}
_TYPED_KEYS = ("name", "system", *SECTIONS, "lights", "rulings", *_LISTS)
_KEYS = (*_TYPED_KEYS, "play")
_SPELLINGS = {
    "characters": "character",
    "monsters": "monster",
    "encounters": "encounter",
    "threats": "threat",
    "light": "lights",
    "ruling": "rulings",
}


class TopKeys(Struct, frozen=True):
    """Both are keyed by the usual spelling."""

    values: dict[str, Any]
    lists: dict[str, list[Entry]]


def sort_keys(raw: dict[str, Any], problems: Problems) -> TopKeys:
    values: dict[str, Any] = {}
    lists: dict[str, list[Entry]] = {key: [] for key in _LISTS}
    for written, value in raw.items():
        key = _usual_spelling(written)
        if key in _LISTS:
            lists[key] += find_entries(_LISTS[key], value, problems)
        elif key in values:
            problems.add(clean(written), "found twice, in two spellings. Keep one.")
        elif key in _KEYS:
            values[key] = value
        elif _is_a_sheet(written, value):
            lists["character"] += find_entries("character", {written: value}, problems)
        elif len(problems.errors) <= MOST_ERRORS:  # finding advice is slow, and no more would be told
            problems.add(shown(written), f"found an unknown key.{_advice(written)}")
    return TopKeys(values, lists)


def _usual_spelling(written: str) -> str:
    key = key_of(written)
    return _SPELLINGS.get(key, key)


def _is_a_sheet(heading: str, value: Any) -> bool:
    """A plain `[Hild]` holds sheet keys. `[monstr]` with a name under it is a slip."""
    if not isinstance(value, dict):
        return False
    sheet_keys = [key for key in value if is_sheet_key(key)]
    name = name_in(value)
    if name is None or fold(str(name)) == fold(heading):
        return bool(sheet_keys)
    if nearest(heading, _KEYS):
        return False
    return any(key_of(key) != "name" for key in sheet_keys)


def _advice(written: str) -> str:
    if is_sheet_key(written):
        return " A character's keys go under [[character]]."
    slip = did_you_mean(_usual_spelling(written), _KEYS)
    return slip or f" A party file takes {listing(_TYPED_KEYS, most=20)}."
