"""A table of results that dice pick from."""

from tablesession.model.record import Record


class TableRow(Record, frozen=True):
    low: int
    high: int
    text: str


class RandomTable(Record, frozen=True):
    roll: str
    rows: tuple[TableRow, ...]  # lowest first
