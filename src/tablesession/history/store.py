"""`PARTY.tablesession`: the table as it stands, and every step that led to it.

Tables go in and come out without their prep, which belongs to the party file.
"""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from msgspec import Struct, convert, json
from msgspec.structs import replace

from tablesession.history import database
from tablesession.history.database import FORMAT, NO_GAME_YET, explained, one_row, pack, unpack
from tablesession.history.diff import Change, applied, changes_between
from tablesession.model.log import Line, Step
from tablesession.model.party import Party
from tablesession.model.prep import NOTHING_PREPARED
from tablesession.model.table import Table
from tablesession.parsing.upgrades import Data, upgrade_state
from tablesession.refusal import Unusable


class Entered(Struct, frozen=True):
    """The line that made a step. It is empty where the step was no command."""

    line: str = ""
    with_dice: str = ""
    selected: int | None = None


class Reading(Struct, frozen=True):
    """What the party file was read as, kept so that its text need never be parsed again."""

    party: Party
    play_keys: str | None = None  # its `[play]`, only to tell when that has changed
    reader: str | None = None  # another reader may make something else of the same text


class KnownFile(Struct, frozen=True):
    """The party file as the game last took it in."""

    text: str
    reading: Reading


NO_COMMAND = Entered()


def _stored(table: Table) -> Table:
    return replace(table, prep=NOTHING_PREPARED)


def is_a_step(before: Table, after: Table) -> bool:
    """Whether there would be anything to undo."""
    return bool(changes_between(_stored(before), _stored(after)))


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
            rows = self._db.execute(query, (first, last)).fetchall()
            return [
                Step(number, played_at, line, with_dice, unpack(log, list[Line]))
                for number, played_at, line, with_dice, log in rows
            ]

    def latest_first(self, batch: int = 500) -> Iterator[Step]:
        """The steps that stand, read a few at a time so that a reader never holds the writer up."""
        for last in range(self.cursor, -1, -batch):
            yield from reversed(self.steps(last - batch + 1, last))

    def step_to_undo(self) -> Step | None:
        if self.cursor == 0:
            return None
        return self._step(self.cursor)

    def step_to_redo(self) -> Step | None:
        return self._step(self.cursor + 1)

    def _step(self, number: int) -> Step | None:
        return next(iter(self.steps(number, number)), None)

    def begin(self, table: Table, log: Sequence[Line], file: KnownFile) -> None:
        with self._writing(0, table):
            database.create_tables(self._db)
            self._db.execute("INSERT INTO game VALUES (0, 0, '')")
            self._keep_file(file)
            self._insert(0, NO_COMMAND, log, [])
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
        changes = changes_between(_stored(before), _stored(after))
        with self._writing(self.cursor + 1, after):
            self._db.execute("DELETE FROM steps WHERE id > ?", [self.cursor])
            self._insert(self.cursor + 1, entered, log, changes)
            if file:
                self._keep_file(file)

    def remember(self, table: Table, file: KnownFile) -> None:
        """Take in a party file that left the table as it was."""
        with self._writing(self.cursor, table):
            self._keep_file(file)

    def cross(self, table: Table, step: Step) -> Table:
        """Undo the last step that stands, or redo the one after it."""
        undoing = step.id == self.cursor
        with explained(self.path):
            (packed,) = one_row(self._db, "SELECT changes FROM steps WHERE id = ?", step.id)
            state = json.decode(json.encode(_stored(table)))
            crossed = convert(applied(state, unpack(packed, list[Change]), backwards=undoing), Table)
        cursor = step.id - 1 if undoing else step.id
        with self._writing(cursor, crossed):
            return crossed

    @contextmanager
    def _writing(self, cursor: int, table: Table) -> Iterator[None]:
        """One transaction, which ends with the table as it now stands."""
        update = "UPDATE game SET cursor = ?, state = ?, revision = revision + 1 WHERE revision = ?"
        with explained(self.path), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield
            updated = self._db.execute(update, (cursor, pack(_stored(table)), self.revision))
            if updated.rowcount != 1:
                raise Unusable(f"{self.path} was changed by another program; quit and open it again.")
        self.cursor = cursor
        self.revision += 1

    def _insert(self, number: int, entered: Entered, log: Sequence[Line], changes: list[Change]) -> None:
        row = number, time.time(), entered.line, entered.with_dice, pack(log), pack(changes), entered.selected
        self._db.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, NULL)", row)

    def _keep_file(self, file: KnownFile) -> None:
        self._db.execute("DELETE FROM party")
        self._db.execute("INSERT INTO party VALUES (?, ?)", (pack(file.text), pack(file.reading)))
