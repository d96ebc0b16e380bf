"""The keys at the top of a party file, sorted into single values and lists of entries."""

from typing import Any

from msgspec import Struct

from tablesession.parsing.settings.settings_keys import SECTIONS
from tablesession.parsing.sheets.sheet_keys import is_sheet_key, read_sheet
from tablesession.parsing.values import Problems, key_of, shown
from tablesession.partyfile.entries import Entry, an_entry, find_entries, name_in
from tablesession.partyfile.first_format import was_a_character
from tablesession.partyfile.loose_keys import (
    has_stats,
    has_vitals,
    is_a_belonging,
    is_named_by,
    is_part_of_a_sheet,
    is_tables,
    with_keys_beside,
)
from tablesession.partyfile.stray_tables import fits, place_stray
from tablesession.words.english import listing
from tablesession.words.spelling import did_you_mean, nearest, slip_of
from tablesession.words.text import clean

MOST_ERRORS = 50
LISTED_AS = {"character": "character", "ally": "retainer"}  # by role at the table

# Each key that holds a list, and what a message calls one of its entries.
_LISTS = {
    "character": "character",
    "retainer": "retainer",
    "monster": "monster",
    "encounter": "encounter",
    "threat": "threat",
    "systems": "system",
}
_PREP_KEYS = ("include", "tables", "classes")
_TYPED_KEYS = ("name", "system", *SECTIONS, "lights", "conditions", "rulings", *_LISTS, *_PREP_KEYS)
_KEYS = (*_TYPED_KEYS, "play")
# In format 1 these were free to be a character's heading, so `[Ally]` over a sheet still is one.
_LATEST_KEYS = (*_PREP_KEYS, "night", "downtime")
_NEWER_KEYS = ("retainer", "conditions", *_LATEST_KEYS)
_FIRST_KEYS = tuple(key for key in _KEYS if key not in _NEWER_KEYS)
_SPELLINGS = {
    "characters": "character",
    "retainers": "retainer",
    "ally": "retainer",
    "allies": "retainer",
    "hireling": "retainer",
    "hirelings": "retainer",
    "follower": "retainer",
    "followers": "retainer",
    "monsters": "monster",
    "encounters": "encounter",
    "threats": "threat",
    "light": "lights",
    "ruling": "rulings",
}
_LATEST_SPELLINGS = {
    "room": "encounter",
    "rooms": "encounter",
    "table": "tables",
    "class": "classes",
    "includes": "include",
    "nights": "night",
}


class TopKeys(Struct, frozen=True):
    """All three are keyed by the usual spelling."""

    values: dict[str, Any]
    lists: dict[str, list[Entry]]
    written: dict[str, str]  # how the file spells each of the values' keys


def sort_keys(raw: dict[str, Any], problems: Problems, text: str = "") -> TopKeys:
    flat = _flat_sheet(raw)
    top = TopKeys({}, {key: [] for key in _LISTS}, {})
    characters = top.lists["character"]
    if flat:
        characters.append(an_entry("character", 1, flat, ()))
    loose = {}
    is_one_sheet = _has_a_single_character(raw)
    for written, value in raw.items():
        key = _usual_spelling(written)
        if written in flat:
            continue
        if is_one_sheet and key not in _KEYS and is_a_belonging(written, value):
            loose[written] = value
        elif _is_a_sheet(written, value):
            characters += find_entries("character", {written: value}, (), problems)
            if key == "retainer" and not is_named_by(written, value):
                heading = clean(written)
                problems.notices.append(f"[{heading}]: this is a character. A retainer is [[{heading}]].")
        elif key == "classes" and not is_tables(value):
            loose[written] = value  # `class = "Thief"` has strayed from a sheet
        elif key in _LISTS:
            top.lists[key] += find_entries(_LISTS[key], value, (written,), problems)
        elif key in top.values:
            problems.add(clean(written), "found twice, in two spellings. Keep one.")
        elif key in _KEYS:
            top.values[key] = value
            top.written[key] = written
        else:
            loose[written] = value
    for written in _give_to_their_owner(loose, characters):
        if place_stray(written, loose[written], characters, text, problems):
            continue
        if len(problems.errors) <= MOST_ERRORS:  # finding advice is slow, and no more would be told
            problems.add(shown(written), f"found an unknown key.{_advice(written)}")
    return top


