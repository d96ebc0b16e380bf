"""What a step changed, before and after, found by comparing tables. Undo needs no inverses.

Both records and the plain data of a migration can be compared.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, count
from operator import is_not
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import astuple

Path = tuple[str | int, ...]


class Change(Struct, frozen=True, array_like=True):
    """A value at a path, or with `at`, a run of items in a list."""

    path: Path
    before: Any
    after: Any
    at: int | None = None

    def backwards(self) -> "Change":
        return Change(self.path, self.after, self.before, self.at)


def changes_between(before: Any, after: Any) -> list[Change]:
    return list(_compare(before, after, ()))


def _compare(old: Any, new: Any, path: Path) -> Iterator[Change]:
    if old is new:
        return
    if isinstance(old, Struct) and type(old) is type(new):
        yield from _compare_parts(old.__struct_encode_fields__, astuple(old), astuple(new), path)
    elif _have_the_same_keys(old, new):
        yield from _compare_parts(list(old), list(old.values()), list(new.values()), path)
    elif _has_items(old) and _has_items(new):
        yield from _compare_lists(old, new, path)
    elif old != new or isinstance(old, dict):  # the order of a dict's keys is shown, so it counts
        yield Change(path, to_builtins(old), to_builtins(new))


def _have_the_same_keys(old: Any, new: Any) -> bool:
    return isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new)


def _has_items(value: Any) -> bool:
    """An empty list is left out of a stored table, so no path may lead into one."""
    return isinstance(value, tuple | list) and len(value) > 0


def _compare_parts(
    keys: Sequence[str | int], olds: Sequence[Any], news: Sequence[Any], path: Path
) -> Iterator[Change]:
    """Nearly all are the very same objects, which are passed over without a loop in Python."""
    for place in compress(count(), map(is_not, olds, news)):
        yield from _compare(olds[place], news[place], (*path, keys[place]))


def _compare_lists(old: Sequence[Any], new: Sequence[Any], path: Path) -> Iterator[Change]:
    if len(old) == len(new) and isinstance(old[0], Struct | dict):
        yield from _compare_parts(range(len(old)), old, new, path)
        return
    head = _count_alike(old, new)
    tail = _count_alike(reversed(old[head:]), reversed(new[head:]))
    old_run = old[head : len(old) - tail]
    new_run = new[head : len(new) - tail]
    if old_run or new_run:
        yield Change(path, to_builtins(old_run), to_builtins(new_run), head)


def _count_alike(olds: Iterable[Any], news: Iterable[Any]) -> int:
    """How many items are equal before the first that differ."""
    alike = 0
    for old, new in zip(olds, news, strict=False):
        if old != new:
            break
        alike += 1
    return alike


def applied(state: Any, changes: Iterable[Change], *, backwards: bool) -> Any:
    """Plain data after the changes, or before them. It shares with `state` whatever they leave alone."""
    top = [state]
    copies: dict[int, Any] = {}  # by id; each holder is copied once, and may then be changed in place
    for change in changes:
        holder: Any = top
        key: str | int = 0
        for next_key in change.path:
            value = _held(holder, key)
            if id(value) not in copies:
                value = holder[key] = value.copy()
                copies[id(value)] = value
            holder = value
            key = next_key
        holder[key] = _changed(holder, key, change.backwards() if backwards else change)
    return top[0]


def _held(holder: Any, key: str | int) -> Any:
    try:
        return holder[key]
    except KeyError:
        return {}  # a record that is all defaults is left out


def _changed(holder: Any, key: str | int, change: Change) -> Any:
    if change.at is None:
        return change.after
    items = _held(holder, key)
    end = change.at + len(change.before)
    return [*items[: change.at], *change.after, *items[end:]]
