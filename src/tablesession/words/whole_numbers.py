"""Whole numbers in text: `1,250` on a sheet, and `two hundred` or `a dozen` in a line."""

import re
from typing import Any

from tablesession.words.numbers import FIRST_WORDS, IN_WORDS, WHOLE, number_of
from tablesession.words.text import fold

MULTIPLES = {"dozen": 12, "hundred": 100, "thousand": 1000}

_WRITTEN = re.compile(
    r"""(?P<number> [+-]? (?: [0-9]{1,12}                              # 1250
                            | [0-9]{1,3} (?: [, ] [0-9]{3} ){1,3} ))  # 1,250
        (?:\.0)?""",
    re.VERBOSE,
)
_SAID_COUNT = rf"""
      {IN_WORDS}
    | (?: (?: {WHOLE} | a | half[ ]a ) [ ] )? dozen
    | (?: {WHOLE} | a ) [ ] (?: hundred | thousand ) (?: [ ]and[ ] {IN_WORDS} )?
"""  # left to be compiled on first use, which the first screen does not wait for


def whole_number(value: Any) -> int | None:
    """The number that a value of a file is, if it is one."""
    if isinstance(value, str):
        found = _WRITTEN.fullmatch(fold(value))
        return int(re.sub("[, ]", "", found["number"])) if found else None
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


def written_like(old: Any, number: int) -> int | str:
    """The number in the form of the one that it replaces, so that text stays text."""
    if not isinstance(old, str):
        return number
    sign = "+" if old.startswith("+") else ""
    separator = "," if "," in old else ""
    return f"{number:{sign}{separator}}"


def may_start_a_count(folded: str) -> bool:
    first, _, _ = folded.replace("-", " ").partition(" ")
    return first in FIRST_WORDS or first in MULTIPLES or first.isdigit()


def is_a_said_count(folded: str) -> bool:
    return re.fullmatch(_SAID_COUNT, folded, re.VERBOSE) is not None


def said_count(said: str) -> int:
    """The value of folded text that `is_a_said_count`."""
    for word, size in MULTIPLES.items():
        before, multiple, after = said.partition(word)
        if multiple:
            more = number_of(after.removeprefix(" and "))
            return int(size * number_of(before.strip() or "one") + more)
    return int(number_of(said))
