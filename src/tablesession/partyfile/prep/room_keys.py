"""An encounter or a room, from its keys as a GM copies them out of a book."""

import re
from typing import Any

from tablesession.model.prep import Encounter
from tablesession.parsing.packs.treasure import is_an_amount
from tablesession.parsing.sheets.sheet_keys import is_sheet_key
from tablesession.parsing.values import Problems, Reader, a_name, a_text, key_of, key_reader, shown
from tablesession.partyfile.headings.entries import Entry, an_entry, name_in
from tablesession.refusal import Refusal
from tablesession.words.spelling import slip_of
from tablesession.words.text import clean, clean_lines

_NUMBERS = ("number", "no", "key", "id")
_COUNTS = ("count", "number", "qty", "quantity")
_NOTES = ("notes", "note", "text", "description", "desc", "read_aloud")
_PARTS_OF_A_TREASURE = ("items", "item", "coins", "magic", "other")
_room_key = key_reader(monsters="monster enemies foes creatures", treasure="loot")
_BEFORE_ANOTHER_KIND = r"""
    (?: ,[ ] | ,?[ ]and[ ] )
    (?= (?: [0-9][0-9d+-]* | an? ) [ ] [^\W\d] )  # a count and a name
"""


def some_monsters(value: Any) -> tuple[str, ...]:
    """Each as it would follow `add`."""
    if isinstance(value, list):
        return tuple(kind for item in value for kind in some_monsters(item))
    if isinstance(value, dict):
        return _monsters_of_a_table(value)
    written = a_text(value)
    has_stats = ":" in written or any(map(is_sheet_key, re.findall(r"\w+", written)))
    if has_stats or '"' in written:
        return (written,)
    return tuple(re.split(_BEFORE_ANOTHER_KIND, written, flags=re.VERBOSE))


def _monsters_of_a_table(keys: dict[str, Any]) -> tuple[str, ...]:
    """Either `{ orc = 3, ogre = 1 }`, or `{ name = "orc", count = 3, hp = 5 }`."""
    name = name_in(keys)
    if name is None:
        return tuple(f"{a_text(count)} {clean(kind)}" for kind, count in keys.items())
    words = [a_text(name)]
    for written, value in keys.items():
        if key_of(written) in _COUNTS:
            words.insert(0, a_text(value))
        elif key_of(written) != "name":
            words += [key_of(written), a_text(value)]
    return (" ".join(words),)


def _some_lines(value: Any) -> str:
    """Text that keeps its lines, or a list of them."""
    items = value if isinstance(value, list) else [value]
    lines = [clean_lines(item) if isinstance(item, str) else a_text(item) for item in items]
    return "\n".join(lines).strip()


def _a_treasure(value: Any) -> str:
    """A table, such as `{ gp = 300, items = ["sword +1"] }`, gives a line for each thing."""
    if not isinstance(value, dict):
        return _some_lines(value)
    return "\n".join(filter(None, (_part_of_a_treasure(clean(key), part) for key, part in value.items())))


def _part_of_a_treasure(key: str, value: Any) -> str:
    text = _some_lines(value)
    if is_an_amount(text) and not isinstance(value, list):
        return f"{text} {key.replace('_', ' ')}"
    if key_of(key) == "type":
        return f"type {text}"
    if isinstance(value, list) or key_of(key) in _PARTS_OF_A_TREASURE:
        return text
    raise Refusal(f'{shown(key)} needs a count or a list, as in {{ gp = 300, items = ["ruby (500 gp)"] }}.')


_READERS: dict[str, Reader[Any]] = {
    "name": a_name,
    "monsters": some_monsters,
    "notes": _some_lines,
    "treasure": _a_treasure,
}


def numbered(entry: Entry) -> Entry:
    """`number = 5` and `name = "Crypt"` make the room "5 Crypt"."""
    written = next((key for key in entry.keys if key_of(key) in _NUMBERS), None)
    number = entry.keys[written] if written else None
    is_a_number = re.fullmatch(r"\w?\d{1,4}\w?", number) if isinstance(number, str) else _is_small(number)
    name = name_in(entry.keys) or ""
    may_be_a_count = "monster" in map(key_of, entry.keys)
    if not is_a_number or may_be_a_count or not isinstance(name, str):
        return entry
    if not re.match(rf"{number}\b", name):
        name = f"{number} {name}".strip()
    others = {key: value for key, value in entry.keys.items() if key != written and key_of(key) != "name"}
    return an_entry("encounter", 0, {"name": name, **others}, entry.path)


def _is_small(number: Any) -> bool:
    return type(number) is int and 0 <= number < 10_000


def read_encounter(raw: dict[str, Any], place: str, problems: Problems) -> Encounter:
    """A room's text may stand under several keys, and under words of the GM's own, such as `exits`."""
    keys = {}
    notes = []
    for written, value in raw.items():
        key = _room_key(written)
        if key in _NOTES:
            notes.append(problems.read(f"{place}, {written}", value, _some_lines))
        elif key in _COUNTS:
            problems.add(
                f"{place}, {written}", 'put a count before its monster, as in monsters = ["3 orcs"].'
            )
        elif key in _READERS or slip_of(key, _READERS):
            keys[written] = value
        elif text := problems.read(f"{place}, {written}", value, _one_remark):
            notes.append(f"{clean(written).replace('_', ' ').capitalize()}: {text}")
    fields = problems.fields(place, keys, _READERS, _room_key)
    return Encounter(fields.get("monsters", ()), "\n".join(filter(None, notes)), fields.get("treasure", ""))


def _one_remark(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return ", ".join(f"{clean(key)} {_some_lines(item)}" for key, item in value.items())
    return ", ".join(_some_lines(value).splitlines())
