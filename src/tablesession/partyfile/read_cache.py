"""What the parts of a party file were read as, so that a save or an edit reads only those that changed."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from tablesession.parsing.values import Problems

T = TypeVar("T")

_MOST_KEPT = 20_000  # a few versions of the largest file

readings: dict[Hashable, tuple[Any, Problems]] = {}


def cached_read(key: Hashable, read: Callable[[Problems], T], problems: Problems) -> T:
    """`key` has to hold all that `read` looks at. Its problems are told again each time."""
    if key not in readings:
        if len(readings) >= _MOST_KEPT:
            readings.clear()
        found = Problems()
        readings[key] = read(found), found
    result: T
    result, found = readings[key]
    problems.extend(found)
    return result


def read_once(
    read: Callable[[dict[str, Any], str, Problems], T], keys: dict[str, Any], place: str, problems: Problems
) -> T:
    """One entry. Unlike `==`, `repr` tells 1 from true, and one order of keys from another."""
    try:
        written = repr(keys)
    except (RecursionError, ValueError):  # nested too deep, or a huge number: reading it says so
        return read(keys, place, problems)
    return cached_read((read, place, written), lambda found: read(keys, place, found), problems)
