"""`PARTY.tablesession`: the table as it stands, and every step that led to it.

Tables go in and come out without their prep, which belongs to the party file.
"""

import os
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from msgspec import convert

from tablesession.history import database, step_rows
from tablesession.history.database import (
    FORMAT,
    NO_GAME_YET,
    Damaged,
    explained,
    one_row,
    pack,
    unpack,
)
from tablesession.history.known_file import KnownFile, Reading
from tablesession.history.played import NO_COMMAND, Entered, Played, Retold
from tablesession.history.story import Story
from tablesession.history.table_changes import across, step_changes, without_prep
from tablesession.model.log import Line, Step
from tablesession.model.table import Table
from tablesession.parsing import upgrades
from tablesession.refusal import Unusable

_HOW_TO_GO_ON = "`save` still writes the table into the party file; then quit, and open the game again."


class History(Story):
    """A rollback journal, not WAL: between commands this one file holds everything, and can be copied.

    An old format can be read as it is. To be written, it has to be migrated first.
    """

    def __init__(self, path: Path, *, writing: bool) -> None:
        self.path = path
        self.cursor = 0
        self.revision = 0
        self.just_logged: Sequence[Line] | None = None  # if the last write added a step
        self.parting_notice = ""  # what was found amiss as the game was left
        if writing and not path.exists():
            # The file appears only when it is whole, so an empty one is never a game yet to begin.
            self._db = sqlite3.connect(":memory:", isolation_level=None)
            self._format = NO_GAME_YET
        else:
            self._connect(writing=writing)

    def _connect(self, *, writing: bool) -> None:
        with explained(self.path), ExitStack() as on_failure:
            self._db = on_failure.enter_context(closing(database.connect(self.path, writing=False)))
            self._format = database.format_of(self._db, self.path)
            self._opened = self.path.stat()
            if writing:
                database.make_durable(self._db)
                self._db.execute("PRAGMA secure_delete = ON")  # a recovery must find no stale rows
            else:
                self._db.execute("PRAGMA query_only = ON")
            on_failure.pop_all()

    @property
    def is_new(self) -> bool:
        return self._format == NO_GAME_YET

    @property
    def is_old(self) -> bool:
        return NO_GAME_YET < self._format < FORMAT

    @property
    def is_in_place(self) -> bool:
        """Whether the file that was opened still has its name."""
        try:
            return os.path.samestat(self._opened, self.path.stat())
        except OSError:
            return False

    def close(self) -> None:
        self._db.close()

    def table(self) -> Table:
        with explained(self.path):
            self.cursor, self.revision, state = one_row(self._db, "SELECT cursor, revision, state FROM game")
            if self._format < FORMAT:
                return convert(upgrades.upgrade_state(unpack(state, upgrades.Data)), Table)
            return unpack(state, Table)

    def party_text(self) -> str:
        """The party file as it was last taken in."""
        with explained(self.path):
            (text,) = one_row(self._db, "SELECT text FROM party")
            return unpack(text, str)

    def party_file(self) -> tuple[str, Reading | None]:
        """Its text, and what that was read as, which a migrated game does not know."""
        with explained(self.path):
            (reading,) = one_row(self._db, "SELECT reading FROM party")
            return self.party_text(), None if reading is None else unpack(reading, Reading)

    def begin(self, table: Table, log: Sequence[Line], file: KnownFile) -> None:
        with self._writing(0, table):
            database.create_tables(self._db)
            self._db.execute("INSERT INTO game VALUES (0, 0, '')")
            self._keep_file(file)
            step_rows.put(self._db, Played(0, time.time(), NO_COMMAND, []), log)
        self._put_on_disk()

    def _put_on_disk(self) -> None:
        from tablesession.history.placing import drafted

        try:
            with (
                explained(self.path),
                drafted(self.path) as draft,
                closing(database.connect(draft, writing=True)) as on_disk,
            ):
                on_disk.execute("PRAGMA journal_mode = OFF")  # an unfinished draft is thrown away whole
                self._db.backup(on_disk)
        except OSError as error:
            raise Unusable(f"{self.path} cannot be written: {error.strerror}.") from None
        self._db.close()
        self._connect(writing=True)

    def keep_replaced(self, text: str) -> None:
        """Keep the text of the party file that a save is about to replace."""
        with self._transaction():
            self._db.execute("INSERT INTO replaced VALUES (?, ?)", (time.time(), pack(text)))

    def save_times(self) -> list[float]:
        """Of the saves that replaced a text, oldest first."""
        if self.is_old:
            return []
        with explained(self.path):
            return [time for (time,) in self._db.execute("SELECT saved_at FROM replaced ORDER BY saved_at")]

    def replaced_text(self, saved_at: float) -> str:
        with explained(self.path):
            (text,) = one_row(self._db, "SELECT text FROM replaced WHERE saved_at = ?", saved_at)
            return unpack(text, str)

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
        self.just_logged = log

    def mend(self, before: Table, after: Table, entered: Entered, retold: Sequence[Retold]) -> None:
        """Add a fix: one step, which puts these in the places of the slip and the commands after it."""
        with self._adding(before, after, (), entered) as number:
            step_rows.rewrite(self._db, number, retold)

    @contextmanager
    def _adding(self, before: Table, after: Table, log: Sequence[Line], entered: Entered) -> Iterator[int]:
        number = self.cursor + 1
        played = Played(number, time.time(), entered, step_changes(before, after))
        with self._writing(number, after):
            step_rows.set_aside_after(self._db, self.cursor)
            step_rows.put(self._db, played, log)
            yield number

    def remember(self, table: Table, file: KnownFile) -> None:
        """Take in a party file that left the table as it was."""
        with self._writing(self.cursor, table):
            self._keep_file(file)

    def cross(self, table: Table, steps: Sequence[Step]) -> Table:
        """Undo the `steps_to_undo`, or redo the `steps_to_redo`: all of them, or none."""
        undoing = not steps[0].undone
        cursor = steps[-1].id - 1 if undoing else steps[-1].id
        with self._transaction():
            changes = (step_rows.crossing(self._db, step.id) for step in steps)
            crossed = across(table, changes, backwards=undoing)
            self._stand_at(cursor, crossed)
        self._written(cursor)
        return crossed

    @contextmanager
    def _writing(self, cursor: int, table: Table) -> Iterator[None]:
        """One transaction, which ends with the table as it now stands."""
        with self._transaction():
            yield
            self._stand_at(cursor, table)
        self._written(cursor)

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        if not self.is_new and not self.is_in_place:
            raise Unusable(f"{self.path} was deleted or replaced while the game was open. {_HOW_TO_GO_ON}")
        try:
            with explained(self.path), self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield
        except Damaged as damage:
            raise Unusable(f"{damage} First `save`, which still works, and quit.") from None

    def _stand_at(self, cursor: int, table: Table) -> None:
        update = "UPDATE game SET cursor = ?, state = ?, revision = revision + 1 WHERE revision = ?"
        updated = self._db.execute(update, (cursor, pack(without_prep(table)), self.revision))
        if updated.rowcount != 1:
            raise Unusable(f"{self.path} was changed by another program. {_HOW_TO_GO_ON}")
        database.keep_spare(self._db, "game")

    def _written(self, cursor: int) -> None:
        self.cursor = cursor
        self.revision += 1
        self.just_logged = None

    def _keep_file(self, file: KnownFile) -> None:
        self._db.execute("DELETE FROM party")
        self._db.execute("INSERT INTO party VALUES (?, ?)", (pack(file.text), pack(file.reading)))
        database.keep_spare(self._db, "party")
