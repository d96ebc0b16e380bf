"""Coins and experience: their several names, what each coin is worth, and making change."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache

from tablesession.words.matching import same_noun
from tablesession.words.text import fold

# Each has several names, of which a sheet has one.
USUAL_COUNTERS = {
    "xp": ("xp", "exp", "experience", "experience points"),
    "pp": ("pp", "platinum", "platinum pieces", "platinum coins"),
    "gp": ("gp", "gold", "gold pieces", "gold coins"),
    "ep": ("ep", "electrum", "electrum pieces", "electrum coins"),
    "sp": ("sp", "silver", "silver pieces", "silver coins"),
    "cp": ("cp", "copper", "copper pieces", "copper coins"),
}
WORTH = {"pp": 500, "gp": 100, "ep": 50, "sp": 10, "cp": 1}  # each is a multiple of the next

_SHORT = {name.removesuffix("s"): short for short, names in USUAL_COUNTERS.items() for name in names}
_GIVEN_IN_CHANGE = ("gp", "sp", "cp")


@lru_cache(maxsize=4096)
def short_name(counter: str) -> str | None:
    """`gp` for gold pieces, and `xp` for experience."""
    return _SHORT.get(fold(counter).removesuffix("s"))


def counter_among(typed: str, names: Collection[str]) -> str | None:
    """The counter as a sheet spells it, in the singular or the plural. Gold is gp."""
    if typed in names:
        return typed
    if short := short_name(typed):
        return next((name for name in names if short_name(name) == short), None)
    kind, _, noun = typed.rpartition(" ")  # a healing potion is a potion of healing
    return same_noun(typed, names) or (same_noun(f"{noun} of {kind}", names) if kind else None)


def worth_of(purse: Mapping[str, int]) -> int:
    return sum(WORTH[coin] * count for coin, count in purse.items())


def price_of(thing: str) -> int:
    """In copper, of a coin, or of a thing that is named with its price: `ruby (500 gp)`."""
    if priced := re.search(r"(?:worth |\()(\d[\d,]*) ?([pgesc]p)\b", thing):
        return int(priced[1].replace(",", "")) * WORTH[priced[2]]
    return WORTH.get(thing, 0)


def after_paying(purse: Mapping[str, int], count: int, coin: str) -> dict[str, int]:
    """The purse must be worth enough. A larger coin is broken only if the smaller ones will not do."""
    left = dict.fromkeys(WORTH, 0) | dict(purse)
    owed = count * WORTH[coin]
    no_larger = [each for each in WORTH if WORTH[each] <= WORTH[coin]]
    larger = [each for each in reversed(WORTH) if WORTH[each] > WORTH[coin]]
    needs_breaking = worth_of({each: left[each] for each in no_larger}) < owed
    order = [coin, *larger, *no_larger] if needs_breaking else no_larger
    for each in order:
        enough = -(-max(owed, 0) // WORTH[each])
        paid = min(left[each], enough)
        left[each] -= paid
        owed -= paid * WORTH[each]
    change = -owed
    for each in WORTH:
        if each in (coin, *_GIVEN_IN_CHANGE):
            returned, change = divmod(change, WORTH[each])
            left[each] += returned
    return left
