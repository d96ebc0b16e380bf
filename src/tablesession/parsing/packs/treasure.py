"""Reading a room's treasure as it is written in a key: `600 sp, 2d6 gp each, 3 gems (50 gp)`."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tablesession.dice.ranges import OF_COINS, scaled_dice
from tablesession.refusal import Refusal
from tablesession.words.coins import short_name
from tablesession.words.matching import same_noun
from tablesession.words.numbers import NUMBER_WORDS, number_of
from tablesession.words.text import fold
from tablesession.words.vocabulary import ARTICLES, NOTHING

_FIGURE = r"(?: \d{1,3} ,\d{3} | \d{1,6} )"
_DICE = rf"\d{{0,3}} d \d{{1,3}} (?: [ ]? [+-] [ ]? {_FIGURE} )?"
_AMOUNT = rf"""
    (?: {_DICE} | \( {_DICE} \) | {_FIGURE} (?: [-–] {_FIGURE} )? )  # 2d6+1, (1d4+1), 1,200 or 3-18
    (?: \s* [x×*] \s* {_FIGURE} (?: [+-] {_FIGURE} )? )?             # times 100, and 5 more
"""
_CHANCE = r"(?P<chance> \d{1,3} [ ]? % | \d{1,2} [- ] in [- ] \d{1,3} )"
_BY_CHANCE = (
    rf"(?: an? [ ] )? {_CHANCE} (?: [ ] chance )? (?: : | [ ] of | [ ] for )? [ ] (?P<item> .+ )",
    rf"(?P<item> .+ ) [ ] \( {_CHANCE} (?: [ ] chance )? \)",
)
_A_TYPE = r"(?i)(?:(?:treasure )?type|treasure|tt):? (?P<letter>[a-z][0-9]?)"
_BETWEEN_ITEMS = r"""
    (?: [;\n] | (?<!\d), | ,(?!\d{3}) | (?<![A-Z][a-z]) \.\s   # not in 1,200 or St. Orm
      | (?: \s (?: and | plus | & ) | (?<!\d) \s \+ ) \s (?= \d | an?\s ) )  # not in 1d6 + 1
    (?! [^(]* \) )                  # but not within brackets,
    (?! \s* (?: worth | valued ) )  # nor before a price
"""
_COIN = r"(?: [pgescx]p | platinum | gold | electrum | silver | copper )"
_SO_MUCH_APIECE = rf"""
    (?<! [^\s,;] )
    (?P<things> (?: {_AMOUNT} | {"|".join(NUMBER_WORDS)} ) [ ] [^\d,;:.()\n]{{1,60}}? | gems | jewels )
    (?: [,:] | [ ] (?: of | at | [-–—@] ) ) [ ] (?P<lead> each [ ] (?: worth [ ] )? )?
    (?P<price> (?P<amount> {_AMOUNT} ) [ ]? {_COIN} (?: [ ] pieces )? )
    (?(lead) \b | [ ] (?: each | apiece | ea ) \b )
