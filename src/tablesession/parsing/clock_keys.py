"""The keys of `[clock]`."""

from typing import Any

from tablesession.parsing.time_values import (
    a_fixed_time_without,
    a_time_of_day,
)
from tablesession.parsing.values import Reader

CLOCK_KEYS: dict[str, Reader[Any]] = {
    "start": a_time_of_day,
    "round": a_fixed_time_without("rounds", "turns"),
    "turn": a_fixed_time_without("turns"),
}
