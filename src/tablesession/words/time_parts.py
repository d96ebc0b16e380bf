"""Cutting a written length of time into amounts and their units: `1h30m`, `an hour and a half`."""

import re
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from tablesession.dice.notation import OPERAND, OPERATOR
from tablesession.words.numbers import FRACTIONAL, SAID, SHARE, number_of
from tablesession.words.vocabulary import UNITS

_SHORT_UNITS = {"sec": "seconds", "min": "minutes", "hr": "hours", "rd": "rounds", "rnd": "rounds"}


class Part(NamedTuple):
    amount: str | Fraction  # dice notation, unless it is said in words or is no whole number
    unit: str
    end: int


def _unit_words() -> dict[str, str]:
    """Every way to write a unit."""
    words = {}
    for unit in UNITS:
        words[unit] = unit
        words[unit.removesuffix("s")] = unit
        words[unit[0]] = unit
    for short, unit in _SHORT_UNITS.items():
        words[short] = unit
        words[f"{short}s"] = unit
    return words


_UNIT_WORDS = _unit_words()
_UNIT = rf"(?P<unit> {'|'.join(_UNIT_WORDS)} ) (?![a-z']) (?! (?<=[0-9]d) [0-9%] )"  # the d of 1d4 is no day
_JOINT = re.compile(r",? (?:[ ]and)? [ ]?", re.VERBOSE)

# Many games read no fraction or dice of time, so each pattern is compiled when it is first needed.
_FRACTION = rf"(?P<number> {FRACTIONAL} ) [ ]? {_UNIT}"
_IN_WORDS = rf"(?P<number> {SAID} ) [- ] (?=[a-z]{{2}}) {_UNIT}"
_NOTATION = rf"(?![-+]) (?P<dice> {OPERAND} (?: {OPERATOR} {OPERAND} )* ) [ ]? {_UNIT}"
_PLAIN = rf"(?P<dice> [0-9]+ ) [ ]? {_UNIT}"
_AND_A_SHARE = rf"[ ]and[ ] (?P<share> {SHARE} ) $"


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.VERBOSE)


def part_at(text: str, at: int) -> Part | None:
    for pattern in (_PLAIN, _FRACTION, _NOTATION, _IN_WORDS):
        if found := _compiled(pattern).match(text, at):
            return _part(found)
    return None


def _part(found: re.Match[str]) -> Part | None:
    unit = _UNIT_WORDS[found["unit"]]
    if "number" in found.groupdict():
        return Part(number_of(found["number"]), unit, found.end())
    notation = found["dice"]
    if notation.count("(") != notation.count(")"):
        return None
    return Part(notation, unit, found.end())


def parts_of(text: str) -> list[Part]:
    """Each amount with its unit, or nothing unless they make up the whole folded text."""
    parts = []
    at = 0
    while part := part_at(text, at):
        parts.append(part)
        if part.end == len(text):
            return parts
        if found := _compiled(_AND_A_SHARE).match(text, part.end):
            return [*parts, Part(number_of(found["share"]), part.unit, len(text))]
        joint = _JOINT.match(text, part.end)
        at = joint.end() if joint else part.end
    return []
