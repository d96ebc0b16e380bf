"""The settings of wandering checks."""

from tablesession.model.record import Record

MAIN = "main"  # what the unnamed set is called


class Wandering(Record, frozen=True):
    every: str = "2 turns"
    resting: str | None = None
    chance: str = "1 in 6"
    roll: str | None = None
    table: tuple[str, ...] | str = ()  # a plain list, or a text of numbered lines

    @property
    def written_rows(self) -> list[str] | str:
        return self.table if isinstance(self.table, str) else list(self.table)
