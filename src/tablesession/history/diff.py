"""What a step changed, before and after, found by comparing tables. Undo needs no inverses.

Both records and the plain data of a migration can be compared.
"""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from typing import Any

from msgspec import Struct, to_builtins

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
        pairs = ((getattr(old, name), getattr(new, name)) for name in old.__struct_fields__)
        yield from _compare_parts(old.__struct_encode_fields__, pairs, path)
    elif _have_the_same_keys(old, new):
        yield from _compare_parts(old, zip(old.values(), new.values(), strict=True), path)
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
    keys: Iterable[str | int], pairs: Iterable[tuple[Any, Any]], path: Path
) -> Iterator[Change]:
    for key, (old, new) in zip(keys, pairs, strict=True):
        if old is not new:
            yield from _compare(old, new, (*path, key))


def _compare_lists(old: Sequence[Any], new: Sequence[Any], path: Path) -> Iterator[Change]:
    if len(old) == len(new) and isinstance(old[0], Struct | dict):
        yield from _compare_parts(range(len(old)), zip(old, new, strict=True), path)
        return
    head = _count_alike(old, new)
    tail = _count_alike(reversed(old[head:]), reversed(new[head:]))
    old_run = old[head : len(old) - tail]
    new_run = new[head : len(new) - tail]
    if old_run or new_run:
        yield Change(path, to_builtins(old_run), to_builtins(new_run), head)


def _count_alike(olds: Iterable[Any], news: Iterable[Any]) -> int:
    """How many items are equal before the first that differ."""
    count = 0
    for old, new in zip(olds, news, strict=False):
        if old != new:
            break
        count += 1
    return count


def applied(state: Any, changes: Iterable[Change], *, backwards: bool) -> Any:
    """Plain data after the changes, or before them. It shares with `state` whatever they leave alone."""
    for change in changes:
        state = _with_change(state, change.path, change.backwards() if backwards else change)
    return state


def _with_change(value: Any, path: Path, change: Change) -> Any:
    if not path:
        return _changed(value, change)
    key = path[0]
    holder = copy(value)
    if len(path) == 1 and change.at is None:
        holder[key] = change.after  # the key is absent where it held its default
    else:
        is_a_default_record = isinstance(value, dict) and key not in value
        holder[key] = _with_change({} if is_a_default_record else value[key], path[1:], change)
    return holder


def _changed(value: Any, change: Change) -> Any:
    if change.at is None:
        return change.after
    end = change.at + len(change.before)
    return [*value[: change.at], *change.after, *value[end:]]
