"""The Textual app: it hands keys to the router, and does what only a front can."""

import asyncio
import gc
import signal
from contextlib import suppress
from typing import TYPE_CHECKING, cast

from textual import events
from textual.app import SuspendNotSupported
from textual.screen import Screen
from textual.widget import AwaitMount

from tablesession.commands import requests
from tablesession.model.log import Line
from tablesession.partyfile import editor
from tablesession.refusal import Refusal
from tablesession.session import Reply, Session
from tablesession.ui.colours import remember_theme
from tablesession.ui.idle import IdleWork
from tablesession.ui.play import keyboard
from tablesession.ui.play.screen import PlayScreen
from tablesession.ui.themed_app import ThemedApp

if TYPE_CHECKING:
    from tablesession.ui.forms.form import Form

_SECONDS_BETWEEN_LOOKS = 0.25
_EDITING = "The party file is open in your editor. Each time that you save it, the edit arrives here."
_DEMO = "This is the demo, so nothing is kept. The guard is on the way."
_AFTER_THE_DEMO = "That was the demo. `tablesession` alone starts your own party."


class TableApp(ThemedApp):
    play: PlayScreen

    def __init__(self, session: Session | None, *, demo: bool = False) -> None:
        """With no session, a subclass gives the first screen and calls `begin_play`."""
        super().__init__()
        self.idle_work = IdleWork(self)
        self._is_playing = False
        self._redraw_due = False
        self._arriving: list[AwaitMount] = []
        if session:
            self._take_up(session, demo=demo)

    def _take_up(self, session: Session, *, demo: bool) -> None:
        session.themes = tuple(sorted(self.available_themes))
        self._session = session
        self._demo = demo
        self._is_playing = True

    def get_default_screen(self) -> Screen[None]:
        return self._new_play_screen()

    def _new_play_screen(self) -> PlayScreen:
        self.play = PlayScreen(self._session, self._carry_out)
        if self._demo:
            self.play.router.banner = [Line(_DEMO)]
        return self.play

    def begin_play(self, session: Session, *, demo: bool = False) -> None:
        self._take_up(session, demo=demo)
        self.show(self._new_play_screen())
        self._watch_the_game()

    def farewell(self) -> str:
        if not self._is_playing:
            return ""
        return _AFTER_THE_DEMO if self._demo else self._session.farewell()

    def _watch_the_game(self) -> None:
        self.set_interval(_SECONDS_BETWEEN_LOOKS, self._look_for_an_edit)
        self.call_after_refresh(self._finish_starting)

    def _finish_starting(self) -> None:
        """What the first frame did without. The suggestions load the commands."""
        from tablesession.session.recent import remember_campaign

        self.play.router.is_ready = True
        self._redraw()
        if not self._demo:
            remember_campaign(self._session.path)
        self.idle_work.begin()

    def on_ready(self) -> None:
        if self._is_playing:
            self._watch_the_game()
        else:
            gc.enable()
        # Closing the window is a way to quit too, and must leave no lock or demo file behind.
        for name in ("SIGTERM", "SIGHUP"):
            with suppress(AttributeError, RuntimeError):  # on Windows, or off the main thread
                asyncio.get_running_loop().add_signal_handler(getattr(signal, name), self.exit)

    async def on_event(self, event: events.Event) -> None:
        """Keys are taken here because Textual's own routing lets Enter and Backspace overtake letters."""
        if not isinstance(event, keyboard.TAKEN):
            await super().on_event(event)
            return
        self.idle_work.notice_a_key()
        while self._arriving:  # keys that were typed ahead wait for the screen that they are meant for
            await self._arriving.pop(0)
        screen = self.screen
        if isinstance(screen, PlayScreen):
            await keyboard.take(screen, event)
            self._redraw_once()
        elif isinstance(event, events.Key | events.Paste):
            await cast("Form", screen).take(event)
        else:
            await super().on_event(event)

    def show(self, screen: Screen[None]) -> None:
        self._arriving.append(self.push_screen(screen))

    def close_form(self) -> None:
        self.pop_screen()
        if self._is_playing:
            self._redraw()

    def open_sheet_form(self, creature: int | None, *, one_of_many: bool = False) -> None:
        from tablesession.ui.forms.sheet_form import SheetForm

        play = self._play_and_save if one_of_many else self._play_for_a_form
        who = None if creature is None else self._session.table.by_id[creature]
        self.show(SheetForm(self._session, who, play, self.close_form, one_of_many=one_of_many))

    def _play_for_a_form(self, line: str) -> str:
        """Why the line was refused, if it was."""
        router = self.play.router
        router.run(line)
        why = " ".join(told.text for told in router.refusal)
        router.refusal = ()
        return why

    def _play_and_save(self, line: str) -> str:
        """A party that is being made goes into its file as it grows. The play screen tells how that went."""
        why = self._play_for_a_form(line)
        if not why:
            self.play.router.run("save")
        return why

    def _redraw_once(self) -> None:
        """A lone key is answered in its own handler, and a burst of keys once, after the last."""
        if self._message_queue.empty():
            self._redraw()
        elif not self._redraw_due:
            self._redraw_due = True
            self.call_later(self._redraw)

    def _redraw(self) -> None:
        """Beneath a form there is no need, as closing it redraws."""
        self._redraw_due = False
        if self.play.is_active:
            self.play.redraw()

    def _look_for_an_edit(self) -> None:
        """An edit waits while a form is open, so that the sheet cannot change beneath it."""
        if self.play.is_active and self.play.router.notice_edit():
            self._redraw()

    def _carry_out(self, request: requests.Request) -> Reply:
        try:
            match request:
                case requests.Edit() if not editor.needs_the_terminal():
                    editor.edit(self._session.path)
                    return Reply(banner=[Line(_EDITING)])
                case requests.Edit():
                    self._edit()
                    return self._session.reread()
                case requests.SheetForm(creature):
                    self.open_sheet_form(creature)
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
                    editor.edit(self._session.path)
                    return
                except Refusal as refusal:  # `suspend` gives the terminal back only on a clean exit
                    failure = refusal
        except SuspendNotSupported:
            raise Refusal(
                "This terminal cannot hand over to an editor. Edit the file in another window."
            ) from None
        raise failure
