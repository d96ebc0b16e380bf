"""What a fix will do, or has done, in words."""

from collections import Counter
from collections.abc import Sequence

from tablesession.model.log import Line
from tablesession.model.table import Table
from tablesession.refusal import Refusal
from tablesession.session.fix.one_command import Replayed
from tablesession.session.fix.replay import Replay
from tablesession.views.changes import differences
from tablesession.words.english import counted, listing

_MOST_TOLD = 12  # differences
_NO_DIFFERENCE = "The table stays as it is"


def outlook(now: Table, replay: Replay) -> str:
    """A preview's new dice are not those that Enter will roll, so with any it gives no numbers."""
    if replay.left:
        return f"Playing {counted(len(replay.rewound.story) - 1, 'later command')} again…"
    new_dice = _new_dice(replay.mended)
    if replay.misfit and new_dice:
        return "Rolls new dice, and is refused if a later command then no longer fits"
    if replay.misfit:
        raise Refusal(replay.misfit)
    table = replay.mended[-1].table
    if not new_dice:
        return _differences(now, table)
    subjects = listing(each.subject for each in differences(now, table))
    return f"Rolls {new_dice} anew, which may change {subjects or 'the table'}"


def banner(before: Table, replay: Replay) -> list[Line]:
    first = replay.mended[0].entered
    told = f"Mended: {first.with_dice}, in place of " if first.line else "Taken out: "
    lines = [Line(told + replay.rewound.slip.with_dice), Line(_differences(before, replay.mended[-1].table))]
    if new_dice := _new_dice(replay.mended):
        lines.append(Line(f"Rolled anew: {new_dice}", "quiet"))
    return lines


def _differences(old: Table, new: Table) -> str:
    told = [str(each) for each in differences(old, new)]
    if len(told) > _MOST_TOLD:
        told[_MOST_TOLD:] = [f"and {len(told) - _MOST_TOLD} more"]
    return "; ".join(told) or _NO_DIFFERENCE


def _new_dice(mended: Sequence[Replayed]) -> str:
    counts: Counter[int] = Counter()
    for each in mended:
        counts.update(purpose.sides for purpose in each.new_dice)
    return listing(f"{count}d{sides}" for sides, count in counts.items())
