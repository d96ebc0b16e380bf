"""One widget that fills the screen, and repaints only the rows that changed.

A frame is drawn whole from the table, so panes cannot fall out of step, and no key waits for a layout.
"""

from collections.abc import Iterator

from rich.segment import Segment
from textual.app import App
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tablesession.ui.colours import LANTERN, Palette, remembered_theme
from tablesession.ui.rows import Row, fit


class Canvas(Widget):
    DEFAULT_CSS = "Canvas { width: 1fr; height: 1fr; }"
    ALLOW_SELECT = False

    def __init__(self, app: "CanvasApp") -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._owner = app
        self._strips: list[Strip] = []
        self._drawn_for: object = None

    def _draw(self) -> list[int]:
        """Returns the rows that changed."""
        (width, height), palette = self.size, self._owner.palette
        if self._drawn_for != (width, height, id(palette)):
            self._drawn_for = width, height, id(palette)
            self.rows, self._strips = [], [Strip.blank(width)] * height
        old, new = self.rows, self._owner.draw(width, height)[:height]
        self.rows = [*new, *[[]] * (height - len(new))]
        changed = [
            y for y, row in enumerate(self.rows) if y >= len(old) or (row is not old[y] and row != old[y])
        ]
        for y in changed:
            segments = [
                Segment(span.text, palette[span.style]) for span in fit(self.rows[y], width) if span.text
            ]
            self._strips[y] = Strip(Segment.simplify(segments), width)
        return changed

    def repaint(self) -> None:
        if self.size and (changed := self._draw()):
            self.refresh(*(Region(0, y, self.size.width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._drawn_for != (*self.size, id(self._owner.palette)):
            self._draw()
        return [strip.crop(crop.x, crop.right) for strip in self._strips[crop.y : crop.bottom]]


class CanvasApp(App[None], inherit_bindings=False):
    """An app that is one canvas, in the remembered theme."""

    ENABLE_COMMAND_PALETTE = False
    AUTO_FOCUS = None

    def __init__(self) -> None:
        super().__init__()
        self.register_theme(LANTERN)
        chosen = remembered_theme()
        self.wear(chosen if chosen in self.available_themes else LANTERN.name)
        self.canvas = Canvas(self)

    def wear(self, theme: str) -> None:
        self.theme = theme
        self.palette = Palette(self.get_css_variables(), coloured=not self.no_color)

    def compose(self) -> Iterator[Widget]:
        yield self.canvas

    def draw(self, width: int, height: int) -> list[Row]:
        raise NotImplementedError
