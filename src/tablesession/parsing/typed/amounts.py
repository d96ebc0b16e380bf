"""Reading how much: a number in figures or words, or dice."""

import re

from tablesession.dice.notation import parse_dice
from tablesession.dice.terms import Dice
from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.names.creatures import find
from tablesession.parsing.typed.dice import dice_words, read_dice
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.splitting import Word
from tablesession.parsing.who.creatures import read_creatures
from tablesession.refusal import Refusal
from tablesession.words.numbers import NUMBER_WORDS
from tablesession.words.whole_numbers import MULTIPLES, is_a_said_count, may_start_a_count, said_count

_LONGEST_SAID = 6  # in words
_STARTS_A_FIGURE = re.compile(r"[-+(.0-9]|d[0-9%]|d$")  # a lone d is dice that are still being typed
_RUN_TOGETHER = re.compile(
    r"""
    (?P<amount> [+-]? [0-9]+ (?: d[0-9]+ )? )
    (?! (?: st | nd | rd | th | df | [kd][hl] | adv | dis ) $ )  # 1st, 4dF and 2d20kh are one word
    (?P<noun> % | [a-z]{2,} )
    """,
    re.VERBOSE,
)


def starts_an_amount(words: Words, skip: int = 0) -> bool:
    """Whether an amount is meant so many words ahead, even if it cannot be read."""
    return _STARTS_A_FIGURE.match(words.peek(skip)) is not None or said_words(words, skip) > 0


def said_words(words: Words, skip: int = 0) -> int:
    """How many words say a number, as `two hundred` does."""
    if not may_start_a_count(words.peek(skip)):
        return 0
    for count in range(min(words.left - skip, _LONGEST_SAID), 0, -1):
        if is_a_said_count(words.keys(count, skip)):
            return count
    return 0


def read_amount(words: Words) -> Dice:
    """What is counted may follow, even with no space between, as in `50gp`."""
    if count := said_words(words):
        dice = parse_dice(str(said_count(words.keys(count))))
        words.skip(count)
    else:
        _part_from_its_noun(words)
        dice = read_dice(words)
    if words.peek() in NUMBER_WORDS or words.peek() in MULTIPLES:
        raise Refusal(f'"{words.phrase(1)}" follows another number. Give one number, in figures.')
    return dice


def _part_from_its_noun(words: Words) -> None:
    found = _RUN_TOGETHER.fullmatch(words.peek())
    if not found or dice_words(words):
        return
    word = words.unread[0]
    size = len(found["noun"])
    cut = word.end - size
    amount = Word(found["amount"], False, word.start, cut)
    noun = Word(word.text[-size:], False, cut, word.end)
    words.splice(1, [amount, noun])


def creatures_named(table: Table, typed: str) -> list[Creature]:
    """Those whom the text plainly names; nobody if it is unclear."""
    try:
        return find(table, typed)
    except Refusal:
        return []


def names_ahead(words: Words, table: Table, skip: int = 0) -> tuple[list[Creature], Words]:
    """Those who are plainly named so many words ahead, and the words after them. Nothing is read."""
    rest = words.glance(skip)
    try:
        return read_creatures(rest, table), rest
    except Refusal:
        return [], rest
