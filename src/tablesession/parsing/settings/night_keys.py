"""The keys of `[night]` and `[downtime]`."""

from typing import Any

from tablesession.model.nights import FULL, NOTHING
from tablesession.parsing.values import Reader, a_name, some_dice
from tablesession.words.text import fold


def _some_healing(value: Any) -> str:
    if _is_nothing(value):
        return NOTHING
    is_full = isinstance(value, str) and fold(value) in (FULL, "fully", "all")
    return FULL if is_full else some_dice(value)


def _a_meal(value: Any) -> str:
    return NOTHING if _is_nothing(value) else a_name(value)


def _is_nothing(value: Any) -> bool:
    if isinstance(value, str):
        return fold(value) in (NOTHING, "none", "no", "off", "false", "")
    return value is False


NIGHT_KEYS: dict[str, Reader[Any]] = {"eat": _a_meal, "eat_if_counted": a_name, "heal": _some_healing}
DOWNTIME_KEYS: dict[str, Reader[Any]] = {"heal": _some_healing}
