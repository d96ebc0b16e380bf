"""The keys of a sheet that hold counts (`counters`, `gear` and `spells`), and those for shares."""

import re
from collections.abc import Collection
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from tablesession.dice.notation import LARGEST
from tablesession.model.sheet import Listed, Sheet
from tablesession.parsing.packs.pack_items import Item, item_text, read_item
from tablesession.parsing.sheets.key_kinds import SheetKey, field_key
from tablesession.parsing.values import Problems, a_name, a_number, a_text
from tablesession.refusal import Refusal
from tablesession.words.english import plurals
from tablesession.words.text import fold
from tablesession.words.vocabulary import NOTHING
from tablesession.words.whole_numbers import whole_number

LISTS: dict[str, tuple[Listed, ...]] = {"gear": ("gear", "charges"), "spells": ("spell",)}

_BETWEEN_ITEMS = r"""(?x)
    ( \s* (?: [;\n] | ,(?![0-9]{3}) ) \s* )   # but not the comma of 1,000
    (?! [^(]* \) )                            # nor one within brackets
"""
_LONGEST_TEXT = 4000
_MOST_WORDS = 6  # in one item of a text
_NEEDS_A_LIST = 'It needs a list of names, such as ["6 torches", "rope"] or ["sleep", "web"].'
_SHARES_IN_WORDS = {"half": "1/2", "quarter": "1/4", "½": "1/2", "full": "1", "double": "2"}


def a_count(value: Any) -> tuple[int, int | None]:
    """A count, and what it refills to if it is written `2/3`."""
    count, slash, most = value.partition("/") if isinstance(value, str) else (value, "", "")
    return a_number(0)(count), a_number(0)(most) if slash else None


def count_written(sheet: Sheet, name: str) -> int | str:
    count = sheet.counters[name]
    return f"{count}/{sheet.refills[name]}" if name in sheet.refills else count


def _put_counters(sheet: Sheet, value: Any, place: str, problems: Problems) -> Sheet:
    counters = dict(sheet.counters)
    refills = dict(sheet.refills)
    for name, (count, most) in problems.named(place, value, a_count).items():
        counters[name] = count
        if most is not None:
            refills[name] = most
    return replace(sheet, counters=counters, refills=refills)


def _write_counters(sheet: Sheet) -> dict[str, Any]:
    counts = {name: count_written(sheet, name) for name in sheet.counters if name not in sheet.listed}
    return {"counters": counts} if counts else {}


def _without_counters(sheet: Sheet) -> Sheet:
    return sheet.without_counters(sheet.counters.keys() - sheet.listed.keys())


COUNTERS = SheetKey("counters", _put_counters, _without_counters, _write_counters)


def pieces_of(text: str) -> list[str]:
    """The items of a list that is written as one text, with what separates them at the odd places."""
    if len(text) > _LONGEST_TEXT:
        raise Refusal("It needs a list, with each item in its own quotes.")
    return re.split(_BETWEEN_ITEMS, text)


def items_in(value: Any) -> list[Item]:
    """From a list, a text with commas, or a table of counts."""
    if isinstance(value, dict):
        return [_counted_item(name, count) for name, count in value.items()]
    texts = pieces_of(value)[::2] if isinstance(value, str) else value
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise Refusal(_NEEDS_A_LIST)
    return [read_item(a_name(text)) for text in texts if fold(text) not in NOTHING]


def suits_a_table(name: str) -> bool:
    """A table whose names are levels holds slots, and no spells."""
    is_a_level = name[:1].isdigit() or name[-1:].isdigit() or fold(name) == "level"
    return not is_a_level


def _counted_item(name: str, count: Any) -> Item:
    if isinstance(count, list | dict) or not suits_a_table(name):
        raise Refusal(_NEEDS_A_LIST)
    return Item(name, a_name(name), *a_count(count))


def is_still_a_note(key: str, value: Any) -> bool:
    """`spells = 3` is a number like any other on a sheet, and a sentence is no list."""
    if key not in LISTS:
        return False
    if whole_number(value) is not None:
        return True
    if not isinstance(value, str):
        return False
    if len(value) > _LONGEST_TEXT or re.search(r":\s*[^\s0-9]", value):
        return True
    return any(len(text.partition("(")[0].split()) > _MOST_WORDS for text in pieces_of(value))


