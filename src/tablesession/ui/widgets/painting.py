"""From rows to what Textual draws. Text goes in as segments, so a name is never read as markup."""

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.content import Content
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from tablesession.ui.clicks import Click
from tablesession.ui.rows import Row, fit, plain
from tablesession.ui.themed_app import palette_of


class Clicked(Message):
    def __init__(self, click: Click) -> None:
        super().__init__()
        self.click = click


def painted(widget: Widget, row: Row, y: int, width: int) -> Strip:
    """Row `y` of the widget's text, with whatever of it is selected marked."""
    palette = palette_of(widget)
    row = fit(row, width)
    segments = [Segment(span.text, palette[span.style]) for span in row if span.text]
    selection = widget.text_selection
    selected = selection.get_span(y) if selection else None
    if selected:
        text = Text.assemble(*((span.text, palette[span.style]) for span in row), end="")
        start, end = selected
        text.stylize(Style(reverse=True), start, len(plain(row)) if end == -1 else end)
        segments = list(text.render(widget.app.console))
    return Strip(Segment.simplify(segments), width)


def as_title(widget: Widget, row: Row) -> Content:
    palette = palette_of(widget)
    return Content.from_rich_text(Text.assemble(*((span.text, palette[span.style]) for span in row)))
