"""Reading which random table a line names, and the bonus after it."""

import re

from tablesession.model.random_table import RandomTable
from tablesession.parsing.typed import bonuses
from tablesession.parsing.typed.dice import dice_words
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Unfinished
from tablesession.words.matching import same_noun
from tablesession.words.text import fold

_LEADS = ("on", "for", "the", "a", "an", "some", "up", "random", "table", "from")
_LONGEST_NAME = 8  # in words


def whole_table_name(words: Words, known: dict[str, RandomTable]) -> str | None:
    """Read a table's whole name, with the small words round it: `on the weather table`."""
    for skip in range(words.left):
        for count in range(min(words.left - skip, _LONGEST_NAME), 0, -1):
            if name := same_noun(words.phrase(count, skip), known):
                words.skip(skip + count)
                words.pass_over("table", "chart")
                return name
        if words.peek(skip) not in _LEADS:
            break
    return None


def read_table_name(words: Words, known: dict[str, RandomTable]) -> str | None:
    """As `whole_table_name`, or else the start of one. Dice are never a table."""
    typed_dice = dice_words(words)
    is_all_dice = typed_dice and not any(fold(name).startswith(words.keys(typed_dice + 1)) for name in known)
    if is_all_dice or 0 < typed_dice == words.left:
        return None
    if name := whole_table_name(words, known):
        return name
    while words.peek() in _LEADS:
        words.skip()
    if dice_words(words) or re.fullmatch("adv|dis|d", words.peek()):
        return None
    name = words.name(known)
    if name:
        words.pass_over("table", "chart")
    return name


def read_bonus(words: Words) -> int:
    """All that come next, added up: `+2`, `with a -1 penalty`, `plus 2`."""
    total = 0
    while True:
        words.pass_small("with", "at", "a")
        bonuses.make_bonus_plain(words)
        if words.pass_over("+", "-", "plus", "minus"):
            raise Unfinished("A bonus is a number, as in `+2`.")
        bonus = bonuses.read_bonus(words)
        if bonus is None:
            return total
        total += bonus
