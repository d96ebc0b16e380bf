"""Making the remains of a history whole. Each way changes them in place, and returns what it has to tell."""

from collections.abc import Iterable
from itertools import count, takewhile

from msgspec import Struct
from msgspec.structs import replace

from tablesession.history.database import LOST, pack, unpack
from tablesession.history.diff import Change
from tablesession.history.step_rows import batch_of
from tablesession.history.table_changes import across
from tablesession.model.log import Step
from tablesession.model.table import Table
from tablesession.recovery.remains import AsideRow, GameRow, Remains, StepRow
from tablesession.words.english import counted


class Copy(Struct, frozen=True):
    day: str
    remains: Remains

    @property
    def game(self) -> GameRow:
        assert self.remains.game  # a copy is sound
        return self.remains.game


def is_another_game(opening: StepRow | Step | None, copy: Copy) -> bool:
    """`opening` is a game's step 0, which nothing rewrites."""
    began = opening.played_at if opening else 0
    copy_began = copy.remains.steps[0].played_at
    is_known_of_both = began and copy_began  # an earlier recovery may have found it lost
    return bool(is_known_of_both) and began != copy_began


def bring_in_what_may_differ(remains: Remains, copy: Copy) -> None:
    """A batch may stay in its file if both have it alike, or if only one of them has any of it."""
    alike = {batch for batch, intact in remains.intact.items() if intact.is_as_copied}
    remains.bring_in(batch for batch in remains.intact.keys() - alike if batch.start <= copy.remains.last)
    known = {*remains.steps, *(row.step.id for row in remains.aside)}
    copy.remains.bring_in(set(map(batch_of, known)) - alike)


def rebuild_around_its_table(remains: Remains, copy: Copy | None) -> list[str]:
    assert remains.game
    told = ["Kept: the table, just as you left it."]
    if copy is None:
        return told
    written_since = remains.game.revision - copy.game.revision
    only_played_on = written_since == remains.game.cursor - copy.game.cursor
    last = max(remains.game.cursor, remains.last)
    sure_to = copy.game.cursor if only_played_on else _last_in_common(remains, copy)
    if written_since == 0:
        last = sure_to = copy.remains.last
    filled = _fill(remains, copy, last=min(last, _fork(remains, copy) - 1), sure_to=sure_to)
    if filled:
        told.append(f"Kept: {counted(filled, 'step')} from the copy of {copy.day}.")
    return told


def rebuild_from_the_copy(remains: Remains, copy: Copy) -> list[str]:
    """From the copy's table back to where the two stories part, and on through the steps that can be read."""
    shared = min(copy.game.cursor, _fork(remains, copy) - 1)
    for each in (remains, copy.remains):
        each.bring_in(batch for batch in each.intact if batch[-1] > shared)
    abandoned = [copy.remains.steps[number] for number in range(copy.game.cursor, shared, -1)]
    if any(step.changes == LOST for step in abandoned):
        remains.steps.clear()
        remains.intact.clear()
        return rebuild_from_the_copy(remains, copy)
    rows = (remains.steps.get(number, StepRow(number)) for number in count(shared + 1))
    later = list(takewhile(lambda step: step.changes != LOST, rows))
    table = unpack(copy.game.state, Table)
    table = across(table, _changes(abandoned, copy.remains), backwards=True)
    table = across(table, _changes(later, remains), backwards=False)
    cursor = shared + len(later)
    remains.game = GameRow(cursor, copy.game.revision + len(later), pack(table))

    beyond = sum(1 for number in remains.steps if number > cursor)
    _set_aside_after(remains, cursor)
    _fill(remains, copy, last=shared, sure_to=shared)
    if not later or remains.party is None:
        remains.party = copy.remains.party  # so that what was edited or saved since then arrives again
    if later:
        told = [
            f"Kept: the table, from the copy of {copy.day} and the {counted(len(later), 'step')} after it.",
            "Not kept: anything played after those, or which of them had been undone. Check the log's end.",
        ]
    else:
        told = [
            f"Kept: the table and the log as they were in the copy of {copy.day}.",
            "Not kept: anything played after that copy, unless it was saved in the party file.",
        ]
    if beyond:
        told.append(f"`find` still shows {counted(beyond, 'later step')}, which the table lacks.")
    return told


def rebuild_with_a_new_table(remains: Remains, begun: Remains) -> list[str]:
    """The old log leads up to the new table, but `undo` cannot cross into it."""
    assert begun.game
    remains.bring_in(remains.intact)
    cursor = remains.last + 1
    remains.steps = {number: _log_only(step) for number, step in remains.steps.items()}
    remains.steps[cursor] = _log_only(replace(begun.steps[0], id=cursor))
    remains.game = replace(begun.game, cursor=cursor, revision=cursor + 1)
    remains.party = begun.party
    remains.is_old = False
    return [
        "Kept: the table as it is in the party file.",
        "Not kept: anything played since that file was saved, as the table was unreadable and had no copy.",
    ]


