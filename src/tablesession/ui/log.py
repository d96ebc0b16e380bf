"""The log pane. It reads from the history only as far back as it is scrolled."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from tablesession.history.store import History
from tablesession.model.log import Line
from tablesession.refusal import Unusable
from tablesession.ui.rows import MARKS, Frame, Row, Span, wrap
from tablesession.words.durations import time_of_day


@lru_cache(maxsize=512)
def _rows_of(line: Line, width: int) -> list[Row]:
    stamp = " " * 6 if line.moment is None else f"{time_of_day(line.moment)} "
    mark = "▸" if line.tone == "go" else MARKS.get(line.tone)
    text = Span(f"{mark} {line.text}" if mark else line.text, line.tone + " bold" * (line.tone in MARKS))
    return wrap([Span(stamp, "quiet"), text], width, hang=8)


class LogPane:
    def __init__(self, history: History) -> None:
        self.scrolled = 0  # rows up from the end
        self.height = 1
        self._history = history
        self._read_for: tuple[int, int] | None = None
        self._rows: list[Row] = []  # latest first
        self._older: Iterator[Row] = iter(())

    def _read(self, width: int) -> Iterator[Row]:
        try:
            for step in self._history.latest_first(batch=16):
                for line in reversed(step.log):
                    yield from reversed(_rows_of(line, width))
        except Unusable as damage:
            yield from reversed(_rows_of(Line(str(damage), "bad"), width))

    def scroll(self, rows: int) -> None:
        self.scrolled = max(0, self.scrolled + rows)

    def draw(self, width: int, height: int) -> list[Row]:
        self.height = room = height - 2
        if self._read_for != (self._history.revision, width):
            self._read_for = self._history.revision, width
            self._rows, self._older = [], self._read(width - 4)
        self._rows += islice(self._older, max(self.scrolled + room - len(self._rows), 0))
        self.scrolled = min(self.scrolled, max(len(self._rows) - room, 0))
        foot = [Span(f"↓ {self.scrolled} newer: PgDn", "alert")] if self.scrolled else []
        rows = self._rows[self.scrolled : self.scrolled + room][::-1]
        return Frame([Span("Log", "bold")], foot=foot).around(rows, width, height)
