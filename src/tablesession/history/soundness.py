"""Whether every byte of a history is as it was written. This reads it all, so opening never asks."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain
from pathlib import Path
from sqlite3 import Connection

from tablesession.history import database
from tablesession.history.database import FORMAT, LATEST, STEP_COLUMNS, Damaged, explained, inflated, one_row
from tablesession.history.step_rows import batches

_IN_THE_BATCH = "id >= ? AND id < ?"
_WELL_TYPED = f"""
    played_at BETWEEN 0 AND {LATEST} AND typeof(line) = 'text' AND typeof(with_dice) = 'text'
    AND typeof(log) = 'blob' AND typeof(changes) = 'blob'
"""
_THE_SAME = " AND ".join(f"steps.{column} IS copied.{column}" for column in STEP_COLUMNS.split(", "))


class Inspection:
    """A history, beside a copy that is known to be sound. What both have needs no other check."""

    def __init__(self, db: Connection, path: Path, copy: Path | None) -> None:
        self._db = db
        self._path = path
        self._has_a_copy = copy is not None
        if copy:
            database.attach(db, copy, "copy")

    def is_as_copied(self, batch: range) -> bool:
        if not self._has_a_copy:
            return False
        query = f"""
            SELECT count(DISTINCT id) FROM main.steps CROSS JOIN copy.steps AS copied USING (id)
            WHERE {_IN_THE_BATCH} AND {_THE_SAME}
        """
        with suppress(Damaged), explained(self._path):
            (count,) = one_row(self._db, query, batch.start, batch.stop)
            return bool(count == len(batch))
        return False

    def can_be_read(self, batch: range) -> bool:
        """SQLite checks how its pages are linked; only zlib's checksums tell of what is on them."""
        # Fetching a text checks that it is UTF-8.
        texts = "group_concat(line), group_concat(with_dice), group_concat(selected_name)"
        plain = f"SELECT total({_WELL_TYPED}), {texts} FROM main.steps WHERE {_IN_THE_BATCH}"
        packed = f"SELECT id, log, changes, dice FROM main.steps WHERE {_IN_THE_BATCH}"
        with suppress(Damaged), explained(self._path):
            well_typed, *_ = one_row(self._db, plain, batch.start, batch.stop)
            found = self._db.execute(packed, (batch.start, batch.stop)).fetchall()
            if well_typed != len(batch):
                return False
            numbers, *blobs = zip(*found, strict=True)
            inflated(filter(None, chain(*blobs)))
            return numbers == tuple(batch)
        return False

    def is_sound(self) -> bool:
        is_of_this_format = database.format_of(self._db, self._path) == FORMAT
        if one_row(self._db, "PRAGMA main.quick_check(1)") != ("ok",):
            return False
        for (table,) in self._db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            if table != "steps" or not is_of_this_format:
                values = chain.from_iterable(self._db.execute(f'SELECT * FROM main."{table}"'))
                inflated(value for value in values if value and isinstance(value, bytes))
        (cursor,) = one_row(self._db, "SELECT cursor FROM main.game WHERE typeof(state) = 'blob'")
        one_row(self._db, "SELECT 1 FROM main.party WHERE typeof(text) = 'blob'")
        (count,) = one_row(self._db, "SELECT count(*) FROM main.steps")
        (last,) = one_row(self._db, "SELECT max(id) FROM main.steps")
        if count <= cursor or count != last + 1:
            return False
        if not is_of_this_format:
            return True
        return all(self.is_as_copied(batch) or self.can_be_read(batch) for batch in batches(range(count)))


@contextmanager
def inspected(path: Path, copy: Path | None) -> Iterator[Inspection]:
    with explained(path), closing(database.connect(path, writing=False)) as db:
        yield Inspection(db, path, copy)


def is_sound(path: Path, copy: Path | None = None) -> bool:
    """Trouble that is not damage, such as a newer format, is raised as Unusable."""
    with suppress(Damaged), inspected(path, copy) as inspection:
        return inspection.is_sound()
    return False
