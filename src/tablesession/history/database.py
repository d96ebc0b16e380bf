"""The SQLite file of a history: its tables, its packed values, and what can go wrong with it."""

import os
import sqlite3
import zlib
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path, PurePath
from typing import Any, TypeVar, cast
from urllib.parse import quote

from msgspec import ValidationError, json

from tablesession.paths import as_argument, party_path
from tablesession.refusal import Unusable

T = TypeVar("T")

FORMAT = 2
NO_GAME_YET = 0  # the format of a history that is not on disk yet
_APPLICATION = 0x54424C53
PAGE = 4096  # bytes; SQLite's default, which no release has changed
LATEST = 10**10  # a later time of play, in seconds since 1970, is a garbled one
LOST = b""  # stands for a packed value that damage has taken for good
_WORTH_COMPRESSING = 400  # bytes; less gains little, and takes three times as long to read

_STEP = """
    played_at REAL NOT NULL,
    line TEXT NOT NULL,
    with_dice TEXT NOT NULL,
    log BLOB NOT NULL,
    changes BLOB NOT NULL,
    selected INTEGER,               -- the creature that was selected as the line was played
    selected_name TEXT,
    dice BLOB,                      -- each face with what it was rolled for
    edition INTEGER                 -- of the party file that it was played with; NULL: not for `fix`
"""
STEP_COLUMNS = "id, played_at, line, with_dice, log, changes, selected, selected_name, dice, edition"

_SCHEMA = (
    """CREATE TABLE game (
        cursor INTEGER NOT NULL,    -- the last step that stands; later ones are undone and wait for redo
        revision INTEGER NOT NULL,  -- rises with every write
        state BLOB NOT NULL
    )""",
    """CREATE TABLE party (
        text BLOB NOT NULL,
        reading BLOB                -- what the text was read as; format 1 did not keep it
    )""",
    f"CREATE TABLE steps (id INTEGER PRIMARY KEY, {_STEP})",  # step 0 opens the game
    # The steps that have left the story: those undone and then played over, and those that a fix rewrote.
    f"""CREATE TABLE set_aside (
        id INTEGER NOT NULL,        -- the place that it had among the steps
        {_STEP},
        fix INTEGER,                -- the step whose undo or redo puts it back
        is_copy INTEGER NOT NULL    -- the same command is in the story, as that fix played it again
    )""",
    "CREATE INDEX set_aside_by_fix ON set_aside (fix) WHERE fix IS NOT NULL",
    # The rows of `game` and `party` again, on other pages, so that no one bad page can cost either.
    "CREATE TABLE spare_party (text BLOB NOT NULL, reading BLOB)",
    "CREATE TABLE spare_game (cursor INTEGER NOT NULL, revision INTEGER NOT NULL, state BLOB NOT NULL)",
    # The texts of the party file that saves replaced.
    "CREATE TABLE replaced (saved_at REAL NOT NULL, text BLOB NOT NULL)",
    f"PRAGMA application_id = {_APPLICATION}",
    f"PRAGMA user_version = {FORMAT}",
)

_CAUSES = {
    sqlite3.SQLITE_FULL: "cannot be written, as the disk is full; free some space and try again",
    sqlite3.SQLITE_IOERR: "cannot be written or read, as the disk is full or failing",
    sqlite3.SQLITE_READONLY: "cannot be written, as it or its folder is read-only or has moved",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened; its folder may be read-only, or the disk full",
    sqlite3.SQLITE_BUSY: "is held by another program; close that and try again",
    sqlite3.SQLITE_LOCKED: "is held by another program; close that and try again",
    sqlite3.SQLITE_PERM: "cannot be opened, as permission is denied",
    sqlite3.SQLITE_NOLFS: "is too large for the disk that it is on",
    sqlite3.SQLITE_PROTOCOL: "cannot be locked on this disk; copy the party's files to another",
}


class Damaged(Unusable):
    """A history whose bytes are not those that were written."""

    def __init__(self, path: Path, state: str = "is damaged") -> None:
        super().__init__(f"{path} {state} and was left untouched; {recover_command(path)} rebuilds the game.")


