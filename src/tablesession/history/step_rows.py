"""The rows of steps: writing one, reading it back, and setting it aside when it leaves the story.

A fix rewrites rows where they stand, so the story is always the steps up to the cursor, in order. The rows
that it displaced are set aside under its number, and each undo or redo of it exchanges the two versions.
"""

from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection, DatabaseError
from typing import Any

from tablesession.history.database import LOST, STEP_COLUMNS, Damaged, explained, one_row, pack, unpack
from tablesession.history.diff import Change
from tablesession.history.played import Entered, Face, Played, Retold
from tablesession.model.log import Line, Step
from tablesession.refusal import Refusal

TOLD = "id, played_at, line, with_dice, log"  # the columns that make a Step

_BATCH = 500
_GONE = "Lost to damage; `tablesession recover` cannot bring it back."

_PUT = "REPLACE INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
_SET_ASIDE = f"INSERT INTO set_aside SELECT {STEP_COLUMNS}, ?, ? FROM steps WHERE id = ?"


def selected(db: Connection, columns: str, numbers: range) -> list[Any]:
    query = f"SELECT {columns} FROM steps WHERE id >= ? AND id < ? ORDER BY id"
    return one_for_each(numbers, db.execute(query, (numbers.start, numbers.stop)).fetchall())


def one_for_each(numbers: range, found: list[Any]) -> list[Any]:
    if len(found) != len(numbers):
        raise DatabaseError("a step is missing")
    return found


def batches(numbers: range) -> list[range]:
    """Few enough at a time that a reader never holds the writer up, and that damage slows only one batch."""
    return [numbers[start : start + _BATCH] for start in range(0, len(numbers), _BATCH)]


def batch_of(number: int) -> range:
    start = number - number % _BATCH
    return range(start, start + _BATCH)


def step(row: Sequence[Any], *, undone: bool) -> Step:
    number, played_at, line, with_dice, log = row
    if log == LOST:
        return lost_step(number, _GONE, undone=undone)
    for_the_gm = [each for each in unpack(log, list[Line]) if each.tone != "public"]
    return Step(number, played_at, line, with_dice, for_the_gm, undone)


def lost_step(number: int, remedy: str, *, undone: bool) -> Step:
    return Step(number, 0, "", "", [Line(remedy, "quiet")], undone, lost=True)


def last_step(db: Connection, path: Path, cursor: int) -> int:
    """Steps that wait for redo on a bad page are out of reach."""
    with suppress(Damaged), explained(path):
        (last,) = one_row(db, "SELECT max(id) FROM steps")
        return max(cursor, last or 0)
    return cursor


def put(db: Connection, played: Played, log: Sequence[Line]) -> None:
    entered = played.entered
    told = played.id, played.played_at, entered.line, entered.with_dice, pack(log), pack(played.changes)
    dice = pack(entered.dice) if entered.dice else None
    db.execute(_PUT, (*told, entered.selected, entered.selected_name, dice, entered.edition))


def replayable(db: Connection, cursor: int, edition: int, most: int) -> list[Played]:
    """A fix is passed over, as its work is in the rows before it; so is the gap left by `fix N none`."""
    query = """
        SELECT id, played_at, line, with_dice, changes, selected, selected_name, dice, edition
        FROM steps
        WHERE id <= ? AND NOT EXISTS (SELECT 1 FROM set_aside WHERE fix = steps.id)
        ORDER BY id DESC
    """
    found: list[Played] = []
    with closing(db.execute(query, [cursor])) as latest_first:
        for number, played_at, line, with_dice, changes, selected, name, dice, its_edition in latest_first:
            if its_edition != edition or len(found) == most or changes == LOST:
                break
            if not line:
                continue
            faces = unpack(dice, list[Face]) if dice else ()
            entered = Entered(line, with_dice, selected, name, faces, edition)
            found.append(Played(number, played_at, entered, unpack(changes, list[Change])))
    return found


def set_aside_after(db: Connection, cursor: int) -> None:
    """Make room for a new step. Those that waited for redo are kept, but only to be found."""
    db.execute(f"INSERT INTO set_aside SELECT {STEP_COLUMNS}, NULL, FALSE FROM steps WHERE id > ?", [cursor])
    db.execute("DELETE FROM steps WHERE id > ?", [cursor])
    db.execute("DELETE FROM set_aside WHERE fix > ? AND is_copy", [cursor])
    db.execute("UPDATE set_aside SET fix = NULL WHERE fix > ?", [cursor])


def rewrite(db: Connection, fix: int, retold: Sequence[Retold]) -> None:
    """The first of these takes the place of the slip."""
    for each in retold:
        is_copy = each is not retold[0]
        db.execute(_SET_ASIDE, (fix, is_copy, each.played.id))
        put(db, each.played, each.log)


def crossing(db: Connection, number: int) -> list[Change]:
    """The changes of a step that is being undone or redone. A fix also gives way to the other story."""
    query = f"SELECT {STEP_COLUMNS}, is_copy FROM set_aside WHERE fix = ?"
    other_story = db.execute(query, [number]).fetchall()
    db.execute("DELETE FROM set_aside WHERE fix = ?", [number])
    for *row, is_copy in other_story:
        db.execute(_SET_ASIDE, (number, is_copy, row[0]))
        db.execute(_PUT, row)
    (packed,) = one_row(db, "SELECT changes FROM steps WHERE id = ?", number)
    if packed == LOST:
        raise Refusal("That goes past a damaged step, which `tablesession recover` cannot bring back.")
    return unpack(packed, list[Change])
