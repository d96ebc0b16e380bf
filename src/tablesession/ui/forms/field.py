"""A row of a form: a control, with its label before it and a note after it."""

from itertools import zip_longest

from textual.app import ComposeResult
from textual.widget import Widget

from tablesession.ui.rows import Picture, Row, Span, fit, wrap
from tablesession.ui.widgets.pane import Pane
from tablesession.words.text import clean_lines

_GAP = 2  # before the note


class Field(Pane):
    """It draws the label and the note itself, as a widget for each would take two frames more to open."""

    def __init__(self, label: str, control: Widget, *, classes: str = "") -> None:
        super().__init__(self._picture, classes=classes)
        self.control = control
        self._label = label
        self._note = Span("")

    def compose(self) -> ComposeResult:
        yield self.control

    def say(self, text: str, *, is_a_fault: bool = False) -> None:
        text = clean_lines(text)
        note = Span(f"× {text}", "bad") if is_a_fault else Span(text, "quiet")
        if note != self._note:
            self._note = note
            self._make_room()
            self.redraw()

    def on_resize(self) -> None:
        self._make_room()

    def _make_room(self) -> None:
        rows = len(self._note_rows(self.size.width)) if self.size else 1
        if rows > 1 or self.styles.min_height is not None:
            self.styles.min_height = rows

    @property
    def _note_starts_at(self) -> int:
        return self.control.styles.margin.left + self.control.outer_size.width + _GAP

    def _note_rows(self, width: int) -> list[Row]:
        rows = []
        for line in self._note.text.splitlines():
            rows += wrap([Span(line, self._note.style)], max(width - self._note_starts_at, 2))
        return rows

    def _picture(self, width: int, _height: int) -> Picture:
        is_current = self.screen.focused is self.control
        label = [Span(f" {self._label}", "focus bold" if is_current else "")]
        pairs = zip_longest([label], self._note_rows(width), fillvalue=list[Span]())
        return Picture([[*fit(left, self._note_starts_at), *note] for left, note in pairs])
