"""The evenings of a game: the runs of steps between breaks of six hours."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, pairwise

from msgspec import Struct, json

from tablesession.history.database import Damaged, explained
from tablesession.history.step_rows import batches
from tablesession.history.story import Story
from tablesession.model.log import Line, Step

_BREAK = 6 * 3600
_LOGS = json.Decoder(list[list[Line]])


class Evening(Struct):
    number: int
    began: float | None  # unknown where damage has taken all that it told
    steps: range


def evenings(story: Story) -> list[Evening]:
    """A sitting with nothing to tell, such as a `fix` on the morning after, goes with the one before."""
    found: list[Evening] = []
    for start, stop in pairwise([0, *_after_breaks(story), story.cursor + 1]):
        sitting = range(start, stop)
        began = next((step.played_at for step in map(story.step, sitting) if _is_told(step)), None)
        if began is None and found:
            found[-1].steps = range(found[-1].steps.start, stop)
        else:
            found.append(Evening(len(found) + 1, began, sitting))
    return found


def last_evening(story: Story) -> list[Evening]:
    """Editing the party file between games makes no evening of play."""
    found = evenings(story)
    for evening in reversed(found):
        if any(story.step(number).line for number in evening.steps):
            return [evening]
    return found[-1:]


def _after_breaks(story: Story) -> Iterator[int]:
    before = 0
    for batch in batches(range(story.cursor + 1)):
        for number, time in zip(batch, story.times_played(batch), strict=True):
            if before and time - before > _BREAK:
                yield number
            before = time or before


def _is_told(step: Step) -> bool:
    return not step.lost and any(line.moment is not None and line.tone != "go" for line in step.log)


def logs_of(story: Story, evening: Evening) -> Iterator[list[Line] | Step]:
    """Each step's log, with its public lines. A step that is lost stands in the place of its log."""
    return chain.from_iterable(_logs_in(story, batch) for batch in batches(evening.steps))


def _logs_in(story: Story, batch: range) -> Sequence[list[Line] | Step]:
    with suppress(Damaged):
        return _decoded(story, batch)
    return [_log_or_loss(story, number) for number in batch]


def _log_or_loss(story: Story, number: int) -> list[Line] | Step:
    with suppress(Damaged):
        return _decoded(story, range(number, number + 1))[0]
    return story.step(number)


def _decoded(story: Story, numbers: range) -> list[list[Line]]:
    with explained(story.path):
        return _LOGS.decode(b"[%b]" % b",".join(story.logs_as_json(numbers)))
