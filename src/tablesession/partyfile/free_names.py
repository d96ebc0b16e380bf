"""A name for a new party file, which neither a file nor a history has taken."""

import os
from itertools import count
from pathlib import Path

from tablesession.paths import history_path


def free_file(stem: str, folder: Path) -> Path:
    path = folder / f"{stem}.toml"
    numbers = count(2)
    while os.path.lexists(path) or os.path.lexists(history_path(path)):
        path = folder / f"{stem}-{next(numbers)}.toml"
    return path
