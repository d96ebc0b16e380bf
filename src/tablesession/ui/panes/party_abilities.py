"""The six abilities as a small table: their scores, what the game makes of them, and the time pools."""

from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.ui.rows import Row, Span
from tablesession.views import sheets

HEADING_WIDTH = 4
NARROWEST_HEADED = HEADING_WIDTH + 6 * 3

_WIDEST_CELL = 5
_SHORT_TITLES = {"Dex": "Dx"}


def ability_rows(table: Table, sheet: Sheet, width: int) -> list[Row]:
    """A table too narrow for its headings leaves them to `heading_rows`."""
    grid = sheets.ability_grid(table, sheet)
    if not grid:
        return []
    is_headed = width >= NARROWEST_HEADED
    room = width - HEADING_WIDTH if is_headed else width + 1
    cell = min(room // 6, _WIDEST_CELL)
    titles = sheets.ability_titles(table)
    if cell <= 3:
        titles = short_titles(table)
    lines = [("", titles, "quiet"), ("", grid[0][1], "bold")]
    lines += [(heading, cells, "quiet" if heading == "time" else "focus") for heading, cells in grid[1:]]
    rows = []
    for heading, cells, style in lines:
        if heading == "time" and cell <= 3:
            cells = [pool.removesuffix("6") for pool in cells]
        figures = "".join(text.rjust(cell) for text in cells)
        if is_headed:
            rows.append([_heading(heading), Span(figures, style)])
        else:
            rows.append([Span(figures.removeprefix(" "), style)])
    return rows


def heading_rows(table: Table, sheet: Sheet) -> list[Row]:
    """The headings alone, level with the rows of `ability_rows`."""
    return [[], *([_heading(heading)] for heading, _ in sheets.ability_grid(table, sheet))]


def short_titles(table: Table) -> list[str]:
    return [_SHORT_TITLES.get(title, title[:2]) for title in sheets.ability_titles(table)]


def _heading(text: str) -> Span:
    return Span(text[:HEADING_WIDTH].rjust(HEADING_WIDTH), "quiet")
