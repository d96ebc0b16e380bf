"""Reading dice from the words of a line."""

import re

from tablesession.dice.notation import ADVANTAGE, OPERAND, OPERATOR, parse_dice
from tablesession.dice.ranges import OF_COINS, range_as_dice
from tablesession.dice.terms import Dice
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal
from tablesession.words.chances import CHANCE
from tablesession.words.coins import short_name
from tablesession.words.numbers import NUMBER_WORDS
from tablesession.words.text import fold

_DICE = re.compile(
    rf"""
    (?: {ADVANTAGE} [ ] )*
    {OPERAND}
    (?: {OPERATOR} {OPERAND} | [ ] {ADVANTAGE} )*
    :? (?= [ ] | $ )
    """,
    re.VERBOSE,
)
_ADVANTAGE = re.compile(rf"{ADVANTAGE} (?= [ ] | $ )", re.VERBOSE)
_CHANCE = re.compile(rf"{CHANCE} (?= [ ] | $ )", re.VERBOSE)
_START = re.compile(r"[-+(0-9]|d[0-9%f]|adv|dis|with$|at$")
_GOES_ON = re.compile(
    r"""
      [+*/)!]             # + str
    | -.                  # -str, though a dash alone may lead a label
    | (?:x|plus|minus|keep|drop) $
    """,
    re.VERBOSE,
)
_ENDS = ("highest", "lowest", "high", "low", "best", "worst")  # as in `drop lowest two`
_MOST_WORDS = 100
_SUM_TIMES = re.compile(
    r"(?P<sum> \b [0-9]*d[0-9]+ (?: [ ]?[-+][ ]? (?:[0-9]*d)? [0-9]+ )+ ) [ ][x×][ ]? (?P<factor> [0-9]+ )",
    re.VERBOSE | re.IGNORECASE,
)


def dice_words(words: Words, skip: int = 0) -> int:
    """How many words make dice or a number, starting `skip` words ahead; 0 if none does."""
    if not _START.match(words.peek(skip)):
        return 0
    return words.matching(_DICE, skip, _MOST_WORDS)


def advantage_words(words: Words, skip: int = 0) -> int:
    """How many words say `adv`, `with disadvantage` or the like."""
    return words.matching(_ADVANTAGE, skip, 2)


def chance_words(words: Words, skip: int = 0) -> int:
    """How many words make a chance, such as `2 in 6` or `30%`."""
    return words.matching(_CHANCE, skip, 7)


def read_dice(words: Words) -> Dice:
    """Read the longest run of words that is dice. A label may follow."""
    count = words.matching(_DICE, 0, words.left)
    if not count or _breaks_off(words, count):
        return parse_dice(words.read())
    refuse_a_sum_times(words.as_typed(count))
    text = words.read(count).removesuffix(":")
    if short_name(words.peek()):
        text = range_as_dice(fold(text), OF_COINS)
    return parse_dice(text)


def refuse_a_sum_times(typed: str) -> None:
    """Books print `1d4+1 x 100` for the whole sum, where arithmetic multiplies only the 1."""
    if said := _SUM_TIMES.search(typed):
        whole = f"({said['sum']}) x {said['factor']}"
        last = f"{said['sum']}*{said['factor']}"
        reason = f"What is multiplied? `{whole}` is the whole sum, and `{last}` only its last part."
        raise Refusal(reason, swaps=[(said[0], whole), (said[0], last)])


def _breaks_off(words: Words, count: int) -> bool:
    """Whether what follows is more of the dice, unfinished or mistyped, and so no label."""
    following = words.peek(count)
    if words.peek(count - 1) in _ENDS and following in NUMBER_WORDS:
        return True
    ends_in_a_minus = following == "-" and words.left == count + 1
    return ends_in_a_minus or _GOES_ON.match(following) is not None
