"""The forms in which a file lists named things: `[[kind]]`, `[kind.Name]` or a single `[kind]`."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import Struct

from tablesession.parsing.values import Problems, a_name, a_table, key_of, shown
from tablesession.refusal import Refusal
from tablesession.words.text import fold

T = TypeVar("T")


class Entry(Struct, frozen=True):
    """One character, monster, encounter, threat or house system, with its name among its keys."""

    place: str  # how a message about it begins
    keys: dict[str, Any]


def name_in(keys: dict[str, Any]) -> Any:
    """The value under `name`, however that key is spelt."""
    for key, value in keys.items():
        if key_of(key) == "name":
            return value
    return None


def find_entries(kind: str, value: Any, problems: Problems) -> list[Entry]:
    entries = []
    for number, (heading, item) in enumerate(_headed_items(value), 1):
        place = f"{kind} {number}"
        keys = problems.read(place, item, a_table)
        if keys is None:
            continue
        if heading is not None and name_in(keys) is None:
            keys = {"name": heading, **keys}
        name = name_in(keys)
        if isinstance(name, str) and name.strip():
            place = f"{kind} {shown(name)}"
        entries.append(Entry(place, keys))
    return entries


def _headed_items(value: Any) -> list[tuple[str | None, Any]]:
    """Each item, with the name in its heading if it has one."""
    if isinstance(value, list):
        return [(None, item) for item in value]
    if _holds_only_tables(value):
        return list(value.items())
    return [(None, value)]


def _holds_only_tables(value: Any) -> bool:
    if not isinstance(value, dict):
        return False
    return all(isinstance(item, dict) for item in value.values())


def read_entries(
    entries: list[Entry],
    read: Callable[[dict[str, Any], str, Problems], T],
    problems: Problems,
) -> dict[str, T]:
    """The entries by name. Each needs a name of its own."""
    found: dict[str, T] = {}
    seen = set()
    for entry in entries:
        written = name_in(entry.keys)
        if written is None:
            problems.add(entry.place, 'found no name. It needs one, as in name = "Hild".')
        item = read(entry.keys, entry.place, problems)
        try:
            name = a_name(written)
        except Refusal:
            continue  # reading the entry has said what is wrong with its name
        if fold(name) in seen:
            problems.add(entry.place, "found this name twice. Give each its own.")
            continue
        seen.add(fold(name))
        found[name] = item
    return found
