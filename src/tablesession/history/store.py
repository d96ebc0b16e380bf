"""`PARTY.tablesession`: the table as it stands, and every step that led to it.

Tables go in and come out without their prep, which belongs to the party file.
"""

import heapq
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from itertools import chain
from operator import attrgetter
from pathlib import Path

from msgspec import Struct, convert, json
from msgspec.structs import replace

from tablesession.history import database, rows
from tablesession.history.database import FORMAT, NO_GAME_YET, explained, one_row, pack, unpack
from tablesession.history.diff import Change, applied, changes_between
from tablesession.history.rows import NO_COMMAND, Entered, Played, Retold
from tablesession.model.log import Line, Step
from tablesession.model.party import Party
from tablesession.model.prep import NOTHING_PREPARED
from tablesession.model.table import Table
from tablesession.parsing.upgrades import Data, upgrade_state
from tablesession.refusal import Unusable

_number = attrgetter("id")


class Reading(Struct, frozen=True):
    """What the party file was read as, kept so that its text need never be parsed again."""

    party: Party
    play_keys: str | None = None  # its `[play]`, only to tell when that has changed
    reader: str | None = None  # another reader may make something else of the same text
    edition: int = 0  # rises when the party or the reader changes, after which old lines may play otherwise


class KnownFile(Struct, frozen=True):
    """The party file as the game last took it in."""

    text: str
    reading: Reading


def _stored(table: Table) -> Table:
    return replace(table, prep=NOTHING_PREPARED)


def is_a_step(before: Table, after: Table) -> bool:
    """Whether there would be anything to undo."""
    return bool(step_changes(before, after))


def step_changes(before: Table, after: Table) -> list[Change]:
    return changes_between(_stored(before), _stored(after))


def across(table: Table, steps: Iterable[Sequence[Change]], *, backwards: bool) -> Table:
    """The table on the other side of these steps."""
    state = json.decode(json.encode(_stored(table)))
    for changes in steps:
        state = applied(state, changes, backwards=backwards)
    return replace(convert(state, Table), prep=table.prep)


