"""The batches of steps that damage has spared. They go from file to file without passing through Python."""

import sqlite3
from collections import defaultdict
from contextlib import closing, suppress
from operator import attrgetter
from pathlib import Path

from msgspec import Struct

from tablesession.history import database
from tablesession.history.database import PAGE, Damaged, explained, one_row
from tablesession.history.soundness import inspected
from tablesession.history.step_rows import batches

_PAGE_COUNT = slice(28, 32)  # in the header; where it is 0, SQLite goes by the size of the file
_LEAST_STEP = 10  # bytes


class Intact(Struct, frozen=True):
    file: Path  # from which SQLite can read the batch
    is_as_copied: bool


def by_file(intact: dict[range, Intact]) -> dict[Path, list[range]]:
    """Each file's batches are in order."""
    found = defaultdict(list)
    for batch in sorted(intact, key=attrgetter("start")):
        found[intact[batch].file].append(batch)
    return found


def intact_in(data: bytes, copy: Path | None, scratch: Path) -> dict[range, Intact]:
    """SQLite gives up on a file whose first page is hurt or whose end is gone, so it reads a patched one."""
    with scratch.open("wb") as file:
        file.write(_sound_first_page(scratch.with_suffix(".empty")))
        file.write(memoryview(data)[PAGE:])
    found = {}
    with suppress(Damaged), inspected(scratch, copy) as inspection:
        for batch in full_batches(scratch):
            if copy and inspection.is_as_copied(batch):
                found[batch] = Intact(copy, is_as_copied=True)
            elif inspection.can_be_read(batch):
                found[batch] = Intact(scratch, is_as_copied=False)
    return found


def _sound_first_page(empty: Path) -> bytearray:
    """It lists the tables. In every format, that of the steps begins on the same page."""
    with closing(sqlite3.connect(":memory:")) as tables, closing(sqlite3.connect(empty)) as db:
        database.create_tables(tables)
        db.execute("PRAGMA synchronous = OFF")
        tables.backup(db)
    page = bytearray(empty.read_bytes()[:PAGE])
    page[_PAGE_COUNT] = bytes(4)
    return page


def full_batches(path: Path) -> list[range]:
    """All but the first, whose rows tell which game and format this is, and the last."""
    last = min(_last_step(path), path.stat().st_size // _LEAST_STEP)
    return batches(range(last + 1))[1:-1]


def _last_step(path: Path) -> int:
    """As near as damage lets it be known."""
    with closing(database.connect(path, writing=False)) as db:
        for query in ("max(id) FROM steps", "cursor FROM game", "cursor FROM spare_game"):
            with suppress(Damaged), explained(path):
                (last,) = one_row(db, f"SELECT {query}")
                if isinstance(last, int):
                    return last
    return 0
