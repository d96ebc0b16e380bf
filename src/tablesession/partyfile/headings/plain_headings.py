"""Telling a character under a plain heading, such as `[Hild]`, from a setting, a list or a slip."""

from typing import Any

from tablesession.parsing.sheets.sheet_keys import is_sheet_key, read_sheet
from tablesession.parsing.values import Problems, key_of
from tablesession.partyfile.headings.entries import name_in
from tablesession.partyfile.headings.first_format import was_a_character
from tablesession.partyfile.headings.loose_keys import has_stats, is_part_of_a_sheet
from tablesession.partyfile.headings.top_names import FIRST_KEYS, LATEST_WORDS, NEWER_KEYS, usual_spelling
from tablesession.words.spelling import nearest
from tablesession.words.text import fold


def is_a_sheet(heading: str, value: Any) -> bool:
    """A plain `[Hild]` holds sheet keys. `[monstr]` with a name under it is a slip."""
    key = usual_spelling(heading, value)
    if key_of(heading) in LATEST_WORDS:
        return _is_plainly_someone(heading, value)
    if key in FIRST_KEYS or is_part_of_a_sheet(heading):
        return False
    if _is_named_by(heading, value):
        return True
    if key == "retainer":
        return False
    if was_a_character(heading, value):
        return True
    return key not in NEWER_KEYS and has_stats(value) and not nearest(heading, FIRST_KEYS)


def _is_named_by(heading: str, value: Any) -> bool:
    if not isinstance(value, dict) or not any(map(is_sheet_key, value)):
        return False
    name = name_in(value)
    return name is None or fold(heading) in (fold(str(name)), *fold(str(name)).split())


def _is_plainly_someone(heading: str, value: Any) -> bool:
    """`[Tables]` over a sheet is a character. `[tables.morale]` is not, though sheets have morale."""
    if not was_a_character(heading, value):
        return False
    return usual_spelling(heading) != "tables" or reads_as_a_sheet(value)


def reads_as_a_sheet(keys: dict[str, Any]) -> bool:
    problems = Problems()
    read_sheet(keys, "", problems)
    return not problems.errors
