"""The Textual app: it hands keys to the router, and does what only a front can."""

import asyncio
import gc
import signal
from contextlib import suppress

from textual import events
from textual.app import SuspendNotSupported

from tablesession.commands import requests
from tablesession.model.log import Line
from tablesession.partyfile.editor import edit, needs_the_terminal
from tablesession.refusal import Refusal
from tablesession.session import Reply, Session
from tablesession.ui.colours import remember_theme
from tablesession.ui.play import keyboard
from tablesession.ui.play.screen import PlayScreen
from tablesession.ui.themed_app import ThemedApp

_SECONDS_BETWEEN_LOOKS = 0.25
_EDITING = "The party file is open in your editor. Each time that you save it, the edit arrives here."


class TableApp(ThemedApp):
    def __init__(self, session: Session, *, demo: bool = False) -> None:
        super().__init__()
        session.themes = tuple(sorted(self.available_themes))
        self._session = session
        self._demo = demo
        self._redraw_due = False

    def get_default_screen(self) -> PlayScreen:
        self.play = PlayScreen(self._session, self._carry_out)
        if self._demo:
            self.play.router.banner = [Line("This is the demo, so nothing is kept. The guard is on the way.")]
        return self.play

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
        if isinstance(event, events.Key | events.Paste) and self.screen is self.play:
            await keyboard.take(self.play, event)
            self._redraw_once()
        else:
            await super().on_event(event)

    def _redraw_once(self) -> None:
        """A lone key is answered in its own handler, and a burst of keys once, after the last."""
        if self._message_queue.empty():
            self._redraw()
        elif not self._redraw_due:
            self._redraw_due = True
            self.call_later(self._redraw)

    def _redraw(self) -> None:
        self._redraw_due = False
        self.play.redraw()

    def _look_for_an_edit(self) -> None:
        if self.play.router.notice_edit():
            self._redraw()

    def _carry_out(self, request: requests.Request) -> Reply:
        try:
            match request:
                case requests.Edit() if not needs_the_terminal():
                    edit(self._session.path)
                    return Reply(banner=[Line(_EDITING)])
                case requests.Edit():
                    self._edit()
                    return self._session.reread()
                case requests.SheetForm():
                    return Reply()
                case requests.Theme(name):
                    self.theme = name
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
                    edit(self._session.path)
                    return
                except Refusal as refusal:  # `suspend` gives the terminal back only on a clean exit
                    failure = refusal
        except SuspendNotSupported:
            raise Refusal(
                "This terminal cannot hand over to an editor. Edit the file in another window."
            ) from None
        raise failure
