"""The keys of `[wandering]`."""

from typing import Any

from tablesession.parsing.time_values import (
    a_fixed_time,
    a_written_chance,
)
from tablesession.parsing.values import Reader, a_list, a_text

WANDERING_KEYS: dict[str, Reader[Any]] = {
    "every": a_fixed_time,
    "resting": a_fixed_time,
    "chance": a_written_chance,
    "table": a_list(a_text),
}
