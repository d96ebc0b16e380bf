"""New party files, which take the place of no other file."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from tablesession.paths import history_path
from tablesession.refusal import Unusable


def free_file(stem: str, folder: Path) -> Path:
    """One that neither a file nor a history has taken."""
    path = folder / f"{stem}.toml"
    numbers = count(2)
    while os.path.lexists(path) or os.path.lexists(history_path(path)):
        path = folder / f"{stem}-{next(numbers)}.toml"
    return path


def write_new(path: Path, data: bytes) -> None:
    """The whole of it, or no file."""
    try:
        _create(path, data)
    except OSError as error:
        raise Unusable(f"{path} cannot be written: {error.strerror}.") from None


def _create(path: Path, data: bytes) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except OSError:
        with suppress(OSError):
            path.unlink()
        raise
