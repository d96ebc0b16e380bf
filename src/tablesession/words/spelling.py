"""Finding the word that a mistyped one was meant to be."""

from collections.abc import Iterable
from difflib import get_close_matches

from tablesession.words.text import fold

_MOST_LETTERS_COMPARED = 60


def nearest(word: str, known: Iterable[str], closeness: float = 0.72) -> str | None:
    """The known word of which this one looks like a slip."""
    typed = fold(word)[:_MOST_LETTERS_COMPARED]
    folded = {fold(name): name for name in known}
    for key, name in folded.items():
        if _is_shuffled(typed, key):
            return name
    close = get_close_matches(typed, folded, n=1, cutoff=closeness)
    if not close:
        return None
    return folded[close[0]]


def _is_shuffled(typed: str, word: str) -> bool:
    """Swapped letters are the commonest slip, and difflib misses them in a short word."""
    if len(typed) <= 2 or len(typed) != len(word):
        return False
    return sorted(typed) == sorted(word)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    near = nearest(word, known)
    return f" Did you mean {near}?" if near else ""
