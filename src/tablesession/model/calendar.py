"""The settings of the clock and the calendar."""

from tablesession.model.record import Record


class Clock(Record, frozen=True):
    start: str = "08:00"
    round: str = "10 seconds"
    turn: str = "10 minutes"
