"""Every command's keystrokes, Tab and Enter in the app, and the same line through `run`."""

import asyncio
from collections import defaultdict
from contextlib import closing
from statistics import median

from benchmarks.bare import Bare
from benchmarks.timing import Timed, ms_of
from benchmarks.trials import staged, trials
from tablesession import plain
from tablesession.session import Session
from tablesession.ui.app import TableApp
from tests.desk import Desk

_TERMINAL = (120, 40)


class _BlindDesk(Desk):
    """It draws as the app does, but does not read the screen back, which is no work of the app's."""

    text = ""

    async def _settle(self):
        """The tests' way of waiting sends a message to every widget, which would be timed too."""
        for _ in range(2):
            await self._until_idle()
            self.app.screen._on_timer_update()

    async def _until_idle(self):
        while True:
            for _ in range(3):
                await asyncio.sleep(0)
            if not any(node.message_queue_size for node in (self.app, *self.app._registry)):
                return


def bare_key():
    with _BlindDesk(app=Bare(), size=_TERMINAL) as desk:
        return Timed(median(ms_of(desk.type, "x") for _ in range(50)))


def every_command(party):
    """By kind of work, all that was timed."""
    times = defaultdict(list)
    with closing(Session(party, seed=1)) as session:
        for trial in trials():
            with staged(session, trial):
                times["Through `run --json`"].append(Timed(ms_of(_run, session, trial.line), trial.line))
        with _BlindDesk(app=TableApp(session), size=_TERMINAL) as desk:
            for trial in trials():
                with staged(session, trial):
                    _in_the_app(desk, trial.line, times)
    return times


def _run(session, line):
    replies = []
    status = plain.run(session, [line], as_json=True, answer=replies.append, remark=replies.append)
    assert status == 0 or line.startswith("edit"), replies  # plain text has no forms


def _in_the_app(desk, line, times):
    _start_again(desk, "")
    for length, letter in enumerate(line, start=1):
        times["A keystroke"].append(Timed(ms_of(desk.type, letter), line[:length]))
    for length, letter in enumerate(line, start=1):
        if letter == " ":
            _start_again(desk, line[:length])
            times["Tab"].append(Timed(ms_of(desk.type, "<tab>"), line[:length]))
    _start_again(desk, line)
    times["Enter"].append(Timed(ms_of(desk.type, "\n"), line))
    assert not desk.router.refusal, line
    if not desk.app.play.is_active:
        desk.type("<escape>")


def _start_again(desk, text):
    """Esc closes a menu or a page, and then clears the line."""
    desk.type(f"<escape><escape>{text}")
    assert desk.line == text, desk.line
