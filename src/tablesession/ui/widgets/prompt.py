"""The line being typed: Textual's `Input`, made to answer within the key's own frame."""

import unicodedata

from rich.segment import Segment
from textual import events
from textual.geometry import Size
from textual.reactive import reactive
from textual.strip import Strip
from textual.widgets import Input
from textual.widgets.input import Selection

from tablesession.commands import interpreter
from tablesession.commands.keys import EDITING_BY_PRESS
from tablesession.ui.themed_app import palette_of
from tablesession.words.text import clean


def _is_a_control(text: str) -> bool:
    """Joiners and no-break spaces are text, though Python does not call them printable."""
    return unicodedata.category(text[0]) == "Cc"


class Prompt(Input, inherit_css=False):
    DEFAULT_CSS = "Prompt { overflow: hidden hidden; }"

    virtual_size = reactive(Size(0, 0))  # the stock one asks for a layout at every letter

    def __init__(self) -> None:
        super().__init__(id="prompt", select_on_focus=False, validate_on=())  # validating restyles it
        self.cursor_blink = False

    @property
    def before_the_cursor(self) -> str:
        return self.value[: self.cursor_position]

    def set(self, text: str) -> None:
        self.replace(text, 0, len(self.value))

    def write(self, text: str) -> None:
        """Put text in the place of whatever is selected, or at the cursor."""
        most = 2 * interpreter.LONGEST_LINE  # so that a long paste is refused, and not cut
        room = max(most - len(self.value), 0)
        safe = "".join(" " if letter.isspace() else clean(letter) for letter in text[:room])
        self.replace(safe, *sorted(self.selection))

    async def edit(self, event: events.Key) -> None:
        """Run the key's own binding, or type its character."""
        bindings = self._bindings.key_to_bindings.get(event.key)
        if event.key in EDITING_BY_PRESS:
            await self.run_action(EDITING_BY_PRESS[event.key].action)
        elif bindings:
            await self.run_action(bindings[0].action)
        elif event.character and not _is_a_control(event.character):
            self.write(event.character)

    def render_line(self, y: int) -> Strip:
        """It is three segments, for which the stock one lays out a whole text."""
        palette = palette_of(self)
        text = f"{self.value or self.placeholder} "
        start, end = sorted(self.selection)
        if self.screen.focused is not self:
            ink = mark = "bar"
        elif start == end:
            end += 1
            ink, mark = "bold bar", "focus reverse"
        else:
            ink, mark = "bold bar", "reverse"
        if not self.value:
            ink = "quiet bar"
        segments = [
            Segment(text[:start], palette[ink]),
            Segment(text[start:end], palette[mark]),
            Segment(text[end:], palette[ink]),
        ]
        left = self.scroll_offset.x
        return Strip(filter(None, segments)).crop_extend(left, left + self.size.width, palette["bar"])

    def _watch_selection(self, selection: Selection) -> None:
        """Scrolling waits for a later frame, so it is asked for only when the text overflows."""
        if not self.size:
            return  # a form fills its fields before they are laid out
        if self.scroll_x or self.content_width > self.size.width:
            super()._watch_selection(selection)
        else:
            self.app.cursor_position = self.cursor_screen_offset
