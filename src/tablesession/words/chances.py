"""Chances as they are written: `1 in 6`."""

import re
from functools import lru_cache

from tablesession.dice.pools import MOST_SIDES
from tablesession.refusal import Refusal
from tablesession.words.numbers import WHOLE, number_of
from tablesession.words.text import fold

CHANCE = rf"""
    (?P<at_most> {WHOLE} )
    (?: [ -]* (?: in | / | out[ ]of ) [ -]* (?: (?:a[ ])? d )? (?P<sides> {WHOLE} )
      | [ ]? (?: % | percent )
    )
"""


@lru_cache(maxsize=64)
def parse_chance(text: str) -> tuple[int, int]:
    """The highest face that succeeds, and the sides of the die."""
    if text in ("50/50", "50-50"):
        return 1, 2
    if found := re.fullmatch(CHANCE, fold(text), re.VERBOSE):
        at_most = int(number_of(found["at_most"]))
        sides = int(number_of(found["sides"] or "100"))
        if at_most <= sides and 1 <= sides <= MOST_SIDES:
            return at_most, sides
    raise Refusal(f'It needs a chance such as "1 in 6", on a die of up to {MOST_SIDES:,} sides.')
