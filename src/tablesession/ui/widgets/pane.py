"""A pane that draws itself to fit its size, and repaints only the rows that changed."""

from collections.abc import Callable

from textual import events
from textual.geometry import Region, Size
from textual.selection import Selection
from textual.strip import Strip

from tablesession.ui.rows import Picture, Row, click_at, plain
from tablesession.ui.widgets.painting import Clicked, as_title, painted
from tablesession.ui.widgets.quiet import Quiet, Unscrolled

Draw = Callable[[int, int], Picture]  # for a width and a height


class Pane(Quiet, Unscrolled):
    def __init__(self, draw: Draw, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.picture = Picture([])
        self._draw = draw
        self._drawn_for: object = None
        self._width = 0  # kept, as Textual looks a size up anew each time
        self._strips: dict[int, tuple[object, Strip]] = {}
        self._titled_in = ""  # a theme

    def redraw(self) -> None:
        """Show the state as it now is. A pane out of sight is drawn when it comes back."""
        width, height = size = self.size if self.display else Size(0, 0)
        if not width or not height:
            self._drawn_for = self._kept = None
            return
        old = self.picture
        self._take_picture(size)
        changed = [y for y in range(height) if _row(old, y) != _row(self.picture, y)]
        if changed:
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def _take_picture(self, size: Size) -> None:
        old = self.picture
        theme = self.app.theme
        self._drawn_for = size, theme
        self._width = size.width
        self.picture = self._draw(*size)
        if self._titled_in != theme:
            self._titled_in = theme
            old = Picture([])
        if self.picture.title != old.title:
            self._border_title = as_title(self, self.picture.title) or None
            self._refresh_border(-1)
        if self.picture.foot != old.foot:
            self._border_subtitle = as_title(self, self.picture.foot) or None
            self._refresh_border(size.height)

    def _refresh_border(self, y: int) -> None:
        """Setting `border_title` would repaint the whole pane for the sake of this one row."""
        self.refresh(Region(-self.gutter.left, y, self.outer_size.width, 1))

    def before_rendering(self) -> None:
        size = self.size
        if size and self._drawn_for != (size, self.app.theme):
            self._take_picture(size)

    def render_line(self, y: int) -> Strip:
        """A row that has not changed is kept, as a new border has every row asked for again."""
        row = _row(self.picture, y)
        wanted = row, self._drawn_for, self.text_selection
        if y not in self._strips or self._strips[y][0] != wanted:
            self._strips[y] = wanted, painted(self, row, y, self._width)
        return self._for_the_mouse(self._strips[y][1], y)

    def get_selection(self, selection: Selection) -> tuple[str, str]:
        return selection.extract("\n".join(map(plain, self.picture.rows))), "\n"

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is None:
            click = click_at(self.picture.title, 0)
        else:
            click = click_at(_row(self.picture, offset.y), offset.x)
        if click and not self.screen.selections:
            self.post_message(Clicked(click))


def _row(picture: Picture, y: int) -> Row:
    return picture.rows[y] if y < len(picture.rows) else []
