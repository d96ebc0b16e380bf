"""Whose a `[stats]` is, or another part of a sheet that stands alone at the top of a party file."""

import re
from typing import Any

from msgspec.structs import replace

from tablesession.parsing.sheets.key_table import SCORES, sheet_key
from tablesession.parsing.sheets.sheet_keys import read_sheet
from tablesession.parsing.values import Problems
from tablesession.partyfile import toml_text
from tablesession.partyfile.headings.entries import Entry, find_entries, name_in
from tablesession.partyfile.headings.first_format import was_a_character
from tablesession.partyfile.headings.loose_keys import is_part_of_a_sheet, is_tables
from tablesession.partyfile.headings.plain_headings import reads_as_a_sheet
from tablesession.partyfile.headings.top_names import is_a_slip
from tablesession.refusal import Unusable
from tablesession.words.text import clean


def give_to_their_owner(loose: dict[str, Any], characters: list[Entry]) -> dict[str, Any]:
    """Tables beside a single character join that sheet. The keys that nobody can own are returned."""
    owners = [entry for entry in characters if entry.is_a_single] or characters
    if len(owners) != 1:
        return loose
    (owner,) = owners
    at = characters.index(owner)
    unowned = {}
    for written, value in loose.items():
        is_a_note = owner.is_a_single and not is_a_slip(written)
        is_theirs = is_tables(value) and (is_part_of_a_sheet(written) or is_a_note)
        clashes = was_a_character(written, value) and not _fits(characters[at], written, value)
        if is_theirs and written not in owner.keys and not clashes:
            characters[at] = _with_table_beside(characters[at], written, value)
        else:
            unowned[written] = value
    return unowned


def _fits(owner: Entry, written: str, value: Any) -> bool:
    """Whether the sheet can be read with this table on it, which gives no score a second time."""
    return reads_as_a_sheet(owner.keys | {written: value})


def _with_table_beside(entry: Entry, written: str, value: Any) -> Entry:
    return replace(entry, keys=entry.keys | {written: value}, beside=(*entry.beside, written))


def place_stray(written: str, value: Any, characters: list[Entry], text: str, problems: Problems) -> bool:
    """Scores go to the character just above, who has none. Otherwise it is a character, as in format 1."""
    if not was_a_character(written, value):
        return False
    heading = f"[{clean(written)}]"
    above = _just_above(written, characters, text) if sheet_key(written) == SCORES else None
    if above and _lacks_scores(above) and written not in above.keys and _fits(above, written, value):
        characters[characters.index(above)] = _with_table_beside(above, written, value)
        problems.notices.append(f"{heading}: taken as the scores of {above.place}, who is just above it.")
        return True
    characters += find_entries("character", {written: value}, (), problems)
    if is_part_of_a_sheet(written) and name_in(value) is None:
        problems.notices.append(
            f"{heading}: it is not clear whose this is, so it sits as a character. "
            "Move its keys under the character whose they are."
        )
    return True


def _lacks_scores(entry: Entry) -> bool:
    return not read_sheet(entry.keys, entry.place, Problems()).abilities


def _just_above(written: str, characters: list[Entry], text: str) -> Entry | None:
    """TOML data does not say how far down a list a heading stood, so the text above it is read again."""
    heading = re.search(rf"^[ \t]*\[[ \t]*{re.escape(written)}[ \t]*\]", text, re.MULTILINE)
    if heading is None:
        return None
    try:
        above = toml_text.parse(text[: heading.start()], "")
    except Unusable:
        return None
    earlier = [entry for entry in characters if _is_in(above, entry)]
    return earlier[-1] if earlier else None


def _is_in(data: Any, entry: Entry) -> bool:
    try:
        for step in entry.path:
            data = data[step]
    except LookupError:
        return False
    return True
