"""Things to read: help, a sheet or a search over the panes, and the crib of the widest screens."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from tablesession.commands import catalogue, help_pages
from tablesession.commands.context import Page
from tablesession.model.log import Line
from tablesession.ui.rows import Picture, Row, Span, wrap

_UP_TO_THE_LAST_COLUMN = re.compile(
    r"""
    .* [ ]{2} (?=\S)  # everything before the last run of two spaces
    | [ ]*            # or else the line's own indent
    """,
    re.VERBOSE,
)


def page_rows(page: Page, width: int) -> Iterator[Row]:
    return _rows(page.lines, width, is_help=page.is_help)


def draw_crib(width: int, height: int) -> Picture:
    """The commands that have a short form, and the keys."""
    lines = []
    for command in catalogue.COMMANDS.values():
        if command.short:
            lines.append(Line(f"`{command.short}`  {command.summary}"))
            lines.append(Line(f"   {command.usage}", "quiet"))
    lines += [Line(""), *map(Line, help_pages.TOPICS["keys"])]
    rows = list(islice(_rows(lines, width, is_help=True), height + 1))
    foot = [Span("more: ", "quiet"), Span("help keys", "command")] if len(rows) > height else []
    return Picture(rows[:height], [Span("Short forms and keys", "bold")], foot)


def _rows(lines: Iterable[Line], width: int, *, is_help: bool) -> Iterator[Row]:
    least_hang = 0 if is_help else 2
    for line in lines:
        style = "focus bold" if line.tone == "heading" else line.tone
        # Only help marks commands with backticks. Elsewhere they are the user's own text.
        parts = line.text.split("`") if is_help else [line.text]
        row = [Span(part, "command" if index % 2 else style) for index, part in enumerate(parts)]
        yield from wrap(row, width, hang=_hang("".join(parts), width) or least_hang)


def _hang(text: str, width: int) -> int:
    """A line in columns goes on under its last column."""
    found = _UP_TO_THE_LAST_COLUMN.match(text[: width // 2 + 4])
    return found.end() if found else 0
