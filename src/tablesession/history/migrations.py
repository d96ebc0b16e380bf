"""Bringing a history of format 1 up to today's format. What becomes of one state is in `parsing/upgrades.py`.

The new history is built in a draft, which takes the old one's place only when it is whole and a copy
of the old one is on disk. A kill at any moment therefore leaves a whole game, in one format or the other.
"""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path
from typing import Any

from msgspec import convert

from tablesession.history import database
from tablesession.history.database import LOST, Damaged, explained, one_row, pack, unpack
from tablesession.history.diff import Change, applied, changes_between
from tablesession.history.gained_gear import GainedGear, has_gear_notes
from tablesession.history.placing import drafted, keep_aside
from tablesession.history.step_rows import last_step
from tablesession.model.table import Table
from tablesession.parsing.upgrades import Data, upgrade_state
from tablesession.refusal import Unusable

_PROGRESS_EVERY = 2000  # steps; a shorter game is done before a line could be read

_INSERT_STEP = "INSERT INTO steps (id, played_at, line, with_dice, log, changes) VALUES (?, ?, ?, ?, ?, ?)"

Row = tuple[Any, ...]


def migrate(path: Path) -> list[str]:
    """Upgrade an old history, and return what there is to tell. Only its sole writer may call."""
    path = path.resolve()
    with explained(path), closing(database.connect(path, writing=True)) as old:
        old_format = database.format_of(old, path)
    try:
        with drafted(path) as draft:
            told = write_upgraded(path, draft)
            old_copy = keep_aside(path, f"format-{old_format}")
    except OSError as error:
        raise Unusable(
            f"{path} could not be upgraded for this version ({error.strerror}), and is as it was."
        ) from None
    return [f"The history was upgraded for this version. The old one is kept as {old_copy.name}.", *told]


def write_upgraded(path: Path, draft: Path) -> list[str]:
    """Returns what there is to tell of the counts that it changed."""
    with (
        explained(path),
        closing(database.connect(path, writing=False)) as old,
        closing(database.connect(draft, writing=True)) as new,
    ):
        old.execute("BEGIN")
        cursor, revision, packed = one_row(old, "SELECT cursor, revision, state FROM game")
        state = unpack(packed, Data)
        gear = _gained_gear(old, path, state, cursor)
        table = convert(upgrade_state(gear.added_to(state)), Table)
        new.execute("PRAGMA journal_mode = OFF")  # an unfinished draft is thrown away whole
        new.execute("BEGIN")
        database.create_tables(new)
        new.execute("INSERT INTO game VALUES (?, ?, ?)", (cursor, revision, pack(table)))
        new.execute("INSERT INTO party (text) VALUES (?)", one_row(old, "SELECT text FROM party"))
        database.keep_spare(new, "game")
        database.keep_spare(new, "party")
        last = last_step(old, path, cursor)
        standing = _walk(old, path, state, range(cursor, -1, -1), gear, backwards=True)
        undone = _walk(old, path, state, range(cursor + 1, last + 1), gear, backwards=False)
        rows = _with_progress(chain(standing, undone), last, path)
        new.executemany(_INSERT_STEP, rows)
        new.execute("COMMIT")
        new.execute("VACUUM")  # steps written last to first leave every page half empty
    return gear.told(state)


def _gained_gear(old: sqlite3.Connection, path: Path, state: Data, cursor: int) -> GainedGear:
    gear = GainedGear()
    if not has_gear_notes(state):
        return gear
    for number in range(cursor, 0, -1):
        (_, _, line, *_), changes = _read_step(old, path, number)
        if changes is None:
            break
        before = applied(state, changes, backwards=True)
        gear.notice(line, before, state)
        state = before
    return gear


def _walk(
    old: sqlite3.Connection, path: Path, state: Data, steps: range, gear: GainedGear, *, backwards: bool
) -> Iterator[Row]:
    """Go from the state as it stands through these steps, and give each with its differences taken anew."""
    upgraded = upgrade_state(gear.added_to(state))
    cut_off = False  # no state beyond a damaged step can be known, but the log there is still kept
    for number in steps:
        told, changes = _read_step(old, path, number)
        if changes is None or cut_off:
            cut_off = True
            yield (*told, LOST)
            continue
        state = applied(state, changes, backwards=backwards)
        reached = upgrade_state(gear.added_to(state))
        before, after = (reached, upgraded) if backwards else (upgraded, reached)
        yield (*told, pack(changes_between(before, after)))
        upgraded = reached


def _read_step(old: sqlite3.Connection, path: Path, number: int) -> tuple[Row, list[Change] | None]:
    """One damaged step does not keep the rest of the game from opening."""
    query = "SELECT id, played_at, line, with_dice, log, changes FROM steps WHERE id = ?"
    told: Row = (number, 0, "", "", LOST)
    with suppress(Damaged), explained(path):
        row = one_row(old, query, number)
        told = row[:-1]
        return told, unpack(row[-1], list[Change])
    return told, None


def _with_progress(rows: Iterator[Row], total: int, path: Path) -> Iterator[Row]:
    if total < _PROGRESS_EVERY:
        yield from rows
        return
    try:
        for done, row in enumerate(rows):
            if done % _PROGRESS_EVERY == 0 or done == total:
                progress = f"Upgrading {path.name}: {done:,} of {total:,} steps"
                print(f"\r{progress}", end="", file=sys.stderr, flush=True)
            yield row
    finally:
        print(file=sys.stderr)
