"""A line's keystrokes, Tab and Enter in the app, and the same line through `run`."""

from collections import defaultdict
from contextlib import closing
from statistics import median

from benchmarks.bare import Bare
from benchmarks.blind_desk import BlindDesk
from benchmarks.timing import Timed, ms_of
from benchmarks.trials import staged
from tablesession import plain
from tablesession.session import Session
from tablesession.ui.app import TableApp

KEYSTROKE = "A keystroke"
TAB = "Tab"
ENTER = "Enter"
RUN = "Through `run --json`"
OTHER_KEY = "Any other key"

_MOST_KEYS = 60  # of a line's last; what comes before them is pasted
_OTHER_KEYS = ("space", "right", "left", "ctrl+z", "ctrl+y", "up", "pageup", "ctrl+p", "f1", "f2")


def bare_key():
    with BlindDesk(app=Bare()) as desk:
        return Timed(median(ms_of(desk.type, "x") for _ in range(50)))


def timed_lines(party, trials):
    """By kind of work, all that was timed."""
    times = defaultdict(list)
    with closing(Session(party, seed=1)) as session:
        with BlindDesk(app=TableApp(session)) as desk:
            for trial in trials:
                with staged(session, trial):
                    _in_the_app(desk, trial, times)
        for trial in trials:
            with staged(session, trial):
                times[RUN].append(Timed(ms_of(_run, session, trial), trial.line))
    return times


def timed_keys(party):
    with closing(Session(party, seed=1)) as session, BlindDesk(app=TableApp(session)) as desk:
        for key in _OTHER_KEYS:
            yield Timed(ms_of(desk.type, f"<{key}>"), key)
            desk.start_again("")


def _run(session, trial):
    replies = []
    status = plain.run(session, [trial.line], as_json=True, answer=replies.append, remark=replies.append)
    is_a_form = trial.line.startswith("edit")
    assert (status != 0) == (trial.is_refused or is_a_form), replies


def _in_the_app(desk, trial, times):
    line = trial.line
    typed = list(enumerate(line, start=1))[-_MOST_KEYS:]
    desk.start_again(line[: -len(typed)])
    for length, letter in typed:
        times[KEYSTROKE].append(Timed(ms_of(desk.type, letter), line[:length]))
    for length, letter in typed:
        if letter == " ":
            desk.start_again(line[:length])
            times[TAB].append(Timed(ms_of(desk.type, "<tab>"), line[:length]))
    desk.start_again(line)
    times[ENTER].append(Timed(ms_of(desk.type, "\n"), line))
    assert bool(desk.router.refusal) == trial.is_refused, line
    desk.start_again("")
