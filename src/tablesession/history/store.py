"""`PARTY.tablesession`: the table as it stands, and every step that led to it, in SQLite."""

import sqlite3
import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from msgspec import MsgspecError, json

from tablesession.history.diff import Change, applied, changes_between
from tablesession.model.log import Line, Step
from tablesession.model.table import Table
from tablesession.refusal import Unusable

T = TypeVar("T")

FORMAT = 1
_APPLICATION = 0x54424C53
_CHECKED_WHOLE = 2 * 1024 * 1024  # a larger file is checked piece by piece as it is read, to open at once

# `cursor` is the last step that stands; later ones are undone and wait for redo. Step 0 opens the game.
_SCHEMA = (
    "CREATE TABLE game (cursor INTEGER NOT NULL, revision INTEGER NOT NULL, state BLOB NOT NULL)",
    "CREATE TABLE party (text BLOB NOT NULL)",
    "CREATE TABLE steps (id INTEGER PRIMARY KEY, played_at REAL NOT NULL,"
    " line TEXT NOT NULL, with_dice TEXT NOT NULL, log BLOB NOT NULL, changes BLOB NOT NULL)",
    f"PRAGMA application_id = {_APPLICATION}",
    f"PRAGMA user_version = {FORMAT}",
)


def _pack(value: Any) -> bytes:
    """zlib's checksum also shows up damage that SQLite would not."""
    return zlib.compress(json.encode(value), 1)


def _unpack(blob: bytes, kind: type[T]) -> T:
    return json.decode(zlib.decompress(blob), type=kind)


class History:
    """A rollback journal, not WAL: between commands this one file holds everything, and can be copied."""

    def __init__(self, path: Path, *, writing: bool) -> None:
        self.path = path
        self.cursor = self.revision = 0
        with self._explained():
            # Readers open it for writing too, so that SQLite can roll back what a killed writer left.
            uri = f"{path.absolute().as_uri()}?mode={'rwc' if writing else 'rw'}"
            self._db = sqlite3.connect(uri, uri=True, isolation_level=None, timeout=3)
        try:
            with self._explained():
                self.is_new = self._check(whole=writing)
                self._db.execute("PRAGMA synchronous = FULL" if writing else "PRAGMA query_only = ON")
        except Unusable:
            self.close()
            raise

    def close(self) -> None:
        self._db.close()

    def _value(self, query: str, *values: object) -> Any:
        return self._db.execute(query, values).fetchall()[0][0]

    def _check(self, *, whole: bool) -> bool:
        application, version = self._value("PRAGMA application_id"), self._value("PRAGMA user_version")
        if application == _APPLICATION and version > FORMAT:
            raise Unusable(f"{self.path} was written by a newer tablesession; upgrade to open it.")
        if (size := self.path.stat().st_size) == 0:
            return True
        if (application, version) != (_APPLICATION, FORMAT):
            raise sqlite3.DatabaseError
        if whole and size < _CHECKED_WHOLE and self._value("PRAGMA quick_check(1)") != "ok":
            raise sqlite3.DatabaseError
        return False

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, zlib.error, MsgspecError, LookupError, TypeError, UnicodeError) as error:
            causes = {
                sqlite3.SQLITE_FULL: "cannot be written, as the disk is full; free some space and try again",
                sqlite3.SQLITE_IOERR: "cannot be written or read, as the disk is full or failing",
                sqlite3.SQLITE_READONLY: "cannot be written, as it or its folder is read-only or has moved",
                sqlite3.SQLITE_CANTOPEN: "cannot be opened; its folder may be read-only, or the disk full",
                sqlite3.SQLITE_BUSY: "is held by another program; close that and try again",
            }
            damaged = "is damaged and was left untouched; restore a copy, or move it away to start anew"
            raise Unusable(
                f"{self.path} {causes.get(getattr(error, 'sqlite_errorcode', 0) & 255, damaged)}."
            ) from None

    @contextmanager
    def _writing(self, cursor: int, table: Table) -> Iterator[None]:
        """One transaction, which ends with the table as it now stands."""
        with self._explained(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield
            update = "UPDATE game SET cursor = ?, state = ?, revision = revision + 1 WHERE revision = ?"
            if self._db.execute(update, (cursor, _pack(table), self.revision)).rowcount != 1:
                raise Unusable(f"{self.path} was changed by another program; quit and open it again.")
        self.cursor, self.revision = cursor, self.revision + 1

    def begin(self, table: Table, party_text: str, log: Sequence[Line]) -> None:
        with self._writing(0, table):
            for statement in _SCHEMA:
                self._db.execute(statement)
            self._db.execute("INSERT INTO game VALUES (0, 0, '')")
            self._db.execute("INSERT INTO party VALUES (?)", [_pack(party_text)])
            self._insert(0, "", "", log, [])

    def _insert(
        self, step: int, line: str, with_dice: str, log: Sequence[Line], changes: list[Change]
    ) -> None:
        row = step, time.time(), line, with_dice, _pack(log), _pack(changes)
        self._db.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?)", row)

    def push(
        self,
        before: Table,
        after: Table,
        log: Sequence[Line],
        typed: tuple[str, str] = ("", ""),
        party_text: str | None = None,
    ) -> None:
        """Add a step, with the line as `typed` and with its dice. An edit brings the file's new text."""
        with self._writing(self.cursor + 1, after):
            self._db.execute("DELETE FROM steps WHERE id > ?", [self.cursor])
            self._insert(self.cursor + 1, *typed, log, changes_between(before, after))
            if party_text is not None:
                self._db.execute("UPDATE party SET text = ?", [_pack(party_text)])

    def remember(self, party_text: str) -> None:
        """Note an edit that changed nothing at the table."""
        with self._explained():
            self._db.execute("UPDATE party SET text = ?", [_pack(party_text)])

    def cross(self, table: Table, step: Step) -> Table:
        """Undo the last step that stands, or redo the one after it."""
        backwards = step.id == self.cursor
        with self._explained():
            changes = _unpack(self._value("SELECT changes FROM steps WHERE id = ?", step.id), list[Change])
            table = applied(table, changes, backwards=backwards)
        with self._writing(step.id - backwards, table):
            return table

    def table(self) -> Table:
        with self._explained():
            self.cursor, self.revision, state = self._db.execute("SELECT * FROM game").fetchall()[0]
            return _unpack(state, Table)

    def party_text(self) -> str:
        with self._explained():
            return _unpack(self._value("SELECT text FROM party"), str)

    def steps(self, first: int, last: int) -> list[Step]:
        """Oldest first. Those after the cursor are undone."""
        query = "SELECT id, played_at, line, with_dice, log FROM steps WHERE id BETWEEN ? AND ? ORDER BY id"
        with self._explained():
            rows = self._db.execute(query, (first, last)).fetchall()
            return [Step(row[0], row[1], row[2], row[3], _unpack(row[4], list[Line])) for row in rows]

    def latest_first(self, batch: int = 500) -> Iterator[Step]:
        """The steps that stand, read a few at a time so that a reader never holds the writer up."""
        for last in range(self.cursor, -1, -batch):
            yield from reversed(self.steps(last - batch + 1, last))
