"""The log of many days, made short: each day is named, and long quiet stretches are told in a line."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from tablesession.model.calendar import calendar_of
from tablesession.model.log import Line
from tablesession.model.table import Table
from tablesession.words.durations import DAY
from tablesession.words.english import counted

_MOST_QUIET_LINES = 8
_QUIET_LINES_KEPT = 2  # the last check, and the meal that says what is left


def shortened(table: Table, lines: Sequence[Line], start: int) -> list[Line]:
    """`start` is the moment at which the days began."""
    calendar = calendar_of(table.settings.clock)
    told = []
    today = start // DAY
    for line in _without_quiet_stretches(lines):
        if line.moment is None or line.moment // DAY == today:
            told.append(line)
            continue
        today = line.moment // DAY
        told.append(replace(line, text=f"{calendar.day(line.moment)}. {line.text}"))
    return told


def _is_routine(line: Line) -> bool:
    return line.tone == "quiet" and line.moment is not None


def _without_quiet_stretches(lines: Sequence[Line]) -> Iterator[Line]:
    for is_routine, group in groupby(lines, _is_routine):
        stretch = list(group)
        if is_routine and len(stretch) > _MOST_QUIET_LINES:
            left_out = counted(len(stretch) - _QUIET_LINES_KEPT, "line")
            yield Line(f"All is quiet ({left_out} of checks and meals left out)", "quiet")
            stretch = stretch[-_QUIET_LINES_KEPT:]
        yield from stretch
