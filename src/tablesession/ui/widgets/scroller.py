"""A pane that scrolls through more rows than are worth making, so it reads only as far as it is scrolled."""

from collections.abc import Callable, Iterator
from itertools import islice

from textual import events
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.selection import Selection
from textual.strip import Strip

from tablesession.ui.rows import Row, click_at, plain
from tablesession.ui.widgets.painting import Clicked, painted
from tablesession.ui.widgets.quiet import Quiet

_UNREAD_ROWS = 60  # what the scrollbar allows for rows not yet read; it is fixed so that no layout runs

Rows = Callable[[int], Iterator[Row]]  # for a width


class Scroller(ScrollView, Quiet, can_focus=False):
    """With `from_the_end`, the rows come last first, and it rests at the bottom."""

    def __init__(self, rows: Rows, *, id: str, from_the_end: bool = False) -> None:
        super().__init__(id=id)
        self._make_rows = rows
        self._from_the_end = from_the_end
        self._rows: list[Row] = []
        self._unread: Iterator[Row] | None = None
        self._read_for = Size(0, 0)

    @property
    def away(self) -> int:
        """How many rows it is scrolled from where it rests."""
        y = round(self.scroll_y)
        return max(self.virtual_size.height - self.size.height - y, 0) if self._from_the_end else y

    def reload(self) -> None:
        shown = self._in_view() if self._read_for == self.size else None
        self._read_for = self.size
        self._rows = []
        self._unread = self._make_rows(max(self.size.width - self.styles.scrollbar_size_vertical, 12))
        self._show(away=0)
        if shown != self._in_view():
            self.refresh(self.size.region)

    def _in_view(self) -> list[Row]:
        top = round(self.scroll_y)
        return [self._row_at(y) for y in range(top, top + self._read_for.height)]

    def scroll_by(self, rows: int) -> None:
        self._show(max(self.away + (-rows if self._from_the_end else rows), 0))

    def _show(self, away: int) -> None:
        room = self.size.height
        self._read_as_far_as(away + room + 1)
        height = max(len(self._rows), room)
        if self._unread:
            height += _UNREAD_ROWS
        away = min(away, height - room)
        y = height - room - away if self._from_the_end else away
        self.virtual_size = Size(0, height)
        if y != self.scroll_y:
            self.set_scroll(None, y)
            self.scroll_target_y = y
            self.vertical_scrollbar.position = y
            self.refresh()

    def _read_as_far_as(self, count: int) -> None:
        if self._unread and len(self._rows) < count:
            self._rows += islice(self._unread, count - len(self._rows))
            if len(self._rows) < count:
                self._unread = None

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        if self._unread and self.away + self.size.height >= len(self._rows):
            self._show(self.away)

    def _row_at(self, y: int) -> Row:
        if self._from_the_end:
            is_short = len(self._rows) < self._read_for.height
            last = len(self._rows) if is_short else self.virtual_size.height
            y = last - 1 - y
        return self._rows[y] if 0 <= y < len(self._rows) else []

    def before_rendering(self) -> None:
        if self.size != self._read_for:
            self.reload()

    def render_line(self, y: int) -> Strip:
        y += round(self.scroll_y)
        return self._for_the_mouse(painted(self, self._row_at(y), y, self._read_for.width), y)

    def get_selection(self, selection: Selection) -> tuple[str, str]:
        lines = [plain(self._row_at(y)) for y in range(self.virtual_size.height)]
        return selection.extract("\n".join(lines)), "\n"

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is None or self.screen.selections:
            return
        if click := click_at(self._row_at(offset.y + round(self.scroll_y)), offset.x):
            self.post_message(Clicked(click))
