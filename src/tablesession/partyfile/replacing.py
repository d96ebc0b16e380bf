"""Writing a file whole or not at all, so that a kill or a power cut leaves the old one or the new one."""

import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path

from tablesession.paths import flush_folder
from tablesession.refusal import Unusable


def replace_in_one_step(path: Path, data: bytes) -> None:
    """A symlink stays one, and the file keeps its permissions."""
    target = path.resolve()
    # One name for each file, so that the next save clears away what a killed one left.
    draft = target.with_name(f".{target.name[:50]}.tablesession-draft")
    try:
        _must_be_writable(target)
        draft.unlink(missing_ok=True)
        _write_draft(draft, target, data)
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise Unusable(f"{path} was not saved: {error.strerror}.") from None
    flush_folder(target.parent)


def _must_be_writable(target: Path) -> None:
    """Replacing asks only the folder, so it would pass over a file that was made read-only."""
    if not target.exists():
        return
    has_write_bits = target.stat().st_mode & 0o222
    if not has_write_bits or not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only")


def _write_draft(draft: Path, target: Path, data: bytes) -> None:
    with draft.open("xb") as file:
        with suppress(OSError):  # there may be no file yet, and some disks keep no permissions
            shutil.copymode(target, draft)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
