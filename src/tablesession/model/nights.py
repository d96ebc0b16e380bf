"""What a night and a day of downtime do for the party."""

from tablesession.model.record import Record


class Night(Record, frozen=True):
    eat: str | None = None  # a counter
    heal: str | None = None  # dice, or "full"


class Downtime(Record, frozen=True):
    heal: str | None = None
