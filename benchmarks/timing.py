"""Measuring work, in a scratch folder, and printing it as Markdown."""

import compileall
import os
import platform
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import tablesession

_LONGEST_NAMED = 44


class Timed(NamedTuple):
    ms: float
    what: str = ""

    def __str__(self):
        if self.what:
            return f"{self.ms:.1f} ms, `{self.what[:_LONGEST_NAMED]}`"
        return f"{self.ms:.1f} ms"


def ms_of(work, *arguments):
    """Processor time, which leaves out other programs and the wait for the disk."""
    began = time.process_time()
    work(*arguments)
    return (time.process_time() - began) * 1000


def compile_source():
    """As installing does."""
    compileall.compile_dir(Path(tablesession.__file__).parent, quiet=1)


@contextmanager
def scratch_folder():
    """The theme, the recent campaigns and the daily copies go there too, and not among the user's own."""
    with tempfile.TemporaryDirectory() as folder:
        for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
            os.environ[name] = folder
        yield Path(folder).resolve()


def print_machine():
    print(platform.system(), platform.machine(), os.cpu_count(), "cores, Python", platform.python_version())


def print_head(*titles):
    print()
    print_row(*titles)
    print("|---" * len(titles) + "|")


def print_row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)
