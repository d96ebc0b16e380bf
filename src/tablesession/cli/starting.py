"""`new` and `demo`: a party file made from one of the samples."""

import os
from contextlib import suppress
from pathlib import Path

from tablesession.paths import as_argument, history_path
from tablesession.refusal import Unusable

_SAMPLES = Path(__file__).parent.parent / "samples"


def copy_sample(name: str, path: Path) -> None:
    """Write a new file, or none."""
    sample = (_SAMPLES / name).read_bytes()
    if os.path.lexists(path):
        raise Unusable(f"{path} exists already, and is never overwritten. Choose another name.")
    _must_have_no_history(path)
    try:
        _create(path, sample)
    except OSError as error:
        raise Unusable(f"{path} cannot be written: {error.strerror}.") from None


def _must_have_no_history(path: Path) -> None:
    history = history_path(path)
    if os.path.lexists(history):
        raise Unusable(
            f"{history} holds a game that was played under that name. "
            f"`tablesession recover {as_argument(path)}` writes its party file again. "
            "For a new game, choose another name."
        )


def _create(path: Path, data: bytes) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except OSError:
        with suppress(OSError):
            path.unlink()
        raise
