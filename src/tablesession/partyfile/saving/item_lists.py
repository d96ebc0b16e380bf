"""Writing counts back into the GM's own lists of gear and spells. Only a changed item is touched."""

from collections import defaultdict
from typing import NamedTuple

from tablesession.model.sheet import Sheet
from tablesession.parsing.packs.pack_items import Item, read_item
from tablesession.parsing.sheets.key_packs import (
    Nouns,
    count_written,
    is_still_a_note,
    items_in,
    listed_texts,
    pieces_of,
    suits_a_table,
)
from tablesession.partyfile.saving.values import Place, differing
from tablesession.words.text import clean, fold
from tablesession.words.vocabulary import NOTHING


class Edits(NamedTuple):
    changed: dict[int, str | None]  # by place in the list; None takes the item out
    added: list[str]


def write_list(place: Place, key: str, old: Sheet, new: Sheet) -> None:
    """The list stays a list, a text with commas, or a table."""
    if isinstance(place.written, dict):
        _edit_table(place, key, old, new)
    elif isinstance(place.written, list):
        edit_list(place, _edits(place.written, key, old, new))
    else:
        pieces = pieces_of(place.written)
        text = _edited_text(pieces, _edits(pieces[::2], key, old, new))
        place.put(text if _reads_as_a_list(text, key, new) else list(listed_texts(new, key).values()))


def _edits(texts: list[str], key: str, old: Sheet, new: Sheet) -> Edits:
    nouns = Nouns(old.tallies)
    items: dict[str, dict[int, Item]] = defaultdict(dict)
    for at, text in enumerate(texts):
        if fold(text) not in NOTHING:
            item = read_item(clean(text))
            items[nouns.spelt(item.name)][at] = item
    now = listed_texts(new, key)
    edits = Edits({}, [])
    for name in differing(listed_texts(old, key), now):
        if name not in now:
            edits.changed.update(dict.fromkeys(items[name]))
        elif name in items and _is_counted_apart(items[name], name, old, new):
            continue
        elif name in items:
            edits.changed.update(_recounted(items[name], name, now[name], key, new))
        else:
            edits.added.append(now[name])
    return edits


def _is_counted_apart(items: dict[int, Item], name: str, old: Sheet, new: Sheet) -> bool:
    """The sheet keeps another count of it elsewhere. That one changes, and the list's is not written over."""
    is_the_lists = sum(item.count for item in items.values()) == old.tallies[name]
    is_same_kind = (old.refills.get(name), old.listed.get(name)) == (new.refills.get(name), new.listed[name])
    return is_same_kind and not is_the_lists


def _recounted(
    items: dict[int, Item], name: str, plain: str, key: str, sheet: Sheet
) -> dict[int, str | None]:
    """A thing that is listed twice is spent from the last, and filled from the first."""
    mosts = {at: _most(item, key) for at, item in items.items()}
    first, *others = items
    refills_as_written = sum(most or 0 for most in mosts.values()) == sheet.refills.get(name, 0)
    if not refills_as_written or items[first].is_charged != (sheet.listed[name] == "charges"):
        return {first: plain} | dict.fromkeys(others)
    left = sheet.tallies[name]
    changed: dict[int, str | None] = {}
    for at, item in items.items():
        is_last = at == max(items)
        count = left if is_last else min(left, mosts[at] or item.count)
        left -= count
        if count != item.count:
            changed[at] = _holding(item, count, mosts[at], key)
    return changed


def _most(item: Item, key: str) -> int | None:
    if item.most is None and key == "spells":
        return item.count
    return item.most


def _holding(item: Item, count: int, most: int | None, key: str) -> str:
    if key != "spells":
        return item.holding(count, most)
    if (count, most) == (0, 1) and item.text == item.name:
        return f"{item.name} (cast)"
    return item.holding(count, None if count == most else most)


def _edited_text(pieces: list[str], edits: Edits) -> str:
    kept = ""
    for at, piece in enumerate(pieces[::2]):
        text = edits.changed.get(at, piece)
        if text is None or fold(text) in NOTHING:
            continue
        separator = pieces[2 * at - 1] if kept else ""
        kept += separator + text
    return ", ".join(filter(None, [kept, *edits.added]))


def _reads_as_a_list(text: str, key: str, sheet: Sheet) -> bool:
    """A new item may have a comma in its name, or be as long as a sentence."""
    if is_still_a_note(key, text):
        return False
    nouns = Nouns(sheet.tallies)
    names = {nouns.spelt(item.name) for item in items_in(text)}
    return names == listed_texts(sheet, key).keys()


def edit_list(place: Place, edits: Edits) -> None:
    for added in edits.added:
        place.document.append(place.path, "", added)
    for at, text in sorted(edits.changed.items(), reverse=True):
        if text is None:
            place.document.remove((*place.path, at))
        else:
            place.document.put((*place.path, at), text)


def _edit_table(place: Place, key: str, old: Sheet, new: Sheet) -> None:
    now = listed_texts(new, key)
    is_plain = all(suits_a_table(name) and name in new.counters for name in now)
    if not is_plain or new.names_listed("charges"):
        place.put(list(now.values()))
        return
    for name in differing(listed_texts(old, key), now):
        place.member(name, clean).put(count_written(new, name) if name in now else None)
