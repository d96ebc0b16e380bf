"""One writer for a game at a time."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from tablesession.refusal import Unusable


@contextmanager
def sole_writer(history: Path) -> Iterator[None]:
    """The system frees the lock when its holder dies, so a file left by a crash blocks nobody."""
    path = history.with_name(f"{history.name}.lock")
    lock = FileLock(path)
    try:
        while not _acquired_in_place(lock, path):
            lock.release()
    except Timeout:
        raise Unusable(f"{history} is open in another tablesession; quit that one first.") from None
    except OSError as error:
        raise Unusable(
            f"Play cannot be saved in {history.parent} ({error.strerror}); "
            "copy the party's files to a folder that is not read-only or full."
        ) from None
    try:
        yield
    finally:
        with suppress(OSError):
            path.unlink()
        lock.release()


def _acquired_in_place(lock: FileLock, path: Path) -> bool:
    """A holder unlinks the file as it leaves, and a lock on an unlinked file would keep nobody out."""
    with path.open("ab") as before:
        lock.acquire(blocking=False)
        try:
            return os.path.samestat(os.fstat(before.fileno()), path.stat())
        except FileNotFoundError:
            return False
