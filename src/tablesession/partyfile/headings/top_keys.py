"""The keys at the top of a party file, sorted into single values and lists of entries."""

from typing import Any

from msgspec import Struct

from tablesession.parsing.values import Problems, key_of, shown
from tablesession.partyfile.headings.entries import Entry, KeyPath, an_entry, find_entries, name_in
from tablesession.partyfile.headings.flat_sheet import flat_sheet
from tablesession.partyfile.headings.loose_keys import is_a_belonging, is_tables
from tablesession.partyfile.headings.plain_headings import is_a_sheet
from tablesession.partyfile.headings.stray_tables import give_to_their_owner, place_stray
from tablesession.partyfile.headings.top_names import (
    KEYS,
    LISTS,
    advice,
    heading_meant,
    headings_that_take,
    is_a_grouping,
    is_a_note,
    is_a_slip,
    usual_spelling,
)
from tablesession.words.text import clean

MOST_ERRORS = 50


class TopKeys(Struct, frozen=True):
    """All three are keyed by the usual spelling."""

    values: dict[str, Any]
    lists: dict[str, list[Entry]]
    paths: dict[str, KeyPath]  # where each of the values stands


def sort_keys(raw: dict[str, Any], problems: Problems, text: str = "") -> TopKeys:
    flat = flat_sheet(raw)
    top = TopKeys({}, {key: [] for key in LISTS}, {})
    characters = top.lists["character"]
    if flat:
        characters.append(an_entry("character", 1, flat, ()))
    loose = {}
    is_one_sheet = _has_a_single_character(raw)
    for written, value in raw.items():
        if written in flat:
            continue
        is_known = usual_spelling(written, value) in KEYS
        is_the_sheets = is_one_sheet and not is_known and is_a_belonging(written, value)
        if is_a_grouping(written, value):
            _place_group(top, written, value, problems)
        elif is_the_sheets or not _place(top, (), written, value, problems):
            loose[written] = value
    for written, value in give_to_their_owner(loose, characters).items():
        if not place_stray(written, value, characters, text, problems) and not is_a_note(written):
            _refuse_unknown(written, value, problems)
    return top


def _has_a_single_character(raw: dict[str, Any]) -> bool:
    for written, value in raw.items():
        if usual_spelling(written) == "character" and isinstance(value, dict):
            return isinstance(name_in(value), str)
    return False


def _place(top: TopKeys, under: KeyPath, written: str, value: Any, problems: Problems) -> bool:
    """False for a key that means nothing at the top of a file."""
    key = usual_spelling(written, value)
    if is_a_sheet(written, value):
        top.lists["character"] += find_entries("character", {written: value}, under, problems)
        if heading_meant(written) in ("retainer", "monster") and written.islower():
            heading = clean(written)
            problems.notices.append(f"[{heading}]: this is a character. If it is not, write [[{heading}]].")
    elif key == "classes" and not is_tables(value):
        return False  # `class = "Thief"` has strayed from a sheet
    elif key in LISTS:
        top.lists[key] += find_entries(LISTS[key], value, (*under, written), problems)
    elif key in KEYS:
        _place_value(top, key, (*under, written), value, problems)
    else:
        return False
    return True


def _place_value(top: TopKeys, key: str, path: KeyPath, value: Any, problems: Problems) -> None:
    """A party and its campaign may each have a name, and a game may have a title beside its `system`."""
    if key in top.values:
        written = str(path[-1])
        is_exact = key_of(written) == key
        was_exact = key_of(str(top.paths[key][-1])) == key
        is_another_thing = key == "name" or (key == "system" and is_exact != was_exact)
        if not is_another_thing:
            problems.add(clean(written), "found twice, in two spellings. Keep one.")
        if was_exact or not is_exact:
            return
    top.values[key] = value
    top.paths[key] = path


def _place_group(top: TopKeys, heading: str, keys: dict[str, Any], problems: Problems) -> None:
    for written, value in keys.items():
        if _place(top, (heading,), written, value, problems) or is_a_note(written):
            continue
        if is_a_slip(written) or headings_that_take(written):
            _refuse_unknown(written, value, problems)
        else:
            problems.notices.append(f"[{clean(heading)}]: {shown(written)} is kept, but has no part in play.")


def _refuse_unknown(written: str, value: Any, problems: Problems) -> None:
    if len(problems.errors) <= MOST_ERRORS:  # finding advice is slow, and no more would be told
        problems.add(shown(written), advice(written, value))
