"""What is said of a member of the party wherever one is drawn: the name, the health and the status."""

from collections.abc import Iterable

from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.moves import effects
from tablesession.ui.clicks import Select
from tablesession.ui.rows import Row, Span, clickable, flow, gauge, health_style, joined, width_of
from tablesession.views import sheets
from tablesession.views.packs import Figure

Member = tuple[int, Creature]  # with its number in the party

GAP = Span("  ")

_LAST_NUMBER_KEY = 9
_SHORTEST_BAR = 3
_MOST_ABSENT_NAMED = 20


def members(table: Table, *, here: bool) -> list[Member]:
    numbered = enumerate(table.on_side("party"), 1)
    return [(number, creature) for number, creature in numbered if creature.here == here]


def status(table: Table, creature: Creature) -> list[Row]:
    """How it is and what it is doing, the most pressing first."""
    notes = []
    if condition := sheets.condition(creature):
        style = "bad bold" if condition in ("down", "dead") else "quiet"
        notes.append(Span(condition.upper(), style))
    notes += [Span(text, "alert") for text in effects.describe(table, creature, short=True)]
    notes += [Span(name, "mixed") for name in sheets.busy_with(table, creature)]
    if creature.shown is False:
        notes.append(Span("hidden", "quiet"))
    return [[note] for note in notes]


def numbered_name(member: Member, selected: int | None) -> Row:
    number, creature = member
    key = f"{number} " if number <= _LAST_NUMBER_KEY else "  "
    return [Span(key, "quiet"), Span(creature.name, _name_style(creature, selected))]


def _name_style(creature: Creature, selected: int | None) -> str:
    """The characters stand out from their retainers."""
    if creature.id == selected:
        return "focus bold"
    if not creature.here:
        return "quiet"
    return "bold" if creature.role == "character" else ""


def hit_points(creature: Creature) -> Row:
    """`12/18`, and `12/18+5` with temporary ones."""
    sheet = creature.sheet
    if sheet.hp is None or not sheet.max_hp:
        return []
    style = health_style(sheet.hp / sheet.max_hp)
    figures = [Span(sheet.health, "bold" if style == "good" else f"{style} bold")]
    if sheet.temp_hp:
        figures.append(Span(f"+{sheet.temp_hp}", "mixed"))
    return figures


def health_bar(creature: Creature, width: int) -> Row:
    """Blank where it would be too short to read."""
    sheet = creature.sheet
    if sheet.hp is None or not sheet.max_hp or width < _SHORTEST_BAR:
        return [Span(" " * width)]
    share = sheet.hp / sheet.max_hp
    return gauge(share, width, health_style(share))


def labelled(figures: Iterable[Figure], style: str = "") -> list[Row]:
    return [[Span(f"{name} ", "quiet"), Span(figure, style)] for name, figure in figures]


def absent_row(table: Table, selected: int | None, width: int) -> Row:
    """The dead and the away, who share one row."""
    absent = members(table, here=False)
    parts = []
    for member in absent[:_MOST_ABSENT_NAMED]:
        creature = member[1]
        part = [*numbered_name(member, selected), Span(" "), *status(table, creature)[0]]
        parts.append(clickable(Select(creature.id), part))
    row = joined(parts, GAP)
    if width_of(row) <= width and len(parts) == len(absent):
        return row
    count = Span(f"{len(absent)} dead or away:", "quiet")
    return flow([[count], *parts], width)[0]