"""
_VALUABLES = r"(?i)gem|jewel|stone|pearl|rub(?:y|ies)|garnet|diamond|emerald|sapphire|opal|ring"
_CONTAINERS = r"(?i)\b(?:bag|sack|chest|purse|pouche|coffer|boxe|urn|jar|pile|stack)s$"
_SOME_COINS = rf"""
    (?: ^ | (?: : | \b (?: holds | holding | contains | containing | with | of | has | hides ) ) \s+ )
    (?P<amount> {_AMOUNT} ) \s*
    (?P<coin> {_COIN} ) (?: \s+ (?: pieces? | coins? ) )?
    (?P<each> \s+ (?: each | apiece | (?: per | on \s+ each | for \s+ each ) \s+ (?P<per> \w+ ) ) )?
    # What follows says where they lie. A noun would make this a price, as in "50 gp gem".
    (?= \s* $ | \s* \(
      | \s+ (?: in | inside | under | on | behind | among | at | hidden | buried | loose ) \b )
"""


class Find(Struct, frozen=True):
    """One item of a treasure."""

    kind: Literal["coins", "thing", "table"]
    name: str
    amount: str = "1"
    each: bool = False  # every monster has so much
    chance: str = ""  # that it is there at all, as `25%` or `2 in 6`
    per: str = ""  # who has so much each, where that is said: the orc of `2d6 sp per orc`


def read_treasure(text: str) -> list[Find]:
    finds = []
    text = re.sub(_SO_MUCH_APIECE, _as_one_item, text, flags=re.VERBOSE | re.IGNORECASE)
    for written in re.split(_BETWEEN_ITEMS, text, flags=re.VERBOSE):
        item = written.strip(" .").removeprefix("and ").removeprefix("- ")
        if fold(item) not in (*NOTHING, "no treasure"):
            finds.append(_read_item(item))
    return finds


def _as_one_item(found: re.Match[str]) -> str:
    """In `3 gems, 50 gp each` the coins are a price. In `3 daggers, 1d6 gp each` they are purses."""
    things = found["things"]
    if re.search(_CONTAINERS, things):
        return f"{things} of {found['price']}"
    is_a_price = "d" not in found["amount"].lower() or re.search(_VALUABLES, things)
    if is_a_price and _read_item(things).kind == "thing":
        return f"{things} ({found['price']} each)"
    return found[0]


def is_an_amount(text: str) -> bool:
    return re.fullmatch(_AMOUNT, text, re.VERBOSE) is not None


@lru_cache(maxsize=1024)
def things_in(text: str) -> tuple[str, ...]:
    """The names of all but its coins, less any price: `gems` for `3 gems (50 gp)`."""
    names = [find.name for find in read_treasure(text) if find.kind == "thing"]
    return tuple(re.split(r" \(| worth ", name)[0] for name in names)


def _read_item(item: str) -> Find:
    for pattern in _BY_CHANCE:
        if found := re.fullmatch(pattern, item, re.VERBOSE | re.IGNORECASE):
            chance = found["chance"].lower().replace("-", " ").replace(" %", "%")
            return replace(_read_sure_item(found["item"]), chance=chance)
    return _read_sure_item(item)


def _read_sure_item(item: str) -> Find:
    if table := re.fullmatch(r"\[(.+)\]", item):
        return Find("table", table[1])
    if re.fullmatch(_A_TYPE, item):
        return Find("table", item)
    coins = re.search(_SOME_COINS, item, re.VERBOSE | re.IGNORECASE)
    if coins and not _is_a_price(item[: coins.start("amount")]):
        coin = coins["coin"].lower()
        amount = _plain(coins["amount"])
        each = bool(coins["each"])
        bags = re.match(r"(\d{1,3}) \D+ of $", item[: coins.start("amount")])
        if bags:
            amount = times(amount, int(bags[1]))
        return Find("coins", short_name(coin) or coin, amount, each, per=fold(coins["per"] or ""))
    return _read_thing(item)


def table_for(name: str, tables: Collection[str]) -> str | None:
    """The GM's table of this name. That of a treasure type may be called `treasure C` or `type C`."""
    names = [name]
    if found := re.fullmatch(_A_TYPE, name):
        names += [f"{lead}{found['letter']}" for lead in ("treasure type ", "treasure ", "type ", "")]
    return next(filter(None, (same_noun(each, tables) for each in names)), None)


def no_such_treasure(name: str) -> str:
    return (
        f'There is no table "{name}", and no book\'s tables come with the app. Roll it from your book, '
        f'or write it in the party file under [tables."{name}"].'
    )


def _is_a_price(before: str) -> bool:
    is_bracketed = before.count("(") > before.count(")")
    return is_bracketed or "worth" in fold(before) or "value" in fold(before)


def _read_thing(item: str) -> Find:
    counted = re.fullmatch(rf"({_AMOUNT}) \s+ (?:x\s+)? (?![pgesc]p\b|ft\b|feet\b) (.+)", item, re.VERBOSE)
    if counted:
        return Find("thing", counted[2], _plain(counted[1]))
    if counted := re.fullmatch(r"(.+?) [x×] ?(\d+)", item):
        return Find("thing", counted[1], counted[2])
    first, _, others = item.partition(" ")
    if others and fold(first) in ARTICLES:
        return Find("thing", others)
    if others and fold(first) in NUMBER_WORDS:
        return Find("thing", others, str(number_of(fold(first))))
    return Find("thing", item)


def _plain(amount: str) -> str:
    figures = amount.lower().replace(",", "").replace(" ", "")
    return re.sub(r"^(\d+)[-–](\d+)", _as_dice, re.sub("[x×]", "*", figures))


def _as_dice(span: re.Match[str]) -> str:
    low, high = sorted(map(int, span.groups()))
    try:
        dice = scaled_dice(low, high, OF_COINS) if low < high else str(low)
    except Refusal:
        return span[0]
    is_multiplied = span.end() < len(span.string)
    return f"({dice})" if is_multiplied and "+" in dice else dice


def times(amount: str, count: int) -> str:
    """So many lots of it, each with dice of its own."""
    if count == 1:
        return amount
    if amount.isdecimal():
        return str(int(amount) * count)
    if dice := re.fullmatch(r"(\d*)(d\d+)([+-]\d+)?(\*\d+)?", amount):
        number, die, bonus, factor = dice.groups("")
        bonuses = f"{int(bonus) * count:+}" if bonus else ""
        return f"{int(number or 1) * count}{die}{bonuses}{factor}"
    return f"({amount})*{count}"
