"""Putting a file that was made ready in a draft in its place, whole or not at all."""

import filecmp
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tablesession.paths import aside_paths, draft_path, flush_folder, journal_path


@contextmanager
def drafted(target: Path, *, like: Path | None = None) -> Iterator[Path]:
    """The path to write, which replaces the target if all goes well. `like` lends its permissions."""
    draft = draft_path(target)
    try:
        draft.unlink(missing_ok=True)
        journal_path(draft).unlink(missing_ok=True)
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        with suppress(OSError):  # not every disk has permissions
            shutil.copymode(like or target, draft)
        journal_path(target).unlink(missing_ok=True)  # SQLite would play it into the new file
        draft.replace(target)
        flush_folder(target.parent)
    finally:
        with suppress(OSError):
            draft.unlink()


def keep_aside(history: Path, why: str) -> Path:
    """Copy a history that is about to be rewritten. An earlier copy is never overwritten."""
    for copy in aside_paths(history, why):
        if not copy.exists() or filecmp.cmp(history, copy, shallow=False):
            break
    with drafted(copy, like=history) as draft:
        shutil.copyfile(history, draft)
    return copy
