"""Widgets that cost a frame next to nothing while they do not change.

Textual asks every widget in the box around a frame's changes for its lines, and working out a widget's
styles takes longer than drawing a row does.
"""

from collections.abc import Sequence
from typing import Self

from textual.filter import LineFilter
from textual.geometry import Region, Size
from textual.reactive import reactive
from textual.strip import Strip
from textual.widget import Widget


class Unscrolled(Widget):
    """With no scrollbars to make room for, a new size needs no second layout."""

    virtual_size = reactive(Size(0, 0), repaint=False)


class Box(Unscrolled):
    """A container that its children cover, so it has nothing of its own to draw."""

    def render_lines(self, crop: Region) -> list[Strip]:
        return [Strip.blank(crop.width)] * crop.height


class Backdrop(Unscrolled):
    """A container whose children may leave a gap, which takes the screen's colour."""

    def render_lines(self, crop: Region) -> list[Strip]:
        return [Strip.blank(crop.width, self.visual_style.rich_style)] * crop.height


class Quiet(Widget):
    """It keeps its lines until it is refreshed."""

    _kept: list[Strip] | None = None
    _is_drawing = False
    _is_all_stale = False

    def refresh(
        self, *regions: Region, repaint: bool = True, layout: bool = False, recompose: bool = False
    ) -> Self:
        is_asked_already = self._repaint_required and self._is_all_stale and self._kept is None
        if is_asked_already and not layout and not recompose:
            return self  # a new theme asks once for each style that it changes
        self._kept = None
        self._is_all_stale = repaint and not regions
        return super().refresh(*regions, repaint=repaint, layout=layout, recompose=recompose)

    def get_line_filters(self) -> Sequence[LineFilter]:
        """The stock filter turns named colours into the theme's, and the palette has done that already."""
        return super().get_line_filters() if self.app.no_color else ()

    def before_rendering(self) -> None:
        """A last chance to catch up with a new size or theme."""

    def _for_the_mouse(self, strip: Strip, y: int) -> Strip:
        """Selecting asks for a line outside a frame, and needs its offsets. They would slow the frame."""
        return strip if self._is_drawing else strip.apply_offsets(0, y)

    def render_lines(self, crop: Region) -> list[Strip]:
        whole = self.outer_size
        if not self._kept or (self._kept[0].cell_length, len(self._kept)) != whole:
            self.before_rendering()
            self._is_drawing = True
            self._kept = super().render_lines(whole.region)
            self._is_drawing = False
        strips = self._kept[crop.y : crop.bottom]
        if crop.width == whole.width:
            return strips
        return [strip.crop(crop.x, crop.right) for strip in strips]
