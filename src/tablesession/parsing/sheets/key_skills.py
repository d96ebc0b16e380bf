"""A sheet's skills as they are written: ranks, a percentage, a chance in 6, or a table of these."""

import re
from typing import Any

from msgspec.structs import replace

from tablesession.model.sheet import Sheet, Skill
from tablesession.parsing.values import Problems, Reader, a_number, a_score, a_small_number, an_ability
from tablesession.words.text import fold

_IN_SIX = re.compile(
    r"""  (?P<chance> [0-9]{1,3} ) [ -]* (?: in | / | : | out[ ]of ) [ -]* d?6
        | 1 [ ]? [-–] [ ]? (?P<top> [0-9]{1,3} ) (?: [ ]on[ ] (?:a[ ])? 1?d6 )?""",
    re.VERBOSE,
)
_up_to_six = a_number(0, 6)


def _percent(value: Any) -> int:
    if isinstance(value, str):
        value = value.rstrip("% ")
    return a_score(value)


def _in_six(value: Any) -> int:
    if found := _IN_SIX.fullmatch(fold(str(value))):
        value = found["chance"] or found["top"]
    return _up_to_six(value)


_PARTS: dict[str, Reader[Any]] = {
    "ability": an_ability,
    "ranks": a_small_number,
    "percent": _percent,
    "in_six": _in_six,
}


def part_written(value: Any) -> str:
    """Which part of a skill a value gives by its look."""
    if isinstance(value, str) and "%" in value:
        return "percent"
    if isinstance(value, str) and _IN_SIX.fullmatch(fold(value)):
        return "in_six"
    return "ranks"


def read_skills(sheet: Sheet, value: Any, place: str, problems: Problems) -> dict[str, Skill]:
    """A skill that the sheet has keeps the parts that are not given, but has only one kind of chance."""
    skills = {}
    for name, written in problems.named(place, value, _as_table).items():
        parts = problems.fields(f"{place}, {name}", written, _PARTS)
        if "percent" in parts or "in_six" in parts:
            parts = {"percent": None, "in_six": None} | parts
        skills[name] = replace(sheet.skills.get(name, Skill()), **parts)
    return skills


def _as_table(value: Any) -> dict[str, Any]:
    if isinstance(value, dict):
        return value
    return {part_written(value): value}
