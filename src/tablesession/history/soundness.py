"""Whether every byte of a history is as it was written. This reads it all, so opening never asks."""

import zlib
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from tablesession.history import database
from tablesession.history.database import LOST, Damaged, explained, one_row


def is_sound(path: Path) -> bool:
    """Trouble that is not damage, such as a newer format, is raised as Unusable."""
    try:
        with explained(path), closing(database.connect(path, writing=False)) as db:
            database.format_of(db, path)
            (verdict,) = one_row(db, "PRAGMA quick_check(1)")
            _unpack_everything(db)
            return verdict == "ok" and _has_every_row(db)
    except Damaged:
        return False


def _unpack_everything(db: Connection) -> None:
    """SQLite checks how its pages are linked; only zlib's checksums tell of what is on them."""
    for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        for row in db.execute(f'SELECT * FROM "{table}"'):
            for value in row:
                if isinstance(value, bytes) and value != LOST:
                    zlib.decompress(value)


def _has_every_row(db: Connection) -> bool:
    (cursor,) = one_row(db, "SELECT cursor FROM game WHERE typeof(state) = 'blob'")
    one_row(db, "SELECT 1 FROM party WHERE typeof(text) = 'blob'")
    count, last = one_row(db, "SELECT count(*), max(id) FROM steps")
    return bool(count > cursor and count == last + 1)
