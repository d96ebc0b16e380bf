"""Standard output and standard error, either of which may be closed or full."""

import errno
import io
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TextIO

# Windows reports a pipe whose reader has gone as EINVAL.
_CLOSED = (errno.EPIPE, errno.EINVAL, errno.EBADF)
_IS_CLOSED = "Stopped, because the output is closed."


class OutputFailed(Exception):
    """Nobody would see any more, so nothing more is done."""


def prepare() -> None:
    """Raises OutputFailed, before any work, if the program was started with no output."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    if sys.stdout is None:
        raise OutputFailed(_IS_CLOSED)


def answer(text: str) -> None:
    """Print on standard output, at once. Raises OutputFailed."""
    try:
        _print(text, sys.stdout)
    except OSError as error:
        if error.errno in _CLOSED:
            raise OutputFailed(_IS_CLOSED) from None
        raise OutputFailed(f"Stopped, because the output cannot be written: {error.strerror}.") from None


def remark(text: str) -> None:
    """Print on standard error. If that fails, there is nowhere left to say so."""
    if sys.stderr is None:
        return
    with suppress(OSError):
        _print(text, sys.stderr)


def _print(text: str, stream: TextIO) -> None:
    try:
        print(text, file=stream, flush=True)
    except OSError:
        # Python flushes the stream again at exit, and would add a complaint and a status of its own.
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
        raise
