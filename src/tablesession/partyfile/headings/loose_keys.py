"""What a table at the top of a party file looks like: a person, a part of a sheet, or a belonging."""

from typing import Any

from tablesession.parsing.sheets.hit_points import HIT_POINTS
from tablesession.parsing.sheets.key_table import GROUPS, SCORES, sheet_key
from tablesession.parsing.sheets.sheet_keys import is_sheet_key
from tablesession.parsing.values import key_of
from tablesession.words.vocabulary import ABILITIES

_VITAL_KEYS = (*HIT_POINTS, *ABILITIES, SCORES)


def is_part_of_a_sheet(written: str) -> bool:
    """Such as `[stats]` or `[saves]`. `[Dex]` may well be someone's name."""
    return sheet_key(written) in (SCORES, *GROUPS)


def has_stats(value: Any) -> bool:
    if not isinstance(value, dict):
        return False
    return any(is_sheet_key(key) and key_of(key) != "name" for key in value)


def has_vitals(keys: dict[str, Any]) -> bool:
    """Hit points or scores: what a creature has, and a campaign or a sword has not."""
    return any(sheet_key(key) in _VITAL_KEYS for key in keys)


def is_a_person(keys: dict[str, Any]) -> bool:
    return has_vitals(keys) or "class" in map(sheet_key, keys)


def is_a_belonging(heading: str, value: Any) -> bool:
    """Such as `[weapon]` with a name and damage: it has a sheet's keys, but nothing of a person."""
    if not isinstance(value, dict) or not heading.islower():
        return False
    return not is_a_person(value)


def is_tables(value: Any) -> bool:
    """Whether it is written under `[one]` or `[[several]]` headings."""
    items = value if isinstance(value, list) else [value]
    return all(isinstance(item, dict) for item in items)
