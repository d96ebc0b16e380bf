"""The whole numbers among a sheet's notes, which count as its counters do."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from tablesession.words.whole_numbers import whole_number, written_like

_LONGEST_NUMBER = 20  # in characters, so that prose is passed over quickly


class NotedNumber(NamedTuple):
    path: tuple[str, ...]  # its key, after those of the tables around it
    number: int


def numbers_among(notes: dict[str, Any]) -> dict[str, NotedNumber]:
    """By name. One within a table, as in `purse = { gp = 14 }`, is `purse.gp` only if `gp` is unclear."""
    found = list(_walk(notes, ()))
    if all(len(noted.path) == 1 for noted in found):
        return {noted.path[0]: noted for noted in found}
    uses = Counter(noted.path[-1] for noted in found)
    named = {}
    for noted in found:
        key = noted.path[-1]
        is_clear = uses[key] == 1 and not key.isdigit()
        named[key if is_clear else ".".join(noted.path)] = noted
    return named


def plain_numbers(notes: dict[str, Any]) -> dict[str, int]:
    """As `numbers_among`, less their places. Every count asks this, and most notes are just numbers."""
    if all(type(note) is int for note in notes.values()):
        return notes
    return {name: noted.number for name, noted in numbers_among(notes).items()}


def _walk(notes: dict[str, Any], path: tuple[str, ...]) -> Iterator[NotedNumber]:
    for key, note in notes.items():
        is_prose = isinstance(note, str) and len(note) > _LONGEST_NUMBER
        if isinstance(note, dict):
            yield from _walk(note, (*path, key))
        elif not is_prose and (number := whole_number(note)) is not None:
            yield NotedNumber((*path, key), number)


def with_number(notes: dict[str, Any], path: tuple[str, ...], number: int) -> dict[str, Any]:
    key = path[0]
    if len(path) > 1:
        return notes | {key: with_number(notes[key], path[1:], number)}
    return notes | {key: written_like(notes[key], number)}
