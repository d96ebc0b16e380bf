"""A table of results that dice pick from."""

from bisect import bisect_left

from tablesession.model.record import Record


class TableRow(Record, frozen=True):
    low: int
    high: int
    text: str

    @property
    def span(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


class RandomTable(Record, frozen=True):
    roll: str
    rows: tuple[TableRow, ...]  # lowest first

    def row_for(self, total: int) -> TableRow:
        """A total past either end takes the row at that end."""
        place = bisect_left(self.rows, total, key=lambda row: row.high)
        return self.rows[min(place, len(self.rows) - 1)]
