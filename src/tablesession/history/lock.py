"""One writer for a game at a time. The lock is SQLite's own, on an empty file beside the history."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from tablesession.refusal import Unusable


@contextmanager
def sole_writer(history: Path) -> Iterator[None]:
    """The system frees the lock when its holder dies, so a file left by a crash blocks nobody."""
    path = history.with_name(f"{history.name}.lock")
    try:
        lock = None
        while lock is None:
            lock = _acquired_in_place(path)
    except OSError as error:
        raise _cannot_be_made(history, error.strerror) from None
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise Unusable(f"{history} is open in another tablesession; quit that one first.") from None
        raise _cannot_be_made(history, str(error)) from None
    try:
        yield
    finally:
        if os.name == "nt":  # Windows deletes no file that is open, whoever has it
            lock.close()
        with suppress(OSError):
            path.unlink()
        lock.close()


def _acquired_in_place(path: Path) -> sqlite3.Connection | None:
    """A holder unlinks the file as it leaves, and a lock on an unlinked file would keep nobody out."""
    with suppress(FileExistsError):
        path.touch(exist_ok=False)
    with suppress(FileNotFoundError), ExitStack() as on_failure:
        before = path.stat()
        lock = on_failure.enter_context(closing(sqlite3.connect(path, timeout=0, isolation_level=None)))
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        if os.path.samestat(before, path.stat()):
            on_failure.pop_all()
            return lock
    return None


def _cannot_be_made(history: Path, cause: str | None) -> Unusable:
    return Unusable(
        f"Play cannot be saved in {history.parent} ({cause}); "
        "copy the party's files to a folder that is not read-only or full."
    )
