"""Caching what is worked out from a value that is too large to compare, such as the table."""

from collections.abc import Callable
from functools import lru_cache, partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

Large = TypeVar("Large")
Result = TypeVar("Result")
Others = ParamSpec("Others")

_MOST_HELD = 8  # each command of a line reads against its own table, and trials leave others
_MOST_RESULTS = 1024  # for each


class _Same:
    """Equal only where it holds the very same object."""

    def __init__(self, held: Any) -> None:
        self.held = held

    def __hash__(self) -> int:
        return id(self.held)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.held is self.held


def remembered(
    work: Callable[Concatenate[Large, Others], Result],
) -> Callable[Concatenate[Large, Others], Result]:
    """As `lru_cache`, where the first argument is frozen and is known by its identity."""

    @lru_cache(maxsize=_MOST_HELD)
    def cache_for(same: _Same) -> Callable[..., Result]:
        return lru_cache(maxsize=_MOST_RESULTS)(partial(work, same.held))

    @wraps(work)
    def recall(large: Large, /, *others: Others.args, **named: Others.kwargs) -> Result:
        return cache_for(_Same(large))(*others, **named)

    return recall
