"""The rows of the log, latest first."""

from collections.abc import Iterator
from functools import lru_cache

from tablesession.history.store import History
from tablesession.model.log import Line
from tablesession.refusal import Unusable
from tablesession.ui.rows import MARKS, Row, Span, wrap
from tablesession.words.durations import time_of_day

_NO_STAMP = " " * len("00:00 ")


def log_rows(history: History, width: int) -> Iterator[Row]:
    try:
        for step in history.latest_first(batch=16):
            for line in reversed(step.log):
                yield from reversed(_rows_of(line, width))
    except Unusable as damage:
        yield from reversed(_rows_of(Line(str(damage), "bad"), width))


@lru_cache(maxsize=512)
def _rows_of(line: Line, width: int) -> list[Row]:
    stamp = _NO_STAMP if line.moment is None else f"{time_of_day(line.moment)} "
    if line.tone in MARKS:
        text = Span(f"{MARKS[line.tone]} {line.text}", f"{line.tone} bold")
    else:
        text = Span(line.text, line.tone)
    return wrap([Span(stamp, "quiet"), text], width, hang=8)
