"""Whoever is selected, character or foe, with what the GM is about to need."""

from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.ui.clicks import TypeLine
from tablesession.ui.panes import party_facts as facts
from tablesession.ui.panes.party import GAP, hit_points, labelled, status
from tablesession.ui.panes.party_abilities import ability_rows
from tablesession.ui.rows import Picture, Row, Span, clickable, joined, wrap
from tablesession.views import sheets
from tablesession.views.fighting import armour_words
from tablesession.words.quoting import quote
from tablesession.words.vocabulary import ABILITIES

_MOST_KINDS_MEASURED = 30
_BLANK_SHEET = [Span("A blank sheet. Try ", "quiet"), Span("help set", "command")]
_NOBODY = Picture([[Span("Left and Right select someone.", "quiet")]], [Span("Nobody selected", "quiet")])


def draw_selected(table: Table, selected: int | None, width: int, height: int) -> Picture:
    creature = table.by_id.get(selected or 0)
    if creature is None:
        return _NOBODY
    rows = _needed_rows(table, creature, width)
    if len(rows) > height and _is_fighting(table, creature):
        rows = _run_together(rows, width)
    foot = []
    if len(rows) > height:
        line = f"show {quote(creature.name).lower()}"
        foot = [Span("more: ", "quiet"), Span(line, "command")]
        rows = [clickable(TypeLine(line), row) for row in rows]
    for block in _further_blocks(table, creature, width):
        if len(rows) + len(block) <= height:
            rows += block
    rows = rows or [_BLANK_SHEET]
    name = [Span(creature.name, "focus bold")]
    calling = [Span(sheets.calling_of(creature), "quiet")] if sheets.calling_of(creature) else []
    return Picture(rows[:height], joined([name, hit_points(creature), calling], GAP), foot)


def rows_for_anyone(table: Table, width: int) -> int:
    """The height at which the pane need not change as the selection moves."""
    kinds = {creature.kind: creature for creature in table.creatures if creature.here}
    measured = list(kinds.values())[:_MOST_KINDS_MEASURED]
    return max((rows_for(table, creature, width) for creature in measured), default=1)


def rows_for(table: Table, creature: Creature, width: int) -> int:
    return max(len(_needed_rows(table, creature, width)), 1)


def _run_together(rows: list[Row], width: int) -> list[Row]:
    """Less tidy, but it holds more."""
    return wrap(joined(rows, GAP), width)


def _is_fighting(table: Table, creature: Creature) -> bool:
    return table.fight is not None or creature.role == "foe"


def _needed_rows(table: Table, creature: Creature, width: int) -> list[Row]:
    sheet = creature.sheet
    if not _is_fighting(table, creature):
        return facts.exploring_rows(table, creature, width) or facts.fighting_rows(table, sheet, width)
    standing = []
    if armour := armour_words(table, creature):
        standing.append([Span(armour, "bold")])
    if sheet.temp_hp:
        standing += labelled([("temp hp", str(sheet.temp_hp))], "mixed")
    standing += facts.figure_parts(sheet)
    rows = facts.run_on(standing, width) + facts.fighting_rows(table, sheet, width)
    spendable = facts.spell_parts(sheet) + facts.spendable_parts(sheet)
    return rows + facts.run_on(spendable + status(table, creature) + facts.fighting_note_parts(sheet), width)


def _further_blocks(table: Table, creature: Creature, width: int) -> list[list[Row]]:
    sheet = creature.sheet
    if _is_fighting(table, creature):
        has_all_scores = len(sheet.abilities) == len(ABILITIES)
        return [ability_rows(table, sheet, width)] if has_all_scores else []
    fighting = (
        facts.fighting_rows(table, sheet, width) if facts.exploring_rows(table, creature, width) else []
    )
    return [fighting, facts.single_gear_rows(sheet, width), facts.run_on(facts.note_parts(sheet), width)]
