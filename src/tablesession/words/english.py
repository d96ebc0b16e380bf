"""Small English: lists, counts, plurals and capitals."""

import re
from collections.abc import Iterable
from functools import lru_cache

from tablesession.words.text import fold

_IRREGULAR = {"mouse": "mice", "goose": "geese", "ox": "oxen", "child": "children", "person": "people"}


_ENDS_IN_IE = ("zombie", "pixie", "nixie", "brownie", "faerie", "kelpie", "genie", "valkyrie")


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
