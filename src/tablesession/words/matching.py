"""Matching what was typed to a name: the whole name, else a start of it or of one of its words."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from tablesession.refusal import Refusal, Unfinished
from tablesession.words.english import listing, plurals
from tablesession.words.name_index import Indexed, maybe_meant, maybe_this_noun
from tablesession.words.text import fold
from tablesession.words.vocabulary import KEYWORDS

_LATER_WORD = re.compile(
    r"""
      (?<=\s) \S    # after a space
    | (?<=\W) \w    # after a hyphen or another mark
    """,
    re.VERBOSE,
)
_NUMBER = re.compile(r"[+-]?\d+")


@lru_cache(maxsize=4096)
def tails(name: str) -> tuple[str, ...]:
    """The folded name from the start of each of its words."""
    folded = fold(name)
    found = [folded]
    for word in _LATER_WORD.finditer(folded):
        found.append(folded[word.start() :])
    return tuple(found)


def starts(typed: str, name: str) -> bool:
    """Whether folded text starts the name, or one of its words."""
    return any(tail.startswith(typed) for tail in tails(name))


def may_abbreviate(typed: str) -> bool:
    """Keywords, abilities and numbers never match part of a name."""
    if not typed:
        return False
    last_word = typed.rpartition(" ")[2]
    if last_word in KEYWORDS:
        return False
    return not _NUMBER.fullmatch(last_word)


def fitting(typed: str, names: Iterable[str]) -> list[str]:
    """The names that the text fits. A whole name wins."""
    key = fold(typed)
    if isinstance(names, Indexed):
        return _fitting_of_many(key, names)
    known = list(dict.fromkeys(names))
    for name in known:
        if fold(name) == key:
            return [name]
    if not may_abbreviate(key):
        return []
    return [name for name in known if starts(key, name)]


def _fitting_of_many(key: str, names: Indexed[Any]) -> list[str]:
    found = fitting(key, names.few)
    if found and fold(found[0]) == key:
        return found
    if whole := names.index.called(key):
        return [whole]
    return found + names.index.started_by(key) if may_abbreviate(key) else []


def pick(typed: str, names: Iterable[str]) -> str | None:
    """The one name that the text fits, if any. Two are refused."""
    return only_one(typed, fitting(typed, names))


def only_one(typed: str, found: Sequence[str]) -> str | None:
    """Of the names that the text was found to fit. Two are refused."""
    if len(found) > 1:
        raise ambiguous(typed, found)
    return found[0] if found else None


def same_noun(typed: str, names: Iterable[str]) -> str | None:
    """The name that is this one, in the singular or the plural."""
    key = fold(typed)
    known = maybe_this_noun(key, names)
    for name in known:
        if fold(name) == key:
            return name
    its_plurals = plurals(key)
    for name in known:
        if key in plurals(name) or fold(name) in its_plurals:
            return name
    return None


def pick_or_new(typed: str, names: Iterable[str]) -> str | None:
    """As `pick`, where a new thing may be meant: `silver` is not short for `silver arrows`."""
    known = maybe_meant(typed, names)
    if same := same_noun(typed, known):
        return same
    whole_word = f" {fold(typed)} "
    others = [name for name in known if whole_word not in f" {fold(name)} "]
    return pick(typed, others)


def ambiguous(
    typed: str, names: Iterable[str], advice: str = "Type more of the name.", *, choices: Iterable[str] = ()
) -> Refusal:
    """Each of the `choices` is offered in the place of what was typed."""
    swaps = [(typed, choice) for choice in choices]
    return Unfinished(f'"{typed}" fits {listing(names, most=5)}. {advice}', swaps=swaps)