class Nouns:
    """Finds the first spelling of a name, whatever its letter case and number."""

    def __init__(self, names: Collection[str]) -> None:
        self._first: dict[str, str] = {fold(name): name for name in names}
        for name in names:
            self._learn(name)

    def _learn(self, name: str) -> None:
        for form in (fold(name), *plurals(name)):
            self._first.setdefault(form, name)

    def spelt(self, name: str) -> str:
        for form in (fold(name), *sorted(plurals(name))):
            if form in self._first:
                return self._first[form]
        self._learn(name)
        return name


def _put_items(sheet: Sheet, items: list[Item], key: str) -> Sheet:
    """Where the sheet counts a thing already, that count stands: play may have been keeping it."""
    tallies = sheet.tallies
    nouns = Nouns(tallies)
    counters = dict(sheet.counters)
    refills = dict(sheet.refills)
    listed = dict(sheet.listed)
    mosts: dict[str, int] = {}
    for item in items:
        name = nouns.spelt(item.name)
        listed.setdefault(name, listed_as(item, key))
        check_list(name, listed, key)
        if name not in tallies:
            counters[name] = counters.get(name, 0) + item.count
        if item.most is not None or key == "spells":
            mosts[name] = mosts.get(name, 0) + (item.count if item.most is None else item.most)
    if max([0, *counters.values(), *mosts.values()]) > LARGEST:
        raise Refusal(f"A counter goes up to {LARGEST:,}.")
    return replace(sheet, counters=counters, refills=mosts | refills, listed=listed)


def listed_as(item: Item, key: str) -> Listed:
    return "charges" if item.is_charged and key == "gear" else LISTS[key][0]


def check_list(name: str, listed: dict[str, Listed], key: str) -> None:
    if name in listed and listed[name] not in LISTS[key]:
        raise Refusal(f'"{name}" is both gear and a spell. Give one of them another name.')


def listed_texts(sheet: Sheet, key: str) -> dict[str, str]:
    """By name, each item of one of the sheet's lists in its plainest form."""
    tallies = sheet.tallies
    texts = {}
    for name in sheet.names_listed(*LISTS[key]):
        count = tallies[name]
        most = sheet.refills.get(name)
        if key == "spells" and count == most:
            most = None
        texts[name] = item_text(name, count, most, is_charged=sheet.listed[name] == "charges")
    return texts


def _list_key(key: str, *spellings: str) -> SheetKey:
    def put(sheet: Sheet, value: Any, _place: str, _problems: Problems) -> Sheet:
        return _put_items(sheet, items_in(value), key)

    def take_off(sheet: Sheet) -> Sheet:
        return sheet.without_counters(sheet.names_listed(*LISTS[key]))

    def write(sheet: Sheet) -> dict[str, Any]:
        texts = listed_texts(sheet, key) if sheet.listed else {}
        return {key: list(texts.values())} if texts else {}

    return SheetKey(key, put, take_off, write, spellings, since=2)


def _a_share(value: Any) -> float:
    said = fold(str(value)).removesuffix(" share")
    said = _SHARES_IN_WORDS.get(said, said)
    if not re.fullmatch(r"[0-9]{0,3}\.?[0-9]{1,17}|[0-9]{1,3}/[1-9][0-9]?|[0-9]{1,3}%", said):
        raise Refusal("It needs a number of shares, such as 1, 0.5 or 0.")
    share = Fraction(said.removesuffix("%"))
    if said.endswith("%"):
        share /= 100
    if share > 100:
        raise Refusal("It needs at most 100 shares.")
    return int(share) if share.denominator == 1 else float(share)


def _a_percentage(value: Any) -> int:
    if isinstance(value, float) and abs(value) < 1:
        return round(value * 100)
    try:
        return a_number(-100, 100)(a_text(value).removesuffix("%").replace("−", "-"))
    except Refusal:
        raise Refusal('It needs a percentage, such as "10%" or "-5%".') from None


GEAR = _list_key("gear")
SPELLS = _list_key("spells")
SHARE = field_key("share", _a_share, since=2)
XP_BONUS = field_key("xp_bonus", _a_percentage, since=2)