def _usual_spelling(written: str) -> str:
    key = key_of(written)
    return _SPELLINGS.get(key) or _LATEST_SPELLINGS.get(key, key)


def _has_a_single_character(raw: dict[str, Any]) -> bool:
    for written, value in raw.items():
        if _usual_spelling(written) == "character" and isinstance(value, dict):
            return isinstance(name_in(value), str)
    return False


def _is_a_sheet(heading: str, value: Any) -> bool:
    """A plain `[Hild]` holds sheet keys. `[monstr]` with a name under it is a slip."""
    key = _usual_spelling(heading)
    if key_of(heading) in (*_LATEST_KEYS, *_LATEST_SPELLINGS):
        return _is_plainly_someone(heading, value)
    if key in _FIRST_KEYS or is_part_of_a_sheet(heading):
        return False
    if is_named_by(heading, value) or was_a_character(heading, value):
        return True
    if key in _NEWER_KEYS:
        return False
    return has_stats(value) and not nearest(heading, _FIRST_KEYS)


def _is_plainly_someone(heading: str, value: Any) -> bool:
    """`[Tables]` over a sheet is a character. `[tables.morale]` is not, though sheets have morale."""
    if not was_a_character(heading, value):
        return False
    return _usual_spelling(heading) != "tables" or _reads_as_a_sheet(value)


def _reads_as_a_sheet(keys: dict[str, Any]) -> bool:
    problems = Problems()
    read_sheet(keys, "", problems)
    return not problems.errors


def _flat_sheet(raw: dict[str, Any]) -> dict[str, Any]:
    """The keys of a character who stands at the top of the file, under no heading."""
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
    return not _reads_as_a_sheet(keys)


def _may_be_a_flat_key(written: str, value: Any) -> bool:
    if is_sheet_key(written) and not isinstance(value, dict):
        return True  # `initiative = 2` is a sheet's, and `[initiative]` the game's
    key = _usual_spelling(written)
    if key == "include" and _names_files(value):
        return False
    if key in _KEYS:
        return key != "system" and not is_tables(value)  # `allies = ["Bob"]` is a note
    if _is_a_slip(written):
        return False
    return is_a_belonging(written, value) or not _is_a_sheet(written, value)


def _names_files(value: Any) -> bool:
    names = value if isinstance(value, list) else [value]
    return all(str(name).lower().endswith((".toml", ".txt")) for name in names)


def _holds_characters(written: str, value: Any) -> bool:
    return _usual_spelling(written) == "character" or _is_a_sheet(written, value)


def _is_a_slip(written: str) -> bool:
    """The latest keys are left out, as a sheet may have had a note such as `might` before they came."""
    keys = [key for key in _KEYS if key not in _LATEST_KEYS]
    return slip_of(key_of(written), (*keys, *_SPELLINGS)) is not None


def _give_to_their_owner(loose: dict[str, Any], characters: list[Entry]) -> list[str]:
    """Tables beside a single character join that sheet. The keys that nobody can own are returned."""
    owners = [entry for entry in characters if entry.is_a_single] or characters
    if len(owners) != 1:
        return list(loose)
    (owner,) = owners
    beside: dict[str, Any] = {}
    for written, value in loose.items():
        is_a_note = owner.is_a_single and not _is_a_slip(written)
        is_theirs = is_tables(value) and (is_part_of_a_sheet(written) or is_a_note)
        so_far = with_keys_beside(owner, beside)
        clashes = was_a_character(written, value) and not fits(so_far, written, value)
        if is_theirs and written not in owner.keys and not clashes:
            beside[written] = value
    characters[characters.index(owner)] = with_keys_beside(owner, beside)
    return [written for written in loose if written not in beside]


def _advice(written: str) -> str:
    if is_part_of_a_sheet(written):
        return f" Put it once under the character whose it is, as [character.{clean(written)}]."
    if is_sheet_key(written):
        return " A character's keys go under [[character]]."
    slip = did_you_mean(_usual_spelling(written), (*_KEYS, "room"))
    return slip or f" A party file takes {listing(_TYPED_KEYS, most=30)}."
