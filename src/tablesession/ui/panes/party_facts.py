"""The facts of one creature as rows, in the order in which a GM needs them."""

from tablesession.model.creature import Creature
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.rules.registry import table_system
from tablesession.ui.panes.party import labelled
from tablesession.ui.panes.party_abilities import NARROWEST_HEADED, ability_rows
from tablesession.ui.rows import Row, Span, apart, flow, width_of, wrap
from tablesession.views import packs, sheets
from tablesession.views.fighting import attack_words, save_figures
from tablesession.views.packs import Figure
from tablesession.words.coins import short_name

_LONGEST_NOTE = 400
_FIGURES_TO_FIGHT_BY = ("morale", "THAC0", "to hit", "HD", "initiative")


def exploring_rows(table: Table, creature: Creature, width: int, margin: int = 0) -> list[Row]:
    """What checks are made with, and what is carried. The table of abilities may use the margins."""
    sheet = creature.sheet
    inner = width - 2 * margin
    abilities = ability_rows(table, sheet, width)
    skills = inset(_flowed(labelled(sheets.skill_figures(table, sheet), "focus"), inner), margin)
    counters = inset(_flowed(counter_parts(sheet), inner), margin)
    # Narrow panes share their headings, so their tables must stand level.
    if table_system(table.settings).skills_first and width >= NARROWEST_HEADED:
        return skills + abilities + counters
    return abilities + skills + counters


def inset(rows: list[Row], margin: int) -> list[Row]:
    return [[Span(" " * margin), *row] for row in rows]


def fighting_rows(table: Table, sheet: Sheet, width: int) -> list[Row]:
    return attack_rows(table, sheet, width) + save_rows(table, sheet, width)


def attack_rows(table: Table, sheet: Sheet, width: int) -> list[Row]:
    routines = [[Span(words)] for words in attack_words(table, sheet)]
    if all(width_of(routine) <= width for routine in routines):
        return flow(routines, width, " ")
    return [row for routine in routines for row in wrap(routine, width, hang=1)]


def save_rows(table: Table, sheet: Sheet, width: int) -> list[Row]:
    """By name where that takes one row, and else by their initials, if those tell them apart."""
    saves = save_figures(table, sheet)
    if not saves:
        return []
    named = _flowed(labelled(saves), width - len("vs "))
    initials = [name[:1].upper() for name, _ in saves]
    are_distinct = len(set(initials)) == len(saves)
    if len(named) == 1 or not are_distinct or len(saves) < 3:
        first, *others = labelled(saves)
        return _flowed([[Span("vs ", "quiet"), *first], *others], width)
    parts = [[Span(name[:1].upper() + figure)] for name, figure in saves]
    return flow([[Span("saves", "quiet")], *parts], width, " ")


def figure_parts(sheet: Sheet) -> list[Row]:
    figures = dict(sheets.fighting_figures(sheet))
    if sheet.damage or sheet.attacks or sheet.weapons:
        figures.pop("to hit", None)  # each attack shows its whole bonus
    return labelled((name, figures[name]) for name in _FIGURES_TO_FIGHT_BY if name in figures)


def spell_parts(sheet: Sheet) -> list[Row]:
    """A spell that is left stands out, and one that is spent does not."""
    parts = []
    for name, figure in packs.spells(sheet):
        style = "quiet" if figure.startswith("0") else "focus"
        parts.append([Span(f"{name} {figure}".rstrip(), style)])
    return parts


def counter_parts(sheet: Sheet) -> list[Row]:
    return spell_parts(sheet) + labelled(packs.counters(sheet) + packs.stocks(sheet))


def spendable_parts(sheet: Sheet) -> list[Row]:
    """Arrows and the like. Experience and coin can wait for the end of the fight."""
    counts = packs.counters(sheet) + packs.stocks(sheet)
    return labelled((name, figure) for name, figure in counts if not short_name(name))


def single_gear_rows(sheet: Sheet, width: int) -> list[Row]:
    things = packs.single_things(sheet)
    return wrap([Span(", ".join(things), "quiet")], width) if things else []


def note_parts(sheet: Sheet) -> list[Row]:
    return _in_brief(sheets.notes(sheet))


def fighting_note_parts(sheet: Sheet) -> list[Row]:
    return _in_brief([(name, text) for name, text in sheets.notes(sheet) if not short_name(name)])


def _in_brief(notes: list[Figure]) -> list[Row]:
    return labelled((name, " ".join(text[:_LONGEST_NOTE].split())) for name, text in notes)


def run_on(parts: list[Row], width: int) -> list[Row]:
    """Whole parts side by side, where one too long for a row is wrapped and not cut."""
    pieces = [piece for part in parts for piece in wrap(part, width, hang=1)]
    return flow(pieces, width)


def _flowed(parts: list[Row], width: int, gap: str = "  ") -> list[Row]:
    """A long label gives way to its figure."""
    fitting = [part if width_of(part) <= width else apart(part[:1], part[1:], width) for part in parts]
    return flow(fitting, width, gap)
