"""Things to read: help, a sheet or a search over the panes, and the side panes of a large screen."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from tablesession.commands.catalogue import COMMANDS
from tablesession.commands.command import Page
from tablesession.commands.help_pages import TOPICS
from tablesession.model.log import Line
from tablesession.model.table import Table
from tablesession.moves.timers import timing
from tablesession.rules.registry import table_system
from tablesession.ui.rows import Picture, Row, Span, wrap
from tablesession.views import sheets
from tablesession.views.fighting import attack_words
from tablesession.words.quoting import quote


def _rows(lines: Iterable[Line], width: int, *, is_help: bool = False) -> Iterator[Row]:
    for line in lines:
        style = "focus bold" if line.tone == "heading" else line.tone
        parts = line.text.split("`") if is_help else [line.text]
        row = [Span(part, "command" if index % 2 else style) for index, part in enumerate(parts)]
        # A line in columns goes on under its last column.
        columns = re.match(r".*  (?=\S)| *", "".join(parts)[: width // 2 + 4])
        yield from wrap(row, width, hang=(columns.end() if columns else 0) or 2 * (not is_help))


def page_rows(page: Page, width: int) -> Iterator[Row]:
    return _rows(page.lines, width, is_help=page.is_help)


def draw_side(table: Table, selected: int | None, width: int, height: int) -> Picture:
    """What the GM has prepared, and the selected sheet: a foe's first, as it has no pane of its own."""
    rows = list(islice(_prepared(table, width), height))
    for creature in table.among([selected or 0]):
        sheet = list(islice(_rows(sheets.sheet_lines(table, creature), width), height))
        rows = [*sheet, [], *rows] if creature.role == "foe" else [*rows, [], *sheet]
    return Picture(rows, [Span("At hand", "bold")])


def draw_crib(width: int, height: int) -> Picture:
    """For the widest screens: the commands that have a short form, and the keys."""
    lines = []
    for command in (command for command in COMMANDS.values() if command.short):
        lines += [Line(f"`{command.short}`  {command.summary}"), Line(f"   {command.usage}", "quiet")]
    lines += [Line(""), *map(Line, TOPICS["keys"])]
    rows = list(_rows(lines, width, is_help=True))
    return Picture(rows, [Span("Short forms and keys", "bold")])


def _prepared(table: Table, width: int) -> Iterator[Row]:
    def entry(command: str, name: str, told: str) -> list[Row]:
        return wrap([Span(f"{command} {quote(name)}", "command"), Span(f"  {told}", "quiet")], width, hang=2)

    prep, system = table.prep, table_system(table.settings)
    for name, encounter in prep.encounters.items():
        yield from entry("fight", name, ", ".join(encounter.monsters))
    for name, sheet in prep.monsters.items():
        figures = [("hp", str(sheet.max_hp))] * bool(sheet.max_hp) + sheets.fighting_figures(sheet)
        told = [" ".join(pair) for pair in figures] + attack_words(table, sheet)
        yield from entry("add", name, ", ".join(told))
    for name, threat in prep.threats.items():
        yield from entry("threat", name, f"{'every' if threat.every else 'in'} {timing(threat)}")
    for name, words in table.rulings.items():
        yield from entry("check WHO", name, words)
    words = ", ".join([*system.options, "bonus N", "penalty N"])
    yield from wrap([Span(system.name), Span(f"  {system.summary}. Words: {words}", "quiet")], width, hang=2)
