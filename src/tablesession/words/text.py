"""Plain text: making it safe to show, comparing it loosely, and small English."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

# Control and bidi-override characters would act on the terminal; surrogates cannot be stored.
_UNSAFE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_LOOSE = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
    | {"’": "'", "‘": "'", "−": "-", "–": "-", "_": " ", '"': "", "“": "", "”": ""}
)
_IRREGULAR = {"mouse": "mice", "goose": "geese", "ox": "oxen", "child": "children", "person": "people"}
_ENDS_IN_IE = ("zombie", "pixie", "nixie", "brownie", "faerie", "kelpie", "genie", "valkyrie")


def clean(text: str) -> str:
    """One line that is safe to draw and to store."""
    return " ".join(_UNSAFE.sub("\ufffd", text).split())


def clean_lines(text: str) -> str:
    return "\n".join(clean(line) for line in text.strip().splitlines())


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """The text without letter case, accents or quotation marks, for comparing."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    bare = letters if letters.isascii() else re.sub("[\u0300-\u036f]", "", letters)
    return " ".join(bare.translate(_LOOSE).split())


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


def listing(items: Iterable[str], last: str = "and", most: int = 8) -> str:
    """`a, b and c`, cut short after `most`."""
    names = list(items)
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} more"]
    return f" {last} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun if count == 1 else plural(noun)}"


def plural(noun: str) -> str:
    lower = noun.lower()
    if irregular := _IRREGULAR.get(last := lower.rpartition(" ")[2]):
        return noun[: len(noun) - len(last) + 1] + irregular[1:]
    if lower.endswith("man") and not lower.endswith(("human", "shaman")):
        return noun[:-2] + "en"
    if lower.endswith(("lf", "arf", "ief")) and not lower.endswith("chief"):
        return noun[:-1] + "ves"
    if re.search("[^aeiou]y$", lower):
        return noun[:-1] + "ies"
    return noun + ("es" if lower.endswith(("s", "x", "z", "ch", "sh")) else "s")


@lru_cache(maxsize=2048)
def plurals(noun: str) -> frozenset[str]:
    """Every plural that someone might type, folded."""
    base = fold(noun)
    return frozenset({plural(base), base + "s", base + "es", re.sub("fe?$", "ves", base)} - {base})


def singular(noun: str) -> str:
    """The noun of which this is plainly the plural, else the word itself."""
    lower = noun.lower()
    if lower.endswith(("ss", "us", "is", "ops")) or re.search("-| of ", lower):
        return noun
    guesses = [noun[:-3] + "f", noun[:-2] + "an", noun[:-1]]
    if not lower[:-1].endswith(_ENDS_IN_IE):
        guesses.insert(0, noun[:-3] + "y")
    if lower.endswith(("ches", "shes", "xes", "sses")):
        guesses.insert(0, noun[:-2])
    return next((guess for guess in guesses if len(guess) > 1 and plural(guess) == noun), noun)


def capitalise(name: str) -> str:
    words = name.split(" ")
    return " ".join(
        word if index and word in ("of", "the", "and", "a", "in") else word[:1].upper() + word[1:]
        for index, word in enumerate(words)
    )
