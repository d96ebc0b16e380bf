"""What can still be read of a history, as rows."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

from msgspec import Struct

from tablesession.history import database
from tablesession.history.database import LOST, STEP_COLUMNS, explained, one_row, unpack
from tablesession.history.step_rows import batch_of, batches, selected
from tablesession.recovery.intact import Intact, by_file, full_batches


class GameRow(Struct, frozen=True):
    cursor: int
    revision: int
    state: bytes


class PartyRow(Struct, frozen=True):
    text: bytes
    reading: bytes | None = None


class StepRow(Struct, frozen=True):
    id: int
    played_at: float = 0
    line: str = ""
    with_dice: str = ""
    log: bytes = LOST
    changes: bytes = LOST
    selected: int | None = None
    selected_name: str | None = None
    dice: bytes | None = None
    edition: int | None = None


class AsideRow(Struct, frozen=True):
    step: StepRow
    fix: int | None
    is_copy: int


class Remains(Struct):
    """Only the steps that need a closer look are in `steps`. The others are whole, and lie in `intact`."""

    game: GameRow | None = None
    party: PartyRow | None = None
    steps: dict[int, StepRow] = {}
    intact: dict[range, Intact] = {}
    aside: list[AsideRow] = []
    replaced: list[tuple[float, bytes]] = []
    is_old: bool = False  # the rows are of format 1

    @property
    def last(self) -> int:
        return max([-1, *self.steps, *(batch[-1] for batch in self.intact)])

    @property
    def party_text(self) -> str | None:
        return unpack(self.party.text, str) if self.party else None

    def outside_the_intact(self, last: int) -> Iterator[int]:
        """The numbers of the steps that are in `steps`, or else missing."""
        for batch in batches(range(last + 1)):
            if batch_of(batch.start) not in self.intact:
                yield from batch

    def bring_in(self, wanted: Iterable[range]) -> None:
        """Move those of these batches that are intact into `steps`."""
        taken = {batch: self.intact.pop(batch) for batch in list(wanted) if batch in self.intact}
        self.steps = _steps_of(taken, "TRUE") | self.steps

    def bring_in_the_unusual(self, copied: "Remains | None" = None) -> None:
        """Those of the intact steps that an earlier recovery found lost, and the fixes.

        The batches that are intact in the copy's remains too have been searched already.
        """
        unsearched = self.intact
        if copied:
            searched = {batch for batch, intact in self.intact.items() if intact == copied.intact.get(batch)}
            self.steps |= {
                number: step for number, step in copied.steps.items() if batch_of(number) in searched
            }
            unsearched = {batch: intact for batch, intact in self.intact.items() if batch not in searched}
        self.steps |= _steps_of(unsearched, "log = x'' OR changes = x'' OR line LIKE 'fix %'")


def sound_remains(path: Path) -> Remains:
    """All of a history that is known to be sound, and of this format."""
    remains = Remains(intact=dict.fromkeys(full_batches(path), Intact(path, is_as_copied=True)))
    with explained(path), closing(database.connect(path, writing=False)) as db:
        remains.game = GameRow(*one_row(db, "SELECT * FROM game"))
        remains.party = PartyRow(*one_row(db, "SELECT * FROM party"))
        remains.replaced = db.execute("SELECT * FROM replaced").fetchall()
        for *step, fix, is_copy in db.execute("SELECT * FROM set_aside"):
            remains.aside.append(AsideRow(StepRow(*step), fix, is_copy))
        (last,) = one_row(db, "SELECT max(id) FROM steps")
        for batch in batches(range(last + 1)):
            if batch not in remains.intact:
                remains.steps |= {row[0]: StepRow(*row) for row in selected(db, STEP_COLUMNS, batch)}
    remains.bring_in_the_unusual()
    return remains


def _steps_of(intact: dict[range, Intact], condition: str) -> dict[int, StepRow]:
    query = f"SELECT {STEP_COLUMNS} FROM steps WHERE id >= ? AND id < ? AND ({condition})"
    steps: dict[int, StepRow] = {}
    for file, its_batches in by_file(intact).items():
        with explained(file), closing(database.connect(file, writing=False)) as db:
            for batch in its_batches:
                steps |= {row[0]: StepRow(*row) for row in db.execute(query, (batch.start, batch.stop))}
    return steps
