"""Looking back through the log: a search, and a Markdown recap by evening and game time."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import islice

from tablesession.model.log import Line, Step
from tablesession.words.durations import DAY, day_and_time, time_of_day
from tablesession.words.text import fold

_BETWEEN_EVENINGS = 6 * 3600
_MOST_FOUND = 100


def _entries(log: Sequence[Line]) -> Iterator[Line]:
    """Each line that has a moment, with the lines that go on from it joined on."""
    starts = [index for index, line in enumerate(log) if line.moment is not None]
    for start, end in zip(starts, [*starts[1:], len(log)], strict=False):
        yield Line(" · ".join(line.text for line in log[start:end]), log[start].tone, log[start].moment)


def search(latest_first: Iterable[Step], text: str) -> list[Line]:
    """The entries that hold the text, latest first."""
    every = (entry for step in latest_first for entry in reversed(list(_entries(step.log))))
    hits = islice((entry for entry in every if fold(text) in fold(entry.text)), _MOST_FOUND + 1)
    found = [Line(f"{day_and_time((hit.moment or 0) // 60 * 60)}  {hit.text}", hit.tone) for hit in hits]
    if len(found) > _MOST_FOUND:
        found[-1] = Line("There are older ones too; add more words to find them.", "quiet")
    return found or [Line("Nothing in the log holds that.", "quiet")]


def _literal(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>#|~&$]", r"\\\g<0>", text)


def recap(title: str, steps: Iterable[Step]) -> Iterator[str]:
    """An evening ends with a break of six hours."""
    yield f"# {_literal(title)}"
    evening, last_played, day = 0, None, None
    for step in steps:
        told = [entry for entry in _entries(step.log) if entry.tone != "go"]
        if told and (last_played is None or step.played_at - last_played > _BETWEEN_EVENINGS):
            evening, day = evening + 1, None
            yield f"\n## Evening {evening}, {datetime.fromtimestamp(step.played_at):%Y-%m-%d}"
        last_played = step.played_at if told else last_played
        for entry in told:
            moment = entry.moment or 0
            if moment // DAY != day:
                day = moment // DAY
                yield f"\n### Day {day + 1}\n"
            lead = {"note": "*Note:* ", "alert": "**!** "}.get(entry.tone, "")
            yield f"- **{time_of_day(moment)}** {lead}{_literal(entry.text)}"