class History:
    """A rollback journal, not WAL: between commands this one file holds everything, and can be copied.

    An old format can be read as it is. To be written, it has to be migrated first.
    """

    def __init__(self, path: Path, *, writing: bool) -> None:
        self.path = path
        self.cursor = 0
        self.revision = 0
        with explained(path), ExitStack() as on_failure:
            self._db = on_failure.enter_context(closing(database.connect(path, writing=writing)))
            self._format = database.format_of(self._db, path)
            if writing:
                database.check_pages(self._db, path)
                self._db.execute("PRAGMA synchronous = FULL")
            else:
                self._db.execute("PRAGMA query_only = ON")
            on_failure.pop_all()

    @property
    def is_new(self) -> bool:
        return self._format == NO_GAME_YET

    @property
    def is_old(self) -> bool:
        return NO_GAME_YET < self._format < FORMAT

    def close(self) -> None:
        self._db.close()

    def table(self) -> Table:
        with explained(self.path):
            self.cursor, self.revision, state = one_row(self._db, "SELECT cursor, revision, state FROM game")
            if self._format < FORMAT:
                return convert(upgrade_state(unpack(state, Data)), Table)
            return unpack(state, Table)

    def party_file(self) -> tuple[str, Reading | None]:
        """Its text as last taken in, and what that was read as, which a migrated game does not know."""
        with explained(self.path):
            text, reading = one_row(self._db, "SELECT text, reading FROM party")
            if reading is None:
                return unpack(text, str), None
            return unpack(text, str), unpack(reading, Reading)

    def steps(self, first: int, last: int) -> list[Step]:
        """Oldest first. Those after the cursor are undone."""
        query = "SELECT id, played_at, line, with_dice, log FROM steps WHERE id BETWEEN ? AND ? ORDER BY id"
        with explained(self.path):
            found = self._db.execute(query, (first, last)).fetchall()
            return [rows.step(row, undone=row[0] > self.cursor) for row in found]

    def latest_first(self, batch: int = 500) -> Iterator[Step]:
        """The steps that stand, read a few at a time so that a reader never holds the writer up."""
        for last in range(self.cursor, -1, -batch):
            yield from reversed(self.steps(last - batch + 1, last))

    def ever_played(self) -> Iterator[Step]:
        """Latest first, with those that were undone or mended away."""
        waiting = reversed(self.steps_to_redo(self.count_to_redo()))
        with explained(self.path):
            aside = rows.set_aside(self._db)
            yield from heapq.merge(chain(waiting, self.latest_first()), aside, key=_number, reverse=True)

    def steps_to_undo(self, most: int) -> list[Step]:
        """In the order in which they would be undone."""
        first = max(self.cursor - most + 1, 1)
        return self.steps(first, self.cursor)[::-1]

    def steps_to_redo(self, most: int) -> list[Step]:
        return self.steps(self.cursor + 1, self.cursor + most)

    def count_to_redo(self) -> int:
        with explained(self.path):
            (last,) = one_row(self._db, "SELECT max(id) FROM steps")
        return int(last) - self.cursor

    def replayable(self, edition: int, most: int) -> list[Played]:
        """The latest commands of the story, latest first, as far back as they can be played again."""
        with explained(self.path):
            return rows.replayable(self._db, self.cursor, edition, most)

    def begin(self, table: Table, log: Sequence[Line], file: KnownFile) -> None:
        with self._writing(0, table):
            database.create_tables(self._db)
            self._db.execute("INSERT INTO game VALUES (0, 0, '')")
            self._keep_file(file)
            rows.put(self._db, Played(0, time.time(), NO_COMMAND, []), log)
        self._format = FORMAT

    def push(
        self,
        before: Table,
        after: Table,
        log: Sequence[Line],
        entered: Entered = NO_COMMAND,
        file: KnownFile | None = None,
    ) -> None:
        """Add a step. An edit or a restart brings the party file that it took in."""
        with self._adding(before, after, log, entered):
            if file:
                self._keep_file(file)

    def mend(self, before: Table, after: Table, entered: Entered, retold: Sequence[Retold]) -> None:
        """Add a fix: one step, which puts these in the places of the slip and the commands after it."""
        with self._adding(before, after, (), entered) as number:
            rows.rewrite(self._db, number, retold)

    @contextmanager
    def _adding(self, before: Table, after: Table, log: Sequence[Line], entered: Entered) -> Iterator[int]:
        number = self.cursor + 1
        played = Played(number, time.time(), entered, step_changes(before, after))
        with self._writing(number, after):
            rows.set_aside_after(self._db, self.cursor)
            rows.put(self._db, played, log)
            yield number

    def remember(self, table: Table, file: KnownFile) -> None:
        """Take in a party file that left the table as it was."""
        with self._writing(self.cursor, table):
            self._keep_file(file)

    def cross(self, table: Table, steps: Sequence[Step]) -> Table:
        """Undo the `steps_to_undo`, or redo the `steps_to_redo`: all of them, or none."""
        undoing = not steps[0].undone
        cursor = steps[-1].id - 1 if undoing else steps[-1].id
        with explained(self.path), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            changes = (rows.crossing(self._db, step.id) for step in steps)
            crossed = across(table, changes, backwards=undoing)
            self._stand_at(cursor, crossed)
        self._written(cursor)
        return crossed

    @contextmanager
    def _writing(self, cursor: int, table: Table) -> Iterator[None]:
        """One transaction, which ends with the table as it now stands."""
        with explained(self.path), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield
            self._stand_at(cursor, table)
        self._written(cursor)

    def _stand_at(self, cursor: int, table: Table) -> None:
        update = "UPDATE game SET cursor = ?, state = ?, revision = revision + 1 WHERE revision = ?"
        updated = self._db.execute(update, (cursor, pack(_stored(table)), self.revision))
        if updated.rowcount != 1:
            raise Unusable(f"{self.path} was changed by another program; quit and open it again.")

    def _written(self, cursor: int) -> None:
        self.cursor = cursor
        self.revision += 1

    def _keep_file(self, file: KnownFile) -> None:
        self._db.execute("DELETE FROM party")
        self._db.execute("INSERT INTO party VALUES (?, ?)", (pack(file.text), pack(file.reading)))