def mark_gaps(remains: Remains) -> list[str]:
    assert remains.game
    cursor = remains.game.cursor
    for number in remains.outside_the_intact(max(cursor, remains.last)):
        remains.steps.setdefault(number, StepRow(number))
    _close_half_kept_fixes(remains)
    standing = [step for step in remains.steps.values() if 0 < step.id <= cursor]
    untold = sum(1 for step in standing if step.log == LOST)
    reach = cursor - max((step.id for step in standing if step.changes == LOST), default=0)
    told = []
    if cursor > untold:
        told.append(f"Kept: the log of {counted(cursor - untold, 'step')}.")
    if untold:
        told.append(f"Not kept: the log of {counted(untold, 'step')}.")
    if reach < cursor:
        told.append(f"Not kept: `undo` further back than {counted(reach, 'step')}.")
    return told


def _close_half_kept_fixes(remains: Remains) -> None:
    """Undoing a fix puts back the rows that it displaced, so it cannot be undone without them."""
    with_their_slip = {row.fix for row in remains.aside if not row.is_copy}
    for step in remains.steps.values():
        if _is_a_fix(step) and step.id not in with_their_slip:
            remains.steps[step.id] = _log_only(step)


def _is_a_fix(step: StepRow) -> bool:
    return step.line.lower().startswith("fix ") and step.log != LOST and not unpack(step.log, list)


def _changes(steps: Iterable[StepRow], story: Remains) -> list[list[Change]]:
    """A fix is passed over, as its work is in the rows before it."""
    fixes = {row.fix for row in story.aside}
    played = [step for step in steps if step.id not in fixes and not _is_a_fix(step)]
    return [unpack(step.changes, list[Change]) for step in played]


def _log_only(step: StepRow) -> StepRow:
    return replace(step, changes=LOST, edition=None)


def _is_whole(step: StepRow) -> bool:
    return LOST not in (step.log, step.changes)


def _fork(remains: Remains, copy: Copy) -> int:
    """The first step of the copy that is known to have left the story, or the one after its last."""
    left = {(row.step.id, row.step.played_at) for row in set(remains.aside) - set(copy.remains.aside)}
    for number, copied in sorted(copy.remains.steps.items()):
        if batch_of(number) in remains.intact:
            continue
        step = remains.steps.get(number, StepRow(number))
        can_be_compared = _is_whole(step) and _is_whole(copied)
        has_left = step != copied if can_be_compared else (number, copied.played_at) in left
        if has_left:
            return number
    return copy.remains.last + 1


def _last_in_common(remains: Remains, copy: Copy) -> int:
    common = (number for number, step in remains.steps.items() if copy.remains.steps.get(number) == step)
    alike = (batch[-1] for batch, intact in remains.intact.items() if intact.is_as_copied)
    return max([0, *common, *alike])


def _fill(remains: Remains, copy: Copy, *, last: int, sure_to: int) -> int:
    """Returns how many steps were taken from the copy. One that may have been played over is not for undo."""
    filled = _take_intact(remains, copy, last=min(last, sure_to))
    missing = list(remains.outside_the_intact(last))
    copy.remains.bring_in(set(map(batch_of, missing)))
    for number in missing:
        copied = copy.remains.steps[number]
        if _is_whole(remains.steps.get(number, StepRow(number))) or copied.log == LOST:
            continue
        remains.steps[number] = copied if number <= sure_to else _log_only(copied)
        filled += 1
    known = {(row.step.id, row.step.played_at) for row in remains.aside}
    for row in copy.remains.aside:
        still_belongs = row.fix is None or row.fix <= min(last, sure_to)
        if still_belongs and (row.step.id, row.step.played_at) not in known:
            remains.aside.append(row)
    remains.replaced += copy.remains.replaced
    return filled


def _take_intact(remains: Remains, copy: Copy, *, last: int) -> int:
    """The batches of which only the copy has anything. Returns how many steps they tell of."""
    only_copied = copy.remains.intact.keys() - remains.intact.keys()
    taken = {batch: copy.remains.intact[batch] for batch in only_copied if batch[-1] <= last}
    looked_at = {number: step for number, step in copy.remains.steps.items() if batch_of(number) in taken}
    remains.intact |= taken
    remains.steps |= looked_at
    return sum(map(len, taken)) - sum(1 for step in looked_at.values() if step.log == LOST)


def _set_aside_after(remains: Remains, cursor: int) -> None:
    for number in [number for number in remains.steps if number > cursor]:
        remains.aside.append(AsideRow(remains.steps.pop(number), fix=None, is_copy=False))
    remains.aside = [row for row in remains.aside if row.fix is None or row.fix <= cursor]
