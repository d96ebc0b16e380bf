"""Counts that an edit only moved or respelt, as from `gp = 5` to `counters = { gold = 5 }`."""

from typing import Any

from tablesession.model.noted_numbers import numbers_among
from tablesession.model.sheet import Sheet
from tablesession.words.coins import counter_among
from tablesession.words.text import fold
from tablesession.words.whole_numbers import written_like


def moved_counts(old: Sheet, new: Sheet) -> dict[str, str]:
    """The new name of each, by its old one."""
    before = old.tallies
    after = new.tallies
    moved = {}
    for was, count in before.items():
        now = counter_among(was, after)
        if now is None or after[now] != count or (now != was and now in before):
            continue
        if list(map(fold, _path(old, was))) != list(map(fold, _path(new, now))):
            moved[was] = now
    return moved


def move_count(keys: dict[str, Any], sheet: Sheet, was: str, new: Sheet, now: str) -> int | None:
    """In the sheet's plain `keys`, put its count where the new file has it. Returns the count."""
    name = counter_among(was, sheet.tallies)
    if name is None:
        return None
    *tables, key = _path(sheet, name)
    del _table_at(keys, tables)[key]
    *tables, key = _path(new, now)
    written = _table_at({"counters": new.counters, "extra": new.extra}, tables)[key]
    _table_at(keys, tables)[key] = written_like(written, sheet.tallies[name])
    return sheet.tallies[name]


def _path(sheet: Sheet, name: str) -> tuple[str, ...]:
    if name in sheet.counters:
        return ("counters", name)
    return ("extra", *numbers_among(sheet.extra)[name].path)


def _table_at(keys: dict[str, Any], path: list[str]) -> dict[str, Any]:
    for key in path:
        if not isinstance(keys.get(key), dict):
            keys[key] = {}
        keys = keys[key]
    return keys