def recover_command(history: Path) -> str:
    return f"`tablesession recover {as_argument(party_path(history))}`"


def pack(value: Any) -> bytes:
    """zlib's checksum also shows up damage that SQLite would not."""
    text = json.encode(value)
    level = zlib.Z_NO_COMPRESSION if len(text) < _WORTH_COMPRESSING else zlib.Z_BEST_SPEED
    return zlib.compress(text, level)


def unpack(blob: object, kind: type[T]) -> T:
    (text,) = inflated([blob])
    value: T = _decoder(cast(Hashable, kind)).decode(text)
    return value


def inflated(blobs: Iterable[Any]) -> list[bytes]:
    """Packed values as JSON."""
    try:
        return list(map(zlib.decompress, blobs))
    except TypeError:
        raise zlib.error("not a packed value") from None


@cache
def _decoder(kind: Hashable) -> "json.Decoder[Any]":
    """Making one takes longer than decoding a step does."""
    return json.Decoder(kind)


def create_tables(db: sqlite3.Connection) -> None:
    for statement in _SCHEMA:
        db.execute(statement)


def keep_spare(db: sqlite3.Connection, table: str) -> None:
    db.execute(f"DELETE FROM spare_{table}")
    db.execute(f"INSERT INTO spare_{table} SELECT * FROM {table}")


def one_row(db: sqlite3.Connection, query: str, *values: object) -> Any:
    """A row that every sound history has."""
    rows = db.execute(query, values).fetchall()
    if not rows:
        raise sqlite3.DatabaseError("a row is missing")
    return rows[0]


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Put trouble with the file into words. A fault of our own is let through, and never called damage."""
    try:
        yield
    except (sqlite3.ProgrammingError, sqlite3.InterfaceError):
        raise
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # the rest tells the variants of a code apart
        if code in _CAUSES:
            raise Unusable(f"{path} {_CAUSES[code]}.") from None
        raise Damaged(path) from None
    except (zlib.error, UnicodeDecodeError):
        raise Damaged(path) from None
    except ValidationError as error:
        # The checksum held, so these are the very bytes that some version wrote.
        raise Unusable(
            f"{path} holds something that this tablesession cannot read ({error}); upgrade to open it."
        ) from None


def connect(path: Path, *, writing: bool) -> sqlite3.Connection:
    # Readers open it for writing too, so that SQLite can roll back what a killed writer left.
    mode = "rwc" if writing else "rw"
    return sqlite3.connect(
        f"{uri_of(path.absolute())}?mode={mode}", uri=True, isolation_level=None, timeout=3
    )


def attach(db: sqlite3.Connection, path: Path, name: str) -> None:
    db.execute(f"ATTACH ? AS {name}", [f"{uri_of(path.absolute())}?mode=ro"])


def uri_of(path: PurePath) -> str:
    """SQLite refuses a host, as in `file://nas/games`, so a network path goes whole after an empty one."""
    name = os.fsencode(path.as_posix().removeprefix("/"))
    return f"file:///{quote(name, safe='/:')}"


def make_durable(db: sqlite3.Connection) -> None:
    """A write is done when its journal is deleted, and only EXTRA waits for that to reach the disk."""
    db.execute("PRAGMA synchronous = EXTRA")
    db.execute("PRAGMA fullfsync = ON")  # a plain fsync on macOS stops at the drive's cache


def format_of(db: sqlite3.Connection, path: Path) -> int:
    """Refuses a file that is no history, or is from a later release."""
    (application,) = one_row(db, "PRAGMA application_id")
    (version,) = one_row(db, "PRAGMA user_version")
    size = path.stat().st_size
    if size == 0:
        raise Damaged(path, "is damaged (it is empty)")
    if application != _APPLICATION or version < 1:
        raise Damaged(path)
    if version > FORMAT:
        raise Unusable(f"{path} was written by a newer tablesession; upgrade to open it.")
    (page_size,) = one_row(db, "PRAGMA page_size")
    if size % page_size != 0:
        raise Damaged(path, "is damaged (it is cut short)")
    return int(version)
