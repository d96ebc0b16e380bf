"""The forms in which a file lists named things: `[[kind]]`, `[kind.Name]` or a single `[kind]`."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import Struct

from tablesession.parsing.values import Problems, a_name, key_of, shown
from tablesession.partyfile.read_cache import read_once
from tablesession.refusal import Refusal
from tablesession.words.text import fold

T = TypeVar("T")
KeyPath = tuple[str | int, ...]  # the written keys and list positions that lead to a place in the TOML data


class Entry(Struct, frozen=True):
    """One character, retainer, monster, encounter, threat or house system, with its name among its keys."""

    place: str  # how a message about it begins
    keys: dict[str, Any]
    path: KeyPath  # of its table; empty for a flat file, where `keys` says which top-level keys are its own
    is_headed: bool = False  # the path ends in its name, as with `[character.Hild]` or `[Hild]`
    beside: tuple[str, ...] = ()  # those of its keys that stand at the top of the file, as `[stats]` may

    @property
    def is_a_single(self) -> bool:
        """Whether it is written as a lone `[kind]`."""
        return bool(self.path) and isinstance(self.path[-1], str) and not self.is_headed


def name_in(keys: dict[str, Any]) -> Any:
    """The value under `name`, however that key is spelt."""
    for key, value in keys.items():
        if key_of(key) == "name":
            return value
    return None


def find_entries(kind: str, value: Any, path: KeyPath, problems: Problems) -> list[Entry]:
    entries = []
    is_headed = _holds_only_tables(value)
    for number, (steps, keys) in enumerate(_items(value), 1):
        if not isinstance(keys, dict):
            advice = f"Each needs a table: a [[{path[-1]}]] heading, with its name and other keys below it."
            problems.add(f"{kind} {number}", f"found {shown(keys)}. {advice}")
            continue
        if is_headed and name_in(keys) is None:
            keys = {"name": steps[-1], **keys}
        entries.append(an_entry(kind, number, keys, (*path, *steps), is_headed=is_headed))
    return entries


def an_entry(
    kind: str, number: int, keys: dict[str, Any], path: KeyPath, *, is_headed: bool = False
) -> Entry:
    name = name_in(keys)
    is_named = isinstance(name, str) and name.strip()
    place = f"{kind} {shown(name) if is_named else number}"
    return Entry(place, keys, path, is_headed)


def _items(value: Any) -> list[tuple[KeyPath, Any]]:
    """Each item, after the way to it."""
    if isinstance(value, list):
        return [((index,), item) for index, item in enumerate(value)]
    if _holds_only_tables(value):
        return [((heading,), item) for heading, item in value.items()]
    return [((), value)]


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
        item = read_once(read, entry.keys, entry.place, problems)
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
