"""Writing counts back into the GM's own lists of gear and spells. Only a changed item is touched."""

from collections import defaultdict
from typing import Any, NamedTuple

from tablesession.model.sheet import Sheet
from tablesession.parsing.key_packs import NOTHING, Nouns, count_written, listed_texts, pieces_of
from tablesession.parsing.pack_items import Item, read_item
from tablesession.partyfile.saving.values import Place, differing
from tablesession.words.text import clean, fold

Path = tuple[Any, ...]  # from the list's key to an item


class Edits(NamedTuple):
    changed: dict[Path, str | None]  # None takes the item out
    added: dict[str, str]  # by name


def write_list(place: Place, key: str, old: Sheet, new: Sheet) -> None:
    """The list stays a list, a text with commas, or a table."""
    written = place.written
    nouns = Nouns(old.tallies)
    items: dict[str, dict[Path, Item]] = defaultdict(dict)
    for path, text in _texts(written):
        item = read_item(clean(text))
        items[nouns.spelt(item.name)][path] = item
    was = listed_texts(old, key)
    now = listed_texts(new, key)
    edits = Edits({}, {})
    for name in differing(was, now):
        if name in items and name in now:
            edits.changed.update(_recounted(items[name], name, now[name], key, new))
        elif name in items:
            edits.changed.update(dict.fromkeys(items[name]))
        elif isinstance(written, dict) and name not in now:
            place.member(name, clean).put(None)
        elif isinstance(written, dict) and _suits_a_table(name, place, new):
            place.member(name, clean).put(count_written(new, name))
        elif name in now:
            edits.added[name] = now[name]
    if isinstance(written, str):
        _edit_text(place, edits, list(now.values()))
    else:
        _edit_lists(place, edits, list(now.values()))


def _texts(written: Any) -> list[tuple[Path, str]]:
    if isinstance(written, dict):
        lists = {name: member for name, member in written.items() if isinstance(member, list)}
        return [((name, *path), text) for name in lists for path, text in _texts(lists[name])]
    texts = pieces_of(written)[::2] if isinstance(written, str) else written
    return [((at,), text) for at, text in enumerate(texts) if fold(text) not in NOTHING]


def _suits_a_table(name: str, place: Place, sheet: Sheet) -> bool:
    has_lists = any(isinstance(member, list) for member in place.written.values())
    is_plain = sheet.listed[name] != "charges" and not (name[0].isdigit() or name[-1].isdigit())
    is_there = place.member(name, clean).written is not None
    return is_plain and name in sheet.counters and (is_there or not has_lists)


def _recounted(items: dict[Path, Item], name: str, plain: str, key: str, sheet: Sheet) -> dict[Path, Any]:
    """A thing that is listed twice is spent from the last, and filled from the first."""
    mosts = {path: _most(item, key) for path, item in items.items()}
    first, *others = items
    refills_as_written = sum(most or 0 for most in mosts.values()) == sheet.refills.get(name, 0)
    if not refills_as_written or items[first].is_charged != (sheet.listed[name] == "charges"):
        return {first: plain} | dict.fromkeys(others)
    left = sheet.tallies[name]
    changed = {}
    for path, item in items.items():
        is_last = path == [first, *others][-1]
        count = left if is_last else min(left, mosts[path] or item.count)
        left -= count
        if count != item.count:
            changed[path] = _holding(item, count, mosts[path], key)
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


def _edit_text(place: Place, edits: Edits, whole: list[str]) -> None:
    pieces = pieces_of(place.written)
    texts = [text for text in (*edits.changed.values(), *edits.added.values()) if text]
    kept = ""
    for at, piece in enumerate(pieces[::2]):
        text = edits.changed.get((at,), piece)
        if text is not None and fold(text) not in NOTHING:
            kept += pieces[2 * at - 1] + text if kept else text
    joined = ", ".join(filter(None, [kept, *edits.added.values()]))
    holds_a_comma = any(len(pieces_of(text)) > 1 or text.count("(") != text.count(")") for text in texts)
    place.put(whole if holds_a_comma else joined)


def _edit_lists(place: Place, edits: Edits, whole: list[str]) -> None:
    last: Path = ()
    if isinstance(place.written, dict):
        lists = [name for name, member in place.written.items() if isinstance(member, list)]
        if edits.added and not lists:
            place.put(whole)
            return
        last = tuple(lists[-1:])
    for text in edits.added.values():
        place.document.append((*place.path, *last), "", text)
    for path in sorted(edits.changed, reverse=True):
        changed = edits.changed[path]
        if changed is None:
            place.document.remove((*place.path, *path))
        else:
            place.document.put((*place.path, *path), changed)
