"""What a command changed, before and after, found by comparing tables. Undo needs no inverses."""

from typing import Any

from msgspec import Struct, convert, json, to_builtins

from tablesession.model.table import Table

Path = tuple[str | int, ...]


class Change(Struct, frozen=True, array_like=True):
    """A value at a path, or with `at`, a run of items in a list."""

    path: Path
    before: Any
    after: Any
    at: int | None = None


def changes_between(before: Table, after: Table) -> list[Change]:
    found: list[Change] = []
    _compare(before, after, (), found)
    return found


def _compare(old: Any, new: Any, path: Path, found: list[Change]) -> None:
    if old is new:
        return
    if isinstance(old, Struct) and type(old) is type(new):
        for name, key in zip(old.__struct_fields__, old.__struct_encode_fields__, strict=True):
            _compare(getattr(old, name), getattr(new, name), (*path, key), found)
    elif isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        for key in old:
            _compare(old[key], new[key], (*path, key), found)
    elif isinstance(old, tuple) and isinstance(new, tuple) and old and new:
        _compare_runs(old, new, path, found)
    elif old != new or isinstance(old, dict):  # the order of a dict's keys is shown, so it counts
        found.append(Change(path, to_builtins(old), to_builtins(new)))


def _compare_runs(old: tuple[Any, ...], new: tuple[Any, ...], path: Path, found: list[Change]) -> None:
    if len(old) == len(new) and isinstance(old[0], Struct):
        for index, pair in enumerate(zip(old, new, strict=True)):
            if pair[0] is not pair[1]:
                _compare(*pair, (*path, index), found)
        return
    shorter = min(len(old), len(new))
    head = next((index for index in range(shorter) if old[index] != new[index]), shorter)
    tail = next((index for index in range(shorter - head) if old[~index] != new[~index]), shorter - head)
    runs = old[head : len(old) - tail], new[head : len(new) - tail]
    if any(runs):
        found.append(Change(path, to_builtins(runs[0]), to_builtins(runs[1]), head))


def applied(table: Table, changes: list[Change], *, backwards: bool = False) -> Table:
    data = json.decode(json.encode(table))
    for change in changes:
        old, new = (change.after, change.before) if backwards else (change.before, change.after)
        holder = data
        for key in change.path[:-1]:
            holder = holder[key]
        if change.at is None:
            holder[change.path[-1]] = new
        else:
            holder[change.path[-1]][change.at : change.at + len(old)] = new
    return convert(data, Table)
