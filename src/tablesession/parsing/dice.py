"""Reading dice from the words of a line."""

from tablesession.dice.notation import Dice, parse_dice
from tablesession.parsing.line import Words
from tablesession.refusal import Refusal


def dice_words(words: Words, skip: int = 0) -> int:
    """How many words make dice or a number, starting `skip` words ahead; 0 if none does."""
    for count in range(min(words.left - skip, 12), 0, -1):
        try:
            parse_dice(words.keys(count, skip))
        except Refusal:
            continue
        return count
    return 0


def read_dice(words: Words) -> Dice:
    """Read the longest run of words that is dice. A label may follow."""
    return parse_dice(words.read(dice_words(words) or None))
