"""The ends of a line: its first word, its full stop and its typed dice."""

import re

from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.typed_dice import take_typed_dice
from tablesession.refusal import Refusal
from tablesession.words.text import fold

_ASKING = ("what", "who", "whose", "how", "when", "where", "which", "is", "are", "does", "do", "has", "can")
_FULL_STOP = re.compile(
    r"""
      (?<= [^.\s] ) [ ]? \. $  # but not an ellipsis
    | (?<= [^\W\d] ) !+ $      # but not the mark of exploding dice
    """,
    re.VERBOSE,
)


def first_word(line: str) -> tuple[str, str]:
    """The first word, and the text after it."""
    word, _, text = line.partition(" ")
    if "=" in word.lstrip("="):  # as in `surprise=2 5`
        word, equals, faces = word.partition("=")
        text = f"{equals}{faces} {text}"
    return word, text


def is_a_question(line: str) -> bool:
    word, _, _ = fold(line).partition(" ")
    return word.removesuffix("'s") in _ASKING


def without_full_stop(line: str) -> str:
    return _FULL_STOP.sub("", line)


def words_and_dice(line: str) -> tuple[Words, str]:
    """The words before any typed dice, and those dice as they are to end the command's line."""
    before = take_typed_dice(Words(line)).before
    return Words(before), line[len(before) :]


def apart_from_dice(line: str) -> tuple[str, str]:
    """The text before the typed dice, and those. Both are empty where `=` starts none: `note: a = b`."""
    try:
        words, dice = words_and_dice(without_full_stop(line))
    except Refusal:
        return "", ""
    return words.text, dice
