"""Laying more gear, weapons or spells on a sheet, beside those that it lists."""

import re

from msgspec.structs import replace

from tablesession.model.sheet import Sheet
from tablesession.parsing.packs.pack_items import Item
from tablesession.parsing.sheets.field_names import spelt
from tablesession.parsing.sheets.key_packs import check_list, items_in, listed_as, pieces_of
from tablesession.parsing.sheets.typed_changes import set_key
from tablesession.refusal import Refusal
from tablesession.words.coins import short_name
from tablesession.words.equipment import is_a_gear_word
from tablesession.words.text import fold

_WEAPON = r"(?i) \D .*? [ (] \d* d \d+ (?: [ ]?[-+][ ]? \w+ )* \)?"  # sword +1 (1d8+2)
# Not that of `flint and steel` or `detect good and evil`, nor one within brackets.
_AND = r"(?i) and (?!(?:steel|water|drink|evil|good|poison)\b|[^(]*\))"
_ARTICLE = r"(?i)^(?:and )?(?:an? (?!\d)|the )?"


def is_a_weapon(text: str) -> bool:
    return re.fullmatch(_WEAPON, text, re.VERBOSE) is not None


def with_items(sheet: Sheet, key: str, text: str) -> Sheet:
    """A thing that the sheet has takes the new count; one with dice is a weapon."""
    texts = names_in(text, key)
    weapons = [each for each in texts if key == "weapons" or (key == "gear" and is_a_weapon(each))]
    others = items_in([each for each in texts if each not in weapons])
    for weapon in weapons:
        sheet = _with_weapon(sheet, weapon)
    for item in _added_up(others):
        sheet = _with_item(sheet, key, item)
    if not weapons and not others:
        raise Refusal("Name things, with commas between them.")
    return sheet


def names_in(text: str, key: str) -> list[str]:
    """The last two may be joined by `and`, though `flint and steel` is one thing."""
    texts = pieces_of(text)[::2]
    first, *others = re.split(_AND, texts[-1], maxsplit=1)
    is_a_list = len(texts) > 1 or key != "gear" or any(map(is_a_gear_word, texts[-1].lower().split()))
    if is_a_list or any(other[0].isdigit() for other in others):
        texts[-1:] = [first, *others]
    return [re.sub(_ARTICLE, "", each) for each in texts]


def _added_up(items: list[Item]) -> list[Item]:
    by_name: dict[str, Item] = {}
    for item in items:
        if earlier := by_name.get(fold(item.name)):
            item = replace(item, count=item.count + earlier.count)
        by_name[fold(item.name)] = item
    return list(by_name.values())


def _with_weapon(sheet: Sheet, text: str) -> Sheet:
    """One of the same name keeps its place, as the first weapon is the one that a bare attack uses."""
    new = set_key(sheet, "weapons", text).weapons
    names = {fold(weapon.name) for weapon in new}
    kept = [weapon for weapon in sheet.weapons if fold(weapon.name) not in names]
    at = next((at for at, weapon in enumerate(sheet.weapons) if weapon not in kept), len(kept))
    return replace(sheet, weapons=(*kept[:at], *new, *kept[at:]))


def _with_item(sheet: Sheet, key: str, item: Item) -> Sheet:
    name = spelt(item.name, sheet.tallies, "counters") or item.name
    is_new = name not in sheet.tallies
    if key in map(fold, sheet.extra):
        raise Refusal(f"{sheet.name}'s {key} is a note. `set` it as a list first, with commas.")
    check_list(name, sheet.listed, key)
    sheet = sheet.with_tally(name, item.count)
    if key == "spells" or item.most is not None:
        sheet = replace(sheet, refills=sheet.refills | {name: item.most or item.count})
    if key == "spells" or (is_new and not short_name(name)):
        return replace(sheet, listed=sheet.listed | {name: listed_as(item, key)})
    return sheet
