"""Finding the word that a mistyped one was meant to be."""

from collections.abc import Iterable
from os.path import commonprefix

from tablesession.words.name_index import maybe_misspelt
from tablesession.words.ordinary import ORDINARY
from tablesession.words.quoting import quote
from tablesession.words.text import fold

_MOST_LETTERS_COMPARED = 60
_SHORTEST_SLIP = 4


def nearest(word: str, known: Iterable[str], closeness: float = 0.72) -> str | None:
    """The known word of which this one looks like a slip."""
    from difflib import get_close_matches  # the first screen has no need of it

    typed = fold(word)[:_MOST_LETTERS_COMPARED]
    folded = {fold(name): name for name in maybe_misspelt(typed, known)}
    for key, name in folded.items():
        if _is_shuffled(typed, key):
            return name
    close = get_close_matches(typed, folded, n=1, cutoff=closeness)
    return folded[close[0]] if close else None


def likely_slip(word: str, known: Iterable[str]) -> str | None:
    """As `nearest`, where the word may well be plain English: `has` is no slip for `hands`."""
    typed = fold(word)
    if _is_ordinary(typed):
        return None
    alike = [name for name in known if abs(len(name) - len(typed)) <= 1 + len(typed) // 6]
    same_start = [name for name in alike if name[:1] == typed[:1] or _is_shuffled(typed[:3], name[:3])]
    return nearest(typed, same_start, closeness=0.76)


def _is_ordinary(key: str) -> bool:
    return key in ORDINARY or key.removesuffix("s") in ORDINARY


def _is_shuffled(typed: str, word: str) -> bool:
    """Swapped letters are the commonest slip, and difflib misses them in a short word."""
    if len(typed) <= 2 or len(typed) != len(word):
        return False
    return sorted(typed) == sorted(word)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    near = nearest(word, known)
    return f" Did you mean {near}?" if near else ""


def slip_swaps(word: str, known: Iterable[str]) -> list[tuple[str, str]]:
    """What `did_you_mean` says, as a refusal's swap."""
    near = nearest(word, known)
    return [(word, quote(near))] if near else []


def keyword_swaps(word: str, known: Iterable[str]) -> list[tuple[str, str]]:
    """The same with no quotes, which would make a name of a keyword."""
    near = nearest(word, known)
    return [(word, near)] if near else []


def slip_of(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one misses by one slip of the fingers.

    It is far stricter than `nearest`, as it judges text that may well be meant as it stands.
    """
    typed = fold(word)
    if len(typed) < _SHORTEST_SLIP or _is_ordinary(typed):
        return None
    folded = {fold(name): name for name in known}
    if typed in folded:
        return None
    return next((name for key, name in folded.items() if _is_one_slip(typed, key)), None)


def _is_one_slip(typed: str, word: str) -> bool:
    if abs(len(typed) - len(word)) > 1 or len(word) < _SHORTEST_SLIP:
        return False
    is_inflected = typed in (f"{word}s", f"{word}d", f"{word}y") or word == f"{typed}s"
    if is_inflected:
        return False
    at = len(commonprefix([typed, word]))  # noqa: RUF071  # these are words, not paths
    wrong = typed[at:]
    right = word[at:]
    if any(letter.isdigit() for letter in wrong[:1] + right[:1]):
        return False  # another number is another thing
    is_swapped = wrong[:2] == right[:2][::-1] and wrong[2:] == right[2:]
    if is_swapped:
        return True
    # With another first letter, or in a short word, one letter more often makes another word than a slip.
    if at == 0 or len(word) == _SHORTEST_SLIP:
        return False
    return right in (wrong[1:], right[:1] + wrong) or wrong[1:] == right[1:]
