"""Chances as they are written: `1 in 6`."""

import re

from tablesession.dice.notation import MOST_SIDES
from tablesession.refusal import Refusal
from tablesession.words.text import fold

_CHANCE = re.compile(
    r"""
    (?P<at_most>[0-9]{1,4})
    [ -]* (?:in|/) [ -]*
    d? (?P<sides>[0-9]{1,4})
    """,
    re.VERBOSE,
)


def parse_chance(text: str) -> tuple[int, int]:
    """The highest face that succeeds, and the sides of the die."""
    if found := _CHANCE.fullmatch(fold(text)):
        at_most = int(found["at_most"])
        sides = int(found["sides"])
        if at_most <= sides and 1 <= sides <= MOST_SIDES:
            return at_most, sides
    raise Refusal(f'It needs a chance such as "1 in 6", on a die of up to {MOST_SIDES:,} sides.')
