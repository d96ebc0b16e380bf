"""What `find` shows: the entries of the log that hold a text."""

from collections.abc import Iterable
from typing import get_args

from tablesession.model.calendar import Calendar
from tablesession.model.log import Line, Step, Tone
from tablesession.views.entries import Entry, entries, loss
from tablesession.words.text import fold

_MOST_FOUND = 100
_EVERY_TONE = frozenset(get_args(Tone))


def search(latest_first: Iterable[Step], text: str, calendar: Calendar) -> list[Line]:
    wanted = fold(text)
    found = []
    lost = []
    for step in latest_first:
        if step.lost:
            lost.append(step)
        for entry in reversed(entries([step.log], _EVERY_TONE)):
            if wanted in fold(entry.text):
                found.append(_dated(entry, calendar, undone=step.undone))
        if len(found) > _MOST_FOUND:
            found[_MOST_FOUND:] = [Line("There are older ones too; add more words to find them.", "quiet")]
            break
    found = found or [Line("Nothing in the log holds that.", "quiet")]
    if lost:
        found.insert(0, Line(loss(lost), "bad"))
    return found


def _dated(entry: Entry, calendar: Calendar, *, undone: bool) -> Line:
    whole_minute = entry.moment - entry.moment % 60
    when = calendar.day_and_time(whole_minute)
    if undone:
        return Line(f"{when}  (undone) {entry.text}", "quiet")
    return Line(f"{when}  {entry.text}", entry.tone)
