"""The keys of `[night]` and `[downtime]`."""

from typing import Any

from tablesession.parsing.values import Reader, a_name, a_text, some_dice
from tablesession.words.text import fold


def _some_healing(value: Any) -> str:
    return "full" if fold(a_text(value)) == "full" else some_dice(value)


NIGHT_KEYS: dict[str, Reader[Any]] = {"eat": a_name, "heal": _some_healing}
DOWNTIME_KEYS: dict[str, Reader[Any]] = {"heal": _some_healing}
