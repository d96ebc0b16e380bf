"""Writing remains that have been made whole as a sound history."""

import shutil
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from typing import Any

from msgspec.structs import astuple

from tablesession.history import database
from tablesession.history.database import explained
from tablesession.history.migrations import write_upgraded
from tablesession.recovery.intact import by_file
from tablesession.recovery.remains import Remains


def write(draft: Path, remains: Remains) -> None:
    if not remains.is_old:
        _write_as_they_are(draft, remains)
        return
    with TemporaryDirectory() as folder:
        old = Path(folder, "old")
        _write_as_they_are(old, remains)
        write_upgraded(old, draft)


def _write_as_they_are(path: Path, remains: Remains) -> None:
    sources = by_file(remains.intact)
    # Most of a long game is as its copy has it, and a file is copied far quicker than its rows are.
    copy = next((intact.file for intact in remains.intact.values() if intact.is_as_copied), None)
    if copy:
        shutil.copyfile(copy, path)
    with explained(path), closing(database.connect(path, writing=True)) as db:
        db.execute("PRAGMA journal_mode = OFF")  # an unfinished draft is thrown away whole
        db.execute("PRAGMA synchronous = OFF")
        db.execute("PRAGMA secure_delete = ON")  # the next recovery must find no stale rows
        if copy:
            _keep_only(db, sources.pop(copy))
        else:
            database.create_tables(db)
        for file, batches in sources.items():
            _transfer(db, file, batches)
        _put_rows(db, remains)


def _keep_only(db: Connection, batches: list[range]) -> None:
    after = [0, *(batch.stop for batch in batches)]
    before = [batch.start for batch in batches]
    db.executemany("DELETE FROM steps WHERE id >= ? AND id < ?", zip(after, before, strict=False))
    db.execute("DELETE FROM steps WHERE id >= ?", [after[-1]])


def _transfer(db: Connection, file: Path, batches: list[range]) -> None:
    database.attach(db, file, "source")
    transfer = "INSERT INTO main.steps SELECT * FROM source.steps WHERE id >= ? AND id < ?"
    db.execute("BEGIN")
    db.executemany(transfer, [(batch.start, batch.stop) for batch in batches])
    db.execute("COMMIT")
    db.execute("DETACH source")


def _put_rows(db: Connection, remains: Remains) -> None:
    assert remains.game and remains.party
    tables: dict[str, list[Any]] = {
        "game": [astuple(remains.game)],
        "spare_party": [astuple(remains.party)],
        "spare_game": [astuple(remains.game)],
        "party": [astuple(remains.party)],
        "steps": [astuple(remains.steps[number]) for number in sorted(remains.steps)],
        "set_aside": [(*astuple(row.step), row.fix, row.is_copy) for row in remains.aside],
        "replaced": sorted(set(remains.replaced)),
    }
    db.execute("BEGIN")
    for table, rows in tables.items():
        if table != "steps":
            db.execute(f"DELETE FROM {table}")
        if rows:
            places = ", ".join("?" * len(rows[0]))
            db.executemany(f"REPLACE INTO {table} VALUES ({places})", rows)
    db.execute("COMMIT")
