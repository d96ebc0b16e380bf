"""A table that was printed in columns, so that each pasted line holds a row of every column."""

import re
from collections.abc import Sequence

from tablesession.words.table_rows import Row, parse_span, rows_within

_BEFORE_A_COUNT = ("with", "of", "and", "or", "by", "for", "in", "to", "plus", "has", "are", "x", "×")


def unfolded(rows: Sequence[Row]) -> list[Row]:
    """A column is known by its numbers, which go on from where the column before it stopped."""
    done: list[Row] = []
    column = list(rows)
    while True:
        cut, following = _cut_next_column(column)
        # Columns are as even as can be, so the last lacks fewer rows than there are columns.
        columns_so_far = len(done) // len(rows) + 1
        if len(following) < max(2, len(column) - columns_so_far):
            return [*done, *column]
        done += cut
        column = following


def is_set_apart(row: Row, pasted: str) -> bool:
    """Whether a row's number stands after a tab, a bar or a wide gap, or has a stop of its own."""
    numbers = re.escape(row[0])
    return re.search(rf"\S(?:[ ]*[\t|][ \t]*|[ ]{{2,}}){numbers}\b|\S {numbers}[.):] ", pasted) is not None


def _cut_next_column(column: Sequence[Row]) -> tuple[list[Row], list[Row]]:
    cut = list(column)
    following = []
    last = _highest(column[-1])
    for at, (numbers, text) in enumerate(column):
        found = None if last is None else _row_from(last + 1, text)
        if found is None:
            break
        before, row = found
        cut[at] = (numbers, before)
        following.append(row)
        last = _highest(row)
    return cut, following


def _highest(row: Row) -> int | None:
    return parse_span(row[0]).high


def _row_from(number: int, text: str) -> tuple[str, Row] | None:
    """The row that starts at this number, after the text before it. `with 5 guards` starts none."""
    for before, row in rows_within(text, number):
        goes_on = before.endswith((",", ":")) or before.split()[-1].lower() in _BEFORE_A_COUNT
        if not goes_on:
            return before, row
    return None
