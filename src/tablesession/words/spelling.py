"""Finding the word that a mistyped one was meant to be."""

from collections.abc import Iterable
from difflib import get_close_matches

from tablesession.words.text import fold


def nearest(word: str, known: Iterable[str], closeness: float = 0.72) -> str | None:
    """The known word of which this one looks like a slip."""
    typed = fold(word)[:60]
    folded = {fold(name): name for name in known}
    swapped = (name for name in folded if len(name) == len(typed) > 2 and sorted(name) == sorted(typed))
    found = next(swapped, None) or next(iter(get_close_matches(typed, folded, 1, closeness)), None)
    return folded[found] if found is not None else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    near = nearest(word, known)
    return f" Did you mean {near}?" if near else ""
