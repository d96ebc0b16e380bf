"""Numbers as they are said: `two`, `forty-five`, `half a`, `1.5`, `2 1/2`."""

import re
from fractions import Fraction

_ONES = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TEENS = (
    *("ten", "eleven", "twelve", "thirteen", "fourteen"),
    *("fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SMALL = {word: number for number, word in enumerate(_ONES + _TEENS, 1)}
_WHOLES = _SMALL | {word: tens * 10 for tens, word in enumerate(_TENS, 2)}
_SHARES = {"half": 2, "third": 3, "thirds": 3, "quarter": 4, "quarters": 4}

NUMBER_WORDS = frozenset(_WHOLES)
FIRST_WORDS = frozenset({"a", "an", *_WHOLES, *_SHARES})

# These patterns are verbose, and have no groups.
IN_WORDS = rf"""(?: (?:{"|".join(_TENS)}) (?: [- ] (?:{"|".join(_ONES)}) )? | {"|".join(_SMALL)} ) \b"""
WHOLE = rf"(?: [0-9]{{1,9}} | {IN_WORDS} )"
SHARE = rf"(?: (?: (?: a | {WHOLE} ) [- ] )? (?: half | quarters? | thirds?(?=[ ]of) ) \b )"
SAID = rf"""(?:
      (?: {WHOLE} [ ]and[ ] )? {SHARE} (?: [ ]of )? (?: [ ]an? )?    # two and a half, a quarter of an
    | {IN_WORDS}
    | an?
)"""
FRACTIONAL = r"""(?:
      [0-9]{0,9} \. [0-9]{1,9}
    | (?: [0-9]{1,9} [ ] )? [0-9]{1,9} / [1-9][0-9]{0,8}
    | [0-9]{0,9} [ ]? [0-9] ⁄ [1-9]                                  # 1½, once it is folded
)"""

_TYPESET_FRACTION = re.compile(r"([0-9])⁄")


def number_of(text: str) -> Fraction:
    """The value of folded text that one of the patterns above matches."""
    total = Fraction(0)
    for part in _TYPESET_FRACTION.sub(r" \1/", text).split(" and "):
        total += _value(part.replace("-", " ").split())
    return total


def _value(words: list[str]) -> Fraction:
    count = Fraction(0)
    for word in words:
        if word in _SHARES:
            return (count or Fraction(1)) / _SHARES[word]
        if word in ("a", "an"):
            count += 1
        else:
            count += Fraction(_WHOLES.get(word, word))
    return count
