"""The part of each row of the party's list that stands in line with the others: all but the status."""

from tablesession.model.table import Table
from tablesession.ui.panes.party import GAP, Member, health_bar, hit_points, numbered_name, status
from tablesession.ui.panes.party_abilities import short_titles
from tablesession.ui.rows import Row, Span, clip, fit, joined, width_of
from tablesession.views import sheets
from tablesession.views.fighting import armour_words, attack_words
from tablesession.words.vocabulary import ABILITIES

_LONGEST_NAME = 27
_BAR = 8
_KEPT_FOR_STATUS = 14


def leads_of(
    table: Table, column: list[Member], selected: int | None, width: int, *, bare: bool = False
) -> tuple[list[Row], bool]:
    """The facts that stand in line down the column, and whether the status left room for any extras."""
    creatures = [creature for _, creature in column]
    health = _aligned([hit_points(creature) for creature in creatures], to_the_right=True)
    armour = _aligned([[Span(armour_words(table, creature))] for creature in creatures])
    names = [[_pointer(member, selected), *numbered_name(member, selected)] for member in column]
    facts_width = width_of(health[0] + armour[0]) + 3
    names = _aligned([clip(name, min(_LONGEST_NAME, width - facts_width)) for name in names])
    longest_status = max(width_of(joined(status(table, creature), GAP)) for creature in creatures)
    spare = width - width_of(names[0]) - facts_width - max(longest_status + 1, _KEPT_FOR_STATUS)

    def if_there_is_room(cells: list[Row]) -> list[Row]:
        nonlocal spare
        cells = _aligned(cells)
        needed = width_of(cells[0]) + 1
        if bare or needed > spare:
            return [[] for _ in cells]
        spare -= needed
        return cells

    bars = if_there_is_room([health_bar(creature, _BAR) for creature in creatures])
    callings = if_there_is_room(
        [[Span(f" {sheets.calling_of(creature)}", "quiet")] for creature in creatures]
    )
    extras = if_there_is_room([_extra(table, member) if spare > _BAR else [] for member in column])
    cells = zip(names, callings, bars, health, armour, extras, strict=True)
    return [joined(parts, Span(" ")) for parts in cells], any(bars)


def _extra(table: Table, member: Member) -> Row:
    """The first attack in a fight, and the scores out of one."""
    sheet = member[1].sheet
    if table.fight:
        return [Span(f" {words}", "quiet") for words in attack_words(table, sheet)[:1]]
    row = []
    for ability, title in zip(ABILITIES, short_titles(table), strict=True):
        if ability in sheet.abilities:
            row += [Span(f" {title} ", "quiet"), Span(f"{sheet.abilities[ability]:>2}")]
    return row


def _pointer(member: Member, selected: int | None) -> Span:
    return Span("›" if member[1].id == selected else " ", "focus bold")


def _aligned(cells: list[Row], *, to_the_right: bool = False) -> list[Row]:
    width = max(map(width_of, cells))
    if to_the_right:
        return [[Span(" " * (width - width_of(cell))), *cell] for cell in cells]
    return [fit(cell, width) for cell in cells]
