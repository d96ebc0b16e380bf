"""At hand: what the GM has prepared, as lines that a click types."""

from collections.abc import Iterator
from itertools import islice

from tablesession.model.table import Table
from tablesession.moves import rooms
from tablesession.moves.timers import when_it_comes
from tablesession.names.rooms import has_rooms
from tablesession.names.timers import timer_called
from tablesession.refusal import Refusal
from tablesession.rules.registry import table_system
from tablesession.ui.clicks import TypeLine
from tablesession.ui.rows import Picture, Row, Span, clickable, clip, wrap
from tablesession.views import sheets
from tablesession.views.fighting import attack_words
from tablesession.words.quoting import quote


def draw_at_hand(table: Table, width: int, height: int) -> Picture:
    rows = [clip(row, width) for row in islice(_entries(table), height)]
    more = _count(table) - len(rows)
    rules = _rules(table, width)
    spare = height - len(rows)
    if 0 < spare < len(rules):
        rules[spare - 1] = clip([*rules[spare - 1], Span(" …", "quiet")], width)
    rows += rules[:spare]
    foot = [Span(f"{more:,} more", "quiet")] if more else []
    return Picture(rows, [Span("At hand", "bold")], foot)


def rows_at_hand(table: Table, width: int) -> int:
    return _count(table) + len(_rules(table, width))


def _count(table: Table) -> int:
    prep = table.prep
    return len(prep.encounters) + len(prep.threats) + len(table.rulings) + len(prep.monsters)


def _entries(table: Table) -> Iterator[Row]:
    """Monsters come last, since there may be thousands of them."""
    prep = table.prep
    command = "room" if has_rooms(prep) else "fight"
    for name, encounter in prep.encounters.items():
        told = rooms.mark(table, name) or ", ".join(encounter.monsters)
        yield _entry(command, name, told)
    for name, threat in prep.threats.items():
        if timer_called(table, name):
            yield _entry("set", name, "on the track")
        else:
            yield _entry("threat", name, when_it_comes(threat))
    for name, words in table.rulings.items():
        yield _entry("check", name, words)
    for name in prep.monsters:
        yield _entry("add", name, _monster_words(table, name))


def _entry(command: str, name: str, told: str) -> Row:
    line = f"{command} {quote(name)}"
    return clickable(TypeLine(line), [Span(line, "command"), Span(f"  {told}", "quiet")])


def _monster_words(table: Table, name: str) -> str:
    try:
        sheet = table.prep.monsters[name].facing(table.settings.combat.armour_class)
    except Refusal:
        return "has a mistake in its file"
    words = [f"hp {sheet.max_hp}"] if sheet.max_hp else []
    words += [f"{name} {figure}" for name, figure in sheets.fighting_figures(sheet)]
    return ", ".join(words + attack_words(table, sheet))


def _rules(table: Table, width: int) -> list[Row]:
    system = table_system(table.settings)
    words = ", ".join([*system.options, "bonus N", "penalty N"])
    return wrap([Span(system.name), Span(f"  {system.summary}. Words: {words}", "quiet")], width, hang=2)
