"""Matching what was typed to a name: the whole name, else a start of it or of one of its words."""

import re
from collections.abc import Iterable
from functools import lru_cache

from tablesession.refusal import Refusal, Unfinished
from tablesession.words.english import listing, plurals
from tablesession.words.text import fold
from tablesession.words.vocabulary import KEYWORDS


@lru_cache(maxsize=4096)
def _tails(name: str) -> tuple[str, ...]:
    folded = fold(name)
    return (folded, *(folded[word.start() :] for word in re.finditer(r"(?<=\s)\S|(?<=\W)\w", folded)))


def starts(typed: str, name: str) -> bool:
    """Whether folded text starts the name, or one of its words."""
    return any(tail.startswith(typed) for tail in _tails(name))


def may_abbreviate(typed: str) -> bool:
    """Keywords, abilities and numbers never match part of a name."""
    last = typed.rpartition(" ")[2]
    return bool(typed) and last not in KEYWORDS and not re.fullmatch(r"[+-]?\d+", last)


def fitting(typed: str, names: Iterable[str]) -> list[str]:
    """The names that the text fits. A whole name wins."""
    key = fold(typed)
    known = list(dict.fromkeys(names))
    if whole := [name for name in known if fold(name) == key]:
        return whole[:1]
    return [name for name in known if starts(key, name)] if may_abbreviate(key) else []


def pick(typed: str, names: Iterable[str]) -> str | None:
    """The one name that the text fits, if any. Two are refused."""
    found = fitting(typed, names)
    if len(found) > 1:
        raise ambiguous(typed, found)
    return found[0] if found else None


def same_noun(typed: str, names: Iterable[str]) -> str | None:
    """The name that is this one, in the singular or the plural."""
    key = fold(typed)
    known = sorted(names, key=lambda name: fold(name) != key)
    return next((n for n in known if key == fold(n) or key in plurals(n) or fold(n) in plurals(key)), None)


def pick_or_new(typed: str, names: Iterable[str]) -> str | None:
    """As `pick`, where a new thing may be meant: `silver` is not short for `silver arrows`."""
    known = list(names)
    whole_word = f" {fold(typed)} "
    return same_noun(typed, known) or pick(typed, (n for n in known if whole_word not in f" {fold(n)} "))


def ambiguous(typed: str, names: Iterable[str], advice: str = "Type more of the name.") -> Refusal:
    return Unfinished(f'"{typed}" fits {listing(names, most=5)}. {advice}')
