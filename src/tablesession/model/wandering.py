"""The settings of wandering checks."""

from tablesession.model.record import Record

MAIN = "main"  # what the unnamed set is called


class Wandering(Record, frozen=True):
    every: str = "2 turns"
    resting: str | None = None
    chance: str = "1 in 6"
    table: tuple[str, ...] = ()
