"""The rows of the log, latest first. A click on one leads to the `fix` of its command."""

from collections.abc import Iterator
from functools import lru_cache

from tablesession.history.store import History
from tablesession.model.log import Line
from tablesession.refusal import Unusable
from tablesession.ui.clicks import Mend
from tablesession.ui.rows import MARKS, Row, Span, flow, plain, wrap
from tablesession.words.durations import time_of_day

_NO_STAMP = " " * len("00:00 ")
_HANG = 2
_BETWEEN_PARTS = " · "


def log_rows(history: History, width: int) -> Iterator[Row]:
    try:
        for step in history.latest_first(batch=16):
            click = Mend(step.id) if step.line else None
            for line in reversed(step.log):
                if _is_shown(line):
                    yield from reversed(_rows_of(line, width, click))
    except Unusable as damage:
        yield from reversed(_rows_of(Line(str(damage), "bad"), width, None))


def latest_adds_no_rows(history: History) -> bool:
    return history.just_logged is not None and not any(map(_is_shown, history.just_logged))


def _is_shown(line: Line) -> bool:
    """The track and the banner say whose go it is."""
    return line.tone != "go"


@lru_cache(maxsize=512)
def _rows_of(line: Line, width: int, click: Mend | None) -> list[Row]:
    text = line.text
    style: str = line.tone
    if line.tone in MARKS:
        text = f"{MARKS[line.tone]} {text}"
        style += " bold"
    room = width - len(_NO_STAMP)
    if line.moment is None:
        stamp = _NO_STAMP
        rows = _in_whole_parts(text, room)
    else:
        stamp = f"{time_of_day(line.moment)} "
        rows = wrap([Span(text)], room, hang=_HANG)
    stamped = []
    for row in rows:
        stamped.append([Span(stamp, "quiet", click), Span(plain(row), style, click)])
        stamp = _NO_STAMP
    return stamped


def _in_whole_parts(text: str, width: int) -> list[Row]:
    """In a list of rolls, a name stays on the row of its dice."""
    pieces = []
    for part in text.split(_BETWEEN_PARTS):
        pieces += wrap([Span(part)], width, hang=_HANG)
    return flow(pieces, width, _BETWEEN_PARTS)
