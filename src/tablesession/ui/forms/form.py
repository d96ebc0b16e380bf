"""What the forms share: rows with a note beside them, and keys that are taken at once and in order."""

from pathlib import Path

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.css.stylesheet import Stylesheet
from textual.widget import Widget
from textual.widgets import Button, Input, OptionList, Static

from tablesession.ui.forms.field import Field
from tablesession.ui.rows import Picture, Span, centred, joined
from tablesession.ui.widgets.pane import Pane
from tablesession.ui.widgets.prompt import Prompt
from tablesession.ui.widgets.quiet import Unscrolled
from tablesession.ui.widgets.styled_once import StyledOnce
from tablesession.words.text import clean, clean_lines, fold

_STYLESHEET = Path(__file__).with_name("forms.tcss")
ARMOUR_WAYS = {"descending": "lower is better", "ascending": "higher is better"}

_STEPS = {"tab": 1, "down": 1, "shift+tab": -1, "up": -1}
_PAGES = {"pagedown": 1, "pageup": -1}
_ENTER = ("enter", "ctrl+j")  # Enter typed during start-up arrives as the second


def load_the_stylesheet(stylesheet: Stylesheet) -> None:
    """`CSS_PATH` would have every other stylesheet read and applied again."""
    if not stylesheet.has_source(str(_STYLESHEET)):
        stylesheet.read(_STYLESHEET)
        stylesheet.parse()


class Note(Static, Unscrolled):
    """Text that is never read as markup."""

    def __init__(self, text: str = "", *, classes: str = "") -> None:
        super().__init__(Content(text), classes=classes)
        self._text = text

    def say(self, text: str, *, is_a_fault: bool = False) -> None:
        self.set_class(is_a_fault, "-fault")
        if is_a_fault:
            text = f"× {text}"
        if text != self._text:
            self._text = text
            self.update(Content(clean_lines(text)))


class PlainButton(Button, Unscrolled, inherit_css=False):
    """The stock one's stylesheet, with its variants and borders, takes a third of a frame to read."""


class Choices(OptionList):
    """A list in which the chosen row has a marker, so that it shows without colour too."""

    def __init__(self, rows: list[Content | None]) -> None:
        """None draws a line between rows."""
        self._rows = [row for row in rows if row is not None]
        self._typed = ""
        super().__init__(*rows, compact=True)
        self.highlighted = 0

    @property
    def chosen(self) -> int:
        return self.highlighted or 0

    def watch_highlighted(self, highlighted: int | None) -> None:
        for index, row in enumerate(self._rows):
            marker = "► " if index == highlighted else "  "
            self.replace_option_prompt_at_index(index, Content(marker) + row)
        super().watch_highlighted(highlighted)

    async def edit(self, event: events.Key) -> None:
        """Run the key's own binding, or go to the row that starts with what has been typed."""
        if bindings := self._bindings.key_to_bindings.get(event.key):
            self._typed = ""
            await self.run_action(bindings[0].action)
        elif event.character and event.is_printable:
            self._seek(event.character)

    def _seek(self, letter: str) -> None:
        """A letter that goes on no name starts afresh, so the same one again steps through its rows."""
        if fitting := self._rows_starting(self._typed + letter, first=self.chosen):
            self._typed += letter
        else:
            fitting = self._rows_starting(letter, first=self.chosen + 1)
            self._typed = letter
        if fitting:
            self.highlighted = fitting[0]

    def _rows_starting(self, text: str, first: int) -> list[int]:
        in_turn = [*range(first, len(self._rows)), *range(first)]
        return [index for index in in_turn if fold(self._rows[index].plain).startswith(fold(text))]


class Form(StyledOnce, inherit_bindings=False):
    """The app hands every key to `take`, because Textual's routing lets Enter overtake letters."""

    AUTO_FOCUS = ""

    def __init__(self, title: str, keys: dict[str, str]) -> None:
        super().__init__()
        load_the_stylesheet(self.app.stylesheet)
        self.card = VerticalScroll(id="card", can_focus=False)
        self.card.border_title = Content(clean(title))
        self._keys = keys

    def compose(self) -> ComposeResult:
        with self.card:
            yield from self.rows()
        yield Pane(self._draw_keys, id="keys")

    def _draw_keys(self, width: int, _height: int) -> Picture:
        hints = [[Span(key, "focus bold"), Span(f" {does}")] for key, does in self._keys.items()]
        return Picture([centred(joined(hints, Span("   ")), width)])

    def on_mount(self) -> None:
        self.go_to(self.controls()[0])

    def rows(self) -> ComposeResult:
        raise NotImplementedError

    def controls(self) -> list[Widget]:
        """In the order of Tab."""
        raise NotImplementedError

    def submit(self) -> None:
        raise NotImplementedError

    def cancel(self) -> None:
        raise NotImplementedError

    def changed(self) -> None:
        """A control may hold something else than it did."""

    def enter(self) -> None:
        if self.focused is self.controls()[-1]:
            self.submit()
        else:
            self.step(1)

    def paste(self, text: str) -> None:
        if isinstance(self.focused, Prompt):
            self.focused.write(text.strip())

    def step(self, direction: int) -> None:
        controls = self.controls()
        at = controls.index(self.focused) if self.focused in controls else -direction
        self.go_to(controls[(at + direction) % len(controls)])

    def go_to(self, control: Widget) -> None:
        """What a field holds is selected, so that typing replaces it."""
        self.set_focus(control)
        if isinstance(control, Input):
            control.select_all()

    async def take(self, event: events.Key | events.Paste) -> None:
        if self.focused is None:
            self.go_to(self.controls()[0])
        if isinstance(event, events.Paste):
            self.paste(event.text)
        else:
            await self.press(event)
        if self.is_active:
            self.changed()

    async def press(self, event: events.Key) -> None:
        key = event.key
        moves_in_a_list = isinstance(self.focused, Choices) and key in ("up", "down")
        presses_the_button = isinstance(self.focused, Button) and key == "space"
        if key == "ctrl+q":
            self.app.exit()
        elif key == "ctrl+c" and (text := self.get_selected_text()):
            self.app.copy_to_clipboard(text)
            self.clear_selection()
        elif key in ("escape", "ctrl+c"):
            self.cancel()
        elif key == "ctrl+s" or presses_the_button:
            self.submit()
        elif key in _ENTER:
            self.enter()
        elif key in _PAGES and self.card.max_scroll_y:
            self.card.scroll_relative(y=_PAGES[key] * self.card.size.height, animate=False)
        elif key in _STEPS and not moves_in_a_list:
            self.step(_STEPS[key])
        elif isinstance(self.focused, Prompt | Choices):
            await self.focused.edit(event)

    def on_descendant_focus(self) -> None:
        for field in self.query(Field):
            field.redraw()

    def on_button_pressed(self) -> None:
        if self.is_active:
            self.submit()
