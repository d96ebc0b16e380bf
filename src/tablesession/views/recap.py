"""Looking back through the log: a search, and a Markdown recap by evening and game time."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime

from msgspec import Struct

from tablesession.model.calendar import Calendar
from tablesession.model.log import Line, Step, Tone
from tablesession.words.durations import DAY, time_of_day
from tablesession.words.english import counted
from tablesession.words.text import fold

_BETWEEN_EVENINGS = 6 * 3600
_MOST_FOUND = 100
_MARKDOWN_SIGN = re.compile(r"[\\`*_\[\]<>#|~&$]")
_LEADS = {"note": "*Note:* ", "alert": "**!** "}


class _Entry(Struct):
    """A line that has a moment, with the lines that go on from it joined on."""

    text: str
    tone: Tone
    moment: int
    undone: bool = False


def _entries(log: Sequence[Line]) -> list[_Entry]:
    entries = []
    for line in log:
        if line.moment is not None:
            entries.append(_Entry(line.text, line.tone, line.moment))
        elif entries:
            entries[-1].text += f" · {line.text}"
    return entries


def search(latest_first: Iterable[Step], text: str, calendar: Calendar) -> list[Line]:
    """The entries that hold the text, latest first."""
    found: list[Line] = []
    lost: list[Step] = []
    for entry in _holding(_readable(latest_first, lost), text):
        if len(found) == _MOST_FOUND:
            found.append(Line("There are older ones too; add more words to find them.", "quiet"))
            break
        whole_minute = entry.moment - entry.moment % 60
        when = calendar.day_and_time(whole_minute)
        if entry.undone:
            found.append(Line(f"{when}  (undone) {entry.text}", "quiet"))
        else:
            found.append(Line(f"{when}  {entry.text}", entry.tone))
    found = found or [Line("Nothing in the log holds that.", "quiet")]
    if lost:
        found.insert(0, Line(_loss(lost), "bad"))
    return found


def _readable(steps: Iterable[Step], lost: list[Step]) -> Iterator[Step]:
    """The others are added to `lost` as they are met."""
    for step in steps:
        if step.lost:
            lost.append(step)
        else:
            yield step


def _loss(lost: Sequence[Step]) -> str:
    return f"{counted(len(lost), 'step')} could not be read. {lost[0].log[0].text}"


def _holding(latest_first: Iterable[Step], text: str) -> Iterator[_Entry]:
    wanted = fold(text)
    for step in latest_first:
        for entry in reversed(_entries(step.log)):
            if wanted in fold(entry.text):
                entry.undone = step.undone
                yield entry


def recap(
    title: str, steps: Iterable[Step], calendar: Calendar, *, last: bool = False, players: bool = False
) -> Iterator[str]:
    """`last` keeps only the latest evening, and `players` only the lines that were written for them."""
    yield f"# {_literal(title)}"
    evenings = list(enumerate(_evenings(steps), 1))
    if last:
        # Editing the party file between games makes no evening of play.
        of_play = [(number, evening) for number, evening in evenings if any(step.line for step in evening)]
        evenings = (of_play or evenings)[-1:]
    for number, evening in evenings:
        played = next((step.played_at for step in evening if _is_told(step)), None)
        if played is not None:
            yield f"\n## Evening {number}, {datetime.fromtimestamp(played):%Y-%m-%d}"
        if not players:
            yield from _days(evening, calendar, _for_the_gm)
            continue
        readable = [step for step in evening if not step.lost]
        yield from list(_days(readable, calendar, _for_the_players)) or ["\nThere is nothing to tell."]
        if len(readable) < len(evening):
            yield "\n> Part of this evening could not be read."


def _for_the_gm(step: Step) -> list[_Entry]:
    return [entry for entry in _entries(step.log) if entry.tone != "go"]


def _for_the_players(step: Step) -> list[_Entry]:
    return _entries(step.public)


def _is_told(step: Step) -> bool:
    return not step.lost and any(line.moment is not None and line.tone != "go" for line in step.log)


def _evenings(steps: Iterable[Step]) -> list[list[Step]]:
    """An evening ends with a break of six hours."""
    evenings: list[list[Step]] = [[]]
    last_played = None
    for step in steps:
        if _is_told(step):
            if last_played is not None and step.played_at - last_played > _BETWEEN_EVENINGS:
                evenings.append([])
            last_played = step.played_at
        evenings[-1].append(step)
    return evenings


def _days(steps: Iterable[Step], calendar: Calendar, told: Callable[[Step], list[_Entry]]) -> Iterator[str]:
    last_day = None
    lost: list[Step] = []
    for step in _readable(steps, lost):
        yield from _gap(lost)
        for entry in told(step):
            day = entry.moment // DAY
            if day != last_day:
                last_day = day
                yield f"\n### {_literal(calendar.day_and_moon(entry.moment))}\n"
            yield _bullet(entry)
    yield from _gap(lost)


def _gap(lost: list[Step]) -> Iterator[str]:
    """Tells of the steps that were just passed over, and forgets them."""
    if lost:
        yield f"\n> {_loss(lost)}\n"
        lost.clear()


def _bullet(entry: _Entry) -> str:
    lead = _LEADS.get(entry.tone, "")
    return f"- **{time_of_day(entry.moment)}** {lead}{_literal(entry.text)}"


def _literal(text: str) -> str:
    """Text that Markdown shows as it was typed."""
    return _MARKDOWN_SIGN.sub(lambda sign: f"\\{sign[0]}", text)
