"""Reading the steps of a history, around any that damage has taken."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from msgspec import json

from tablesession.history import step_rows
from tablesession.history.database import LOST, Damaged, explained, inflated, one_row, recover_command
from tablesession.history.played import Played
from tablesession.model.log import Step


class Story:
    path: Path
    cursor: int  # the last step that stands
    _db: Connection

    def steps(self, first: int, last: int) -> list[Step]:
        """Oldest first. Those after the cursor are undone, and one that cannot be read is marked as lost."""
        numbers = range(max(first, 0), min(last, self.cursor + self.count_to_redo()) + 1)
        with suppress(Damaged):
            return self._read_steps(numbers)
        return [self.step(number) for number in numbers]

    def step(self, number: int) -> Step:
        with suppress(Damaged):
            return self._read_steps(range(number, number + 1))[0]
        return self._lost(number)

    def _lost(self, number: int) -> Step:
        remedy = f"The history is damaged here; {recover_command(self.path)} mends what it can."
        return step_rows.lost_step(number, remedy, undone=number > self.cursor)

    def _read_steps(self, numbers: range) -> list[Step]:
        with explained(self.path):
            found = step_rows.selected(self._db, step_rows.TOLD, numbers)
            return [step_rows.step(row, undone=row[0] > self.cursor) for row in found]

    def logs_as_json(self, numbers: range) -> list[bytes]:
        """For a reader of very many steps, who asks for `steps` only if this raises Damaged."""
        with explained(self.path):
            return inflated(log for (log,) in step_rows.selected(self._db, "log", numbers))

    def times_played(self, numbers: range) -> list[int]:
        """In whole seconds, and 0 where the time is lost."""
        # One text is several times quicker to fetch than a row for each step.
        query = "SELECT group_concat(CAST(played_at AS INTEGER)) FROM steps WHERE id BETWEEN ? AND ?"
        with suppress(Damaged), explained(self.path):
            (listed,) = one_row(self._db, query, numbers[0], numbers[-1])
            return step_rows.one_for_each(numbers, json.decode(f"[{listed or ''}]"))
        return [int(self.step(number).played_at) for number in numbers]

    def set_aside(self, sieve: Callable[[list[bytes]], Iterable[int]]) -> Iterator[Step]:
        """Those that have left the story, latest first. `sieve` picks places in a list of `logs_as_json`."""
        query = f"SELECT {step_rows.TOLD} FROM set_aside WHERE NOT is_copy AND log != ? ORDER BY id, rowid"
        try:
            with explained(self.path):
                found = self._db.execute(query, [LOST]).fetchall()
                for place in sorted(sieve(inflated(row[-1] for row in found)), reverse=True):
                    yield step_rows.step(found[place], undone=True)
        except Damaged:
            yield self._lost(0)

    def latest_first(self, batch: int = 500) -> Iterator[Step]:
        """The steps that stand, read a few at a time so that a reader never holds the writer up."""
        for last in range(self.cursor, -1, -batch):
            yield from reversed(self.steps(last - batch + 1, last))

    def steps_to_undo(self, most: int) -> list[Step]:
        """In the order in which they would be undone."""
        first = max(self.cursor - most + 1, 1)
        return self.steps(first, self.cursor)[::-1]

    def steps_to_redo(self, most: int) -> list[Step]:
        return self.steps(self.cursor + 1, self.cursor + most)

    def count_to_redo(self) -> int:
        return step_rows.last_step(self._db, self.path, self.cursor) - self.cursor

    def replayable(self, edition: int, most: int) -> list[Played]:
        """The latest commands of the story, latest first, as far back as they can be played again."""
        with explained(self.path):
            return step_rows.replayable(self._db, self.cursor, edition, most)
