"""Bringing a history of format 1 up to today's format. What becomes of one state is in `parsing/upgrades.py`.

The new history is built in a draft, which takes the old one's place only when it is whole and a copy
of the old one is on disk. A kill at any moment therefore leaves a whole game, in one format or the other.
"""

import filecmp
import os
import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path
from typing import Any

from msgspec import convert

from tablesession.history import database
from tablesession.history.database import Damaged, explained, one_row, pack, unpack
from tablesession.history.diff import Change, applied, changes_between
from tablesession.model.table import Table
from tablesession.parsing.upgrades import Data, upgrade_state
from tablesession.paths import draft_path, old_copy_paths
from tablesession.refusal import Unusable

_PROGRESS_EVERY = 2000  # steps; a shorter game is done before a line could be read
_UNREADABLE = b""  # stands for what was damaged, and is reported as damage when it is reached

_INSERT_STEP = "INSERT INTO steps (id, played_at, line, with_dice, log, changes) VALUES (?, ?, ?, ?, ?, ?)"

Row = tuple[Any, ...]


def migrate(path: Path) -> list[str]:
    """Upgrade an old history, and return what there is to tell. Only its sole writer may call."""
    path = path.resolve()
    draft = draft_path(path)
    with explained(path), closing(database.connect(path, writing=True)) as old:
        old_format = database.format_of(old, path)
    try:
        draft.unlink(missing_ok=True)
        _write_upgraded(path, draft)
        old_copy = _keep_a_copy(path, old_format)
        _put_in_place(draft, path, like=path)
    except OSError as error:
        raise Unusable(
            f"{path} could not be upgraded for this version ({error.strerror}), and is as it was."
        ) from None
    finally:
        with suppress(OSError):
            draft.unlink()
    return [f"The history was upgraded for this version. The old one is kept as {old_copy.name}."]


def _write_upgraded(path: Path, draft: Path) -> None:
    with (
        explained(path),
        closing(database.connect(path, writing=False)) as old,
        closing(database.connect(draft, writing=True)) as new,
    ):
        old.execute("BEGIN")
        cursor, revision, packed = one_row(old, "SELECT cursor, revision, state FROM game")
        state = unpack(packed, Data)
        table = convert(upgrade_state(state), Table)
        new.execute("PRAGMA journal_mode = OFF")  # an unfinished draft is thrown away whole
        new.execute("BEGIN")
        database.create_tables(new)
        new.execute("INSERT INTO game VALUES (?, ?, ?)", (cursor, revision, pack(table)))
        new.execute("INSERT INTO party (text) VALUES (?)", one_row(old, "SELECT text FROM party"))
        (last,) = one_row(old, "SELECT max(id) FROM steps")
        standing = _walk(old, path, state, range(cursor, -1, -1), backwards=True)
        undone = _walk(old, path, state, range(cursor + 1, (last or 0) + 1), backwards=False)
        rows = _with_progress(chain(standing, undone), last or 0, path)
        new.executemany(_INSERT_STEP, rows)
        new.execute("COMMIT")
        new.execute("VACUUM")  # steps written last to first leave every page half empty


def _walk(
    old: sqlite3.Connection, path: Path, state: Data, steps: range, *, backwards: bool
) -> Iterator[Row]:
    """Go from the state as it stands through these steps, and give each with its differences taken anew."""
    upgraded = upgrade_state(state)
    cut_off = False  # no state beyond a damaged step can be known, but the log there is still kept
    for number in steps:
        told, changes = _read_step(old, path, number)
        if changes is None or cut_off:
            cut_off = True
            yield (*told, _UNREADABLE)
            continue
        state = applied(state, changes, backwards=backwards)
        reached = upgrade_state(state)
        before, after = (reached, upgraded) if backwards else (upgraded, reached)
        yield (*told, pack(changes_between(before, after)))
        upgraded = reached


def _read_step(old: sqlite3.Connection, path: Path, number: int) -> tuple[Row, list[Change] | None]:
    """One damaged step does not keep the rest of the game from opening."""
    query = "SELECT id, played_at, line, with_dice, log, changes FROM steps WHERE id = ?"
    told: Row = (number, 0, "", "", _UNREADABLE)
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


def _keep_a_copy(path: Path, old_format: int) -> Path:
    """An earlier copy is never overwritten: the old release may have played on since it was made."""
    for copy in old_copy_paths(path, old_format):
        if not copy.exists() or filecmp.cmp(path, copy, shallow=False):
            break
    draft = draft_path(copy)
    try:
        shutil.copyfile(path, draft)
        _put_in_place(draft, copy, like=path)
    finally:
        draft.unlink(missing_ok=True)
    return copy


def _put_in_place(draft: Path, target: Path, *, like: Path) -> None:
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    with suppress(OSError):  # not every disk has permissions
        shutil.copymode(like, draft)
    draft.replace(target)
