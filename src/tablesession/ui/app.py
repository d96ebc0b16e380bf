"""The Textual app: it hands keys to the router, and does what only a front can."""

import asyncio
import gc
import signal
from contextlib import suppress

from textual import events
from textual.app import SuspendNotSupported
from textual.geometry import Offset

from tablesession.commands import requests
from tablesession.model.log import Line
from tablesession.partyfile.editor import edit, needs_the_terminal
from tablesession.refusal import Refusal
from tablesession.session import Reply, Session
from tablesession.ui.canvas import CanvasApp
from tablesession.ui.colours import remember_theme
from tablesession.ui.router import Router
from tablesession.ui.rows import Row, creature_at
from tablesession.ui.screen import Screen
from tablesession.words.text import clean

_WHEEL_ROWS = 3
_SECONDS_BETWEEN_LOOKS = 0.25
_EDITING = "The party file is open in your editor. Each time that you save it, the edit arrives here."


class TableApp(CanvasApp):
    def __init__(self, session: Session, *, demo: bool = False) -> None:
        super().__init__()
        session.themes = tuple(sorted(self.available_themes))
        self.router = Router(session, self._carry_out)
        if demo:
            self.router.banner = [Line("This is the demo, so nothing is kept. The guard is on the way.")]
        self._view = Screen(self.router, clean(session.path.stem), coloured=not self.no_color)
        self._repaint_due = False

    def draw(self, width: int, height: int) -> list[Row]:
        rows = self._view.draw(width, height)
        self.cursor_position = Offset(*self._view.cursor)
        return rows

    def on_ready(self) -> None:
        gc.freeze()
        gc.enable()
        self.set_interval(_SECONDS_BETWEEN_LOOKS, self._look_for_an_edit)
        # Closing the window is a way to quit too, and must leave no lock or demo file behind.
        for name in ("SIGTERM", "SIGHUP"):
            with suppress(AttributeError, RuntimeError):  # on Windows, or off the main thread
                asyncio.get_running_loop().add_signal_handler(getattr(signal, name), self.exit)

    async def on_event(self, event: events.Event) -> None:
        """Keys are taken here because Textual's own routing lets Enter and Backspace overtake letters."""
        if isinstance(event, events.Key):
            if event.key.startswith("alt+") and event.is_printable:  # Esc, then quickly a letter
                self.router.press("escape")
            self.router.press(event.key.removeprefix("alt+"), event.character)
        elif isinstance(event, events.Paste):
            self.router.paste(event.text)
        elif isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
            self.router.scroll(_WHEEL_ROWS if isinstance(event, events.MouseScrollDown) else -_WHEEL_ROWS)
        elif isinstance(event, events.MouseDown):
            row = self.canvas.rows[event.screen_y] if 0 <= event.screen_y < len(self.canvas.rows) else []
            self.router.selected = creature_at(row, event.screen_x) or self.router.selected
        else:
            await super().on_event(event)
            return
        if not self._repaint_due:  # once for a burst of keys
            self._repaint_due = True
            self.call_later(self._repaint)

    def _look_for_an_edit(self) -> None:
        if self.router.notice_edit():
            self._repaint()

    def _repaint(self) -> None:
        self._repaint_due = False
        self.canvas.repaint()

    def _carry_out(self, request: requests.Request) -> Reply:
        try:
            match request:
                case requests.Edit() if not needs_the_terminal():
                    edit(self.router.session.path)
                    return Reply(banner=[Line(_EDITING)])
                case requests.Edit():
                    self._edit()
                    return self.router.session.reread()
                case requests.Theme(name):
                    self.wear(name)
                    remember_theme(name)
                    return Reply(banner=[Line(f"Theme: {name}")])
        except OSError as error:
            return Reply(banner=[Line(f"The theme cannot be remembered: {error.strerror}.", "mixed")])
        except Refusal as refusal:
            return Reply(banner=[Line(str(refusal), "bad")])
        self.exit()
        return Reply()

    def _edit(self) -> None:
        try:
            with self.suspend():
                try:
                    edit(self.router.session.path)
                    return
                except Refusal as refusal:  # `suspend` gives the terminal back only on a clean exit
                    failure = refusal
        except SuspendNotSupported:
            raise Refusal(
                "This terminal cannot hand over to an editor. Edit the file in another window."
            ) from None
        raise failure
