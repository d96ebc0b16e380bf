"""Abilities by their initials, as old character sheets have them: `S 8 I 12 W 7 D 17 C 11 Ch 14`."""

import re

from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.splitting import split

_ABILITIES = {"s": "str", "i": "int", "w": "wis", "d": "dex", "c": "con", "co": "con", "ch": "cha"}
_SCORE = r"(ch|co|[siwdc]) ?([0-9]{1,2})\b"


def spell_out_scores(words: Words) -> None:
    """Only where the rest of the line is three or more, as one alone may be a note or a die."""
    if re.fullmatch(rf"(?:{_SCORE},? ?){{3,6}}", words.keys()):
        pairs = [f"{_ABILITIES[letter]} {score}" for letter, score in re.findall(_SCORE, words.keys())]
        words.splice(words.left, split(" ".join(pairs)))
