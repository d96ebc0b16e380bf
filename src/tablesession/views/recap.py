"""An evening of the log as Markdown, by game day. A step that is lost stands in the place of its log."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import cache
from itertools import groupby
from typing import Any, get_args

from tablesession.model.calendar import Calendar
from tablesession.model.log import Line, Step, Tone
from tablesession.views.entries import Entry, entries, loss
from tablesession.words.durations import DAY, MINUTE, time_of_day

_MARKDOWN_SIGNS = "\\`*_[]<>#|~&$"  # the backslash first, as the others add more of it
_NEVER_STORED = "\ud800"
_LEADS = {"note": "*Note:* ", "alert": "**!** "}
_FOR_THE_GM = frozenset(get_args(Tone)) - {"go", "public"}

Logs = Iterable[list[Line] | Step]


def title(name: str) -> str:
    return f"# {_literal(name)}"


def heading(evening: int, began: float) -> str:
    return f"\n## Evening {evening}, {datetime.fromtimestamp(began):%Y-%m-%d}"


def for_the_gm(logs: Logs, calendar: Calendar) -> list[str]:
    lines = []
    for are_lost, run in _runs(logs):
        if are_lost:
            lines.append(f"\n> {loss(list(run))}")
        else:
            lines += _by_day(entries(run, _FOR_THE_GM), calendar)
    return lines


def for_the_players(logs: Logs, calendar: Calendar) -> list[str]:
    """Only the lines that were written for them."""
    told = []
    is_whole = True
    for are_lost, run in _runs(logs):
        if are_lost:
            is_whole = False
        else:
            told += entries(run, {"public"})
    lines = _by_day(_without_last_falls(told), calendar) or ["\nThere is nothing to tell."]
    return lines if is_whole else [*lines, "\n> Part of this evening could not be read."]


def _without_last_falls(told: Sequence[Entry]) -> list[Entry]:
    """A fall that ended in death the same day is told once, as the death."""
    kept = []
    deaths = set()
    for entry in reversed(told):
        name, _, verb = entry.text.rpartition(" ")
        who_and_day = (name, entry.moment // DAY)
        if verb == "died":
            deaths.add(who_and_day)
        if verb == "fell" and who_and_day in deaths:
            deaths.remove(who_and_day)
        else:
            kept.append(entry)
    return kept[::-1]


def _runs(logs: Logs) -> Iterator[tuple[bool, Iterator[Any]]]:
    """Each is of logs, or else of lost steps, and says whether it is of those."""
    for kind, run in groupby(logs, type):
        yield kind is Step, run


def _by_day(told: Sequence[Entry], calendar: Calendar) -> list[str]:
    # A long text is escaped many times quicker than its parts are.
    texts = _literal(_NEVER_STORED.join([entry.text for entry in told])).split(_NEVER_STORED)
    lines = []
    day = moment = None
    for entry, text in zip(told, texts, strict=False):
        if entry.moment != moment:
            moment = entry.moment
            time = _time_of_day(moment % DAY // MINUTE)
            if moment // DAY != day:
                day = moment // DAY
                lines.append(f"\n### {_literal(calendar.day_and_moon(moment))}\n")
        lines.append(f"- **{time}** {_LEADS.get(entry.tone, '')}{text}")
    return lines


@cache
def _time_of_day(minute: int) -> str:
    return time_of_day(minute * MINUTE)


def _literal(text: str) -> str:
    """Text that Markdown shows as it was typed."""
    for sign in _MARKDOWN_SIGNS:
        if sign in text:
            text = text.replace(sign, f"\\{sign}")
    return text
