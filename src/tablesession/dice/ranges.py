"""Dice as old books print them, by their range: `2-8` is 2d4, and `2-7` is d6+1."""

import re

from tablesession.dice.terms import Dice, die, modifier

OF_COINS = (1000, 100, 10)  # `10-60 gp` is 1d6*10, where damage of 10-60 is 10d6

_RANGE = re.compile(
    r"""
    (?P<opening> \(? )
    (?P<low> [0-9]+ ) [ ]?-[ ]? (?P<high> [0-9]+ )
    (?P<rest> (?: [-+*/x) ] [^a-wyz]* )? )        # x10 or +1, but no dice or words
    """,
    re.VERBOSE,
)


def range_as_dice(text: str, factors: tuple[int, ...] = (1000, 100)) -> str:
    """The text with dice in place of a range at its start. `10-3` does not rise, so it is a subtraction."""
    found = _RANGE.fullmatch(text)
    if not found:
        return text
    low = int(found["low"])
    high = int(found["high"])
    if low >= high:
        return text
    dice = scaled_dice(low, high, factors)
    is_multiplied = re.match(r"[ ]?[*/x]", found["rest"])
    if is_multiplied:
        dice = f"({dice})"
    return found["opening"] + dice + found["rest"]


def scaled_dice(low: int, high: int, factors: tuple[int, ...]) -> str:
    """A book's `100-600` is one die times 100. A hundred dice would always come to about 350."""
    for factor in factors:
        if low and low % factor == 0 and high % factor == 0:
            dice = dice_for_range(low // factor, high // factor)
            return f"({dice})*{factor}" if "+" in dice else f"{dice}*{factor}"
    return dice_for_range(low, high)


def dice_for_range(low: int, high: int) -> str:
    written = str(_spanning(low, high))
    return f"1{written}" if written.startswith("d") else written


def _spanning(low: int, high: int) -> Dice:
    if low and high % low == 0:
        return die(high // low, low)
    return die(high - low + 1).plus(modifier(low - 1))
