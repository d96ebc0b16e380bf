"""Hints about notes whose keys look mistyped. A note is usually meant, so a real word never gets one."""

import re
from collections.abc import Sequence
from functools import lru_cache

from tablesession.parsing.sheets.key_table import SPELLINGS
from tablesession.parsing.values import Hint, key_of, shown
from tablesession.words.english import listing
from tablesession.words.ordinary import ORDINARY
from tablesession.words.spelling import slip_of

_MOST_TOLD = 8
_SHORTEST_WORD = 3
_LONG_WORD = 9  # letters; a word this long is known by its consonants alone

# Words that are no slip, though they are as close to a key as one. Their plurals count too.
_LOOKALIKE_WORDS = """
    ability attribute clam clan clap claw conn coon countess counties county crass intuitive levee mane
    maxap maxfp maxmp maxpp maxsp maxxp moral nit norma norman person personae personal raining sade safe
    sage sale salve same sate saved saver saxe scat seat shave shill sill slat spat stab stag start stave
    stay stoat swat swill toughen trailing wist
"""
_REAL_WORDS = ORDINARY | frozenset(_LOOKALIKE_WORDS.split())


@lru_cache(maxsize=1024)  # the sheets of a bestiary repeat their keys
def mistyped_key(written: str) -> str | None:
    """The key of a sheet that this one was surely meant to be."""
    typed = key_of(written).split("_")
    for spelling, key in SPELLINGS.items():
        words = spelling.split("_")
        if len(words) != len(typed) or words == typed:
            continue
        if all(map(_is_meant_as, typed, words)):
            return key
    return None


def _is_meant_as(typed: str, word: str) -> bool:
    if typed == word:
        return True
    if typed in _REAL_WORDS or typed.removesuffix("s") in _REAL_WORDS:
        return False
    if len(word) < _SHORTEST_WORD:
        return False
    if _sounds_alike(typed, word) or _swaps_two_letters(typed, word):
        return True
    if len(word) >= _LONG_WORD and _consonants(typed) == _consonants(word):
        return True
    return slip_of(typed, [word]) is not None


def _sounds_alike(typed: str, word: str) -> bool:
    """A letter doubled or not, or an o for a zero."""
    return _undoubled(typed) == _undoubled(word.replace("0", "o"))


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1", r"\1", word)


def _consonants(word: str) -> str:
    return re.sub("[aeiou]", "", _undoubled(word))


def _swaps_two_letters(typed: str, word: str) -> bool:
    for at in range(len(word) - 1):
        swapped = word[at + 1] + word[at]
        if typed == word[:at] + swapped + word[at + 2 :]:
            return True
    return False


def in_one_line(hints: Sequence[Hint]) -> str:
    """Each slip is told once, however many sheets it was copied to."""
    owners: dict[tuple[str, str], list[str]] = {}
    for hint in hints:
        owners.setdefault((hint.written, hint.meant), []).append(hint.owner)
    told = []
    for (written, meant), names in list(owners.items())[:_MOST_TOLD]:
        told.append(f"{shown(written)} ({listing(names, most=3)}) is kept as a note. Did you mean {meant}?")
    if len(owners) > _MOST_TOLD:
        told.append("There are more.")
    return " ".join(told)
