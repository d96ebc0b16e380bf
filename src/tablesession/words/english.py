"""Small English: lists, counts, plurals and capitals."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from tablesession.words.text import fold

_IRREGULAR = {"mouse": "mice", "goose": "geese", "ox": "oxen", "child": "children", "person": "people"}
_ENDS_IN_IE = ("zombie", "pixie", "nixie", "brownie", "faerie", "kelpie", "genie", "valkyrie")
_SMALL_WORDS = ("of", "the", "and", "a", "in")


def listing(items: Iterable[str], last: str = "and", most: int = 8) -> str:
    """`a, b and c`, cut short after `most`."""
    names = list(filter(None, items))
    if len(names) > most:
        shown = names[: most - 1]
        hidden = len(names) - len(shown)
        names = [*shown, f"{hidden} more"]
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} {last} {names[-1]}"


def counted(count: int, noun: str) -> str:
    if count != 1:
        noun = plural(noun)
    return f"{count:,} {noun}"


def plural(noun: str) -> str:
    lower = noun.lower()
    last_word = lower.rpartition(" ")[2]
    if irregular := _IRREGULAR.get(last_word):
        # The word's first letter stays, since it may be a capital.
        start = len(noun) - len(last_word)
        return noun[: start + 1] + irregular[1:]
    if lower.endswith("man") and not lower.endswith(("human", "shaman")):
        return noun[:-2] + "en"
    if lower.endswith(("lf", "arf", "ief")) and not lower.endswith("chief"):
        return noun[:-1] + "ves"
    if re.search("[^aeiou]y$", lower):
        return noun[:-1] + "ies"
    if lower.endswith(("s", "x", "z", "ch", "sh")):
        return noun + "es"
    return noun + "s"


@lru_cache(maxsize=2048)
def plurals(noun: str) -> frozenset[str]:
    """Every plural that someone might type, folded."""
    base = fold(noun)
    with_ves = re.sub("fe?$", "ves", base)
    forms = {plural(base), base + "s", base + "es", with_ves}
    head, of, rest = base.partition(" of ")
    if of:  # potions of healing
        forms.update(f"{form} of {rest}" for form in plurals(head))
    forms.discard(base)
    return frozenset(forms)


def singulars(key: str) -> list[str]:
    """Every folded noun of which this might be a plural."""
    forms = [key[:-1], key[:-2], key[:-2] + "an", key[:-3] + "y", key[:-3] + "f", key[:-3] + "fe"]
    for one, several in _IRREGULAR.items():
        if key.endswith(several):
            forms.append(key.removesuffix(several) + one)
    head, of, rest = key.partition(" of ")
    if of:
        forms += [f"{form} of {rest}" for form in singulars(head)]
    return forms


def singular(noun: str) -> str:
    """The noun of which this is plainly the plural, else the word itself."""
    lower = noun.lower()
    only_looks_plural = lower.endswith(("ss", "us", "is", "ops"))
    is_compound = "-" in lower or " of " in lower
    if only_looks_plural or is_compound:
        return noun
    for guess in _singular_guesses(noun):
        if len(guess) > 1 and plural(guess) == noun:
            return guess
    return noun


def is_plural(noun: str) -> bool:
    return singular(noun) != noun


def _singular_guesses(noun: str) -> Iterator[str]:
    """The likeliest first."""
    lower = noun.lower()
    if lower.endswith(("ches", "shes", "xes", "sses")):
        yield noun[:-2]
    if not lower[:-1].endswith(_ENDS_IN_IE):
        yield noun[:-3] + "y"
    yield noun[:-3] + "f"
    yield noun[:-2] + "an"
    yield noun[:-1]


def capitalise(name: str) -> str:
    first, *others = name.split(" ")
    later = [word if word in _SMALL_WORDS else _with_capital(word) for word in others]
    return " ".join([_with_capital(first), *later])


def _with_capital(word: str) -> str:
    return word[:1].upper() + word[1:]
