"""Reading the steps of a history, around any that damage has taken."""

import heapq
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from operator import attrgetter
from pathlib import Path
from sqlite3 import Connection

from tablesession.history import rows
from tablesession.history.database import Damaged, explained, recover_command
from tablesession.history.played import Played
from tablesession.model.log import Step

_number = attrgetter("id")


class Story:
    path: Path
    cursor: int  # the last step that stands
    _db: Connection

    def steps(self, first: int, last: int) -> list[Step]:
        """Oldest first. Those after the cursor are undone, and one that cannot be read is marked as lost."""
        first = max(first, 0)
        with suppress(Damaged):
            return self._read_steps(first, last)
        last = min(last, self.cursor + self.count_to_redo())
        return [self._step_or_loss(number) for number in range(first, last + 1)]

    def _step_or_loss(self, number: int) -> Step:
        with suppress(Damaged):
            for step in self._read_steps(number, number):
                return step
        return self._lost(number)

    def _lost(self, number: int) -> Step:
        remedy = f"The history is damaged here; {recover_command(self.path)} mends what it can."
        return rows.lost_step(number, remedy, undone=number > self.cursor)

    def _read_steps(self, first: int, last: int) -> list[Step]:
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
        yield from heapq.merge(chain(waiting, self.latest_first()), self._aside(), key=_number, reverse=True)

    def _aside(self) -> Iterator[Step]:
        try:
            with explained(self.path):
                yield from rows.set_aside(self._db)
        except Damaged:
            yield self._lost(0)

    def steps_to_undo(self, most: int) -> list[Step]:
        """In the order in which they would be undone."""
        first = max(self.cursor - most + 1, 1)
        return self.steps(first, self.cursor)[::-1]

    def steps_to_redo(self, most: int) -> list[Step]:
        return self.steps(self.cursor + 1, self.cursor + most)

    def count_to_redo(self) -> int:
        return rows.last_step(self._db, self.path, self.cursor) - self.cursor

    def replayable(self, edition: int, most: int) -> list[Played]:
        """The latest commands of the story, latest first, as far back as they can be played again."""
        with explained(self.path):
            return rows.replayable(self._db, self.cursor, edition, most)
