"""`[classes.Fighter]`: any key of a sheet, as one value or as a list by level."""

from typing import Any

from tablesession.model.character_class import CharacterClass, class_key
from tablesession.model.sheet import Sheet
from tablesession.parsing.sheets.key_table import GROUPS, SCORES, sheet_key
from tablesession.parsing.sheets.sheet_keys import is_sheet_key, read_sheet
from tablesession.parsing.values import Problems, a_table, anything

_MOST_LEVELS = 100
_NOT_OF_A_CLASS = ("name", "class", "level")


def read_classes(raw: Any, problems: Problems) -> dict[str, CharacterClass]:
    classes = {}
    for _, name, value in problems.items("[classes]", raw, class_key):
        place = f"[classes.{name}]"
        keys = problems.read(place, value, lambda written: anything(a_table(written)))
        if keys is not None:
            classes[name] = CharacterClass(keys, _read_levels(name, keys, place, problems))
    return classes


def _read_levels(name: str, keys: dict[str, Any], place: str, problems: Problems) -> tuple[Sheet, ...]:
    columns = {}
    for written, value in keys.items():
        column = _by_level(written, value)
        if sheet_key(written) in _NOT_OF_A_CLASS:
            problems.add(f"{place}, {written}", "this belongs on a character's own sheet. Take it out.")
        elif len(column) > _MOST_LEVELS:
            problems.add(f"{place}, {written}", f"a list by level has at most {_MOST_LEVELS} values.")
        elif sheet_key(written) == "next_level" and isinstance(value, list):
            columns[written] = [*value, None]  # there is no level beyond the last
        else:
            columns[written] = column
    found = Problems()
    levels = [read_sheet({"name": name, **row}, place, found, monster=True) for row in _rows(columns)]
    # A value that holds for many levels is read for each, and its fault is told once.
    problems.errors += dict.fromkeys(found.errors)
    problems.notices += dict.fromkeys(found.notices)
    problems.hints += {hint.written: hint for hint in found.hints}.values()
    return tuple(levels)


def _rows(columns: dict[str, list[Any]]) -> list[dict[str, Any]]:
    """The keys of each level. A short column's last value holds on."""
    rows = []
    for at in range(max(map(len, columns.values()), default=1)):
        row = {key: column[min(at, len(column) - 1)] for key, column in columns.items()}
        rows.append({key: value for key, value in row.items() if value not in (None, [])})
    return rows


def _by_level(written: str, value: Any) -> list[Any]:
    if isinstance(value, dict) and sheet_key(written) in (*GROUPS, SCORES):
        members = {name: item if item and isinstance(item, list) else [item] for name, item in value.items()}
        return _rows(members)
    if value and isinstance(value, list) and not _is_one_value(written, value):
        return value
    return [value]


def _is_one_value(written: str, items: list[Any]) -> bool:
    """Whether a sheet could hold this very list, as it does its weapons or a note of its languages."""
    if all(isinstance(item, int | float | list) for item in items) and sheet_key(written) != "saves":
        return False
    if not is_sheet_key(written):
        return True
    trial = Problems()
    sheet = read_sheet({"name": "Anyone", written: items}, "", trial, monster=True)
    return not trial.errors and written not in sheet.extra
