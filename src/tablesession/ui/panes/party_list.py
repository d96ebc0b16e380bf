"""A party too large for panes, as a list. Bars and scores go before any fact is cut."""

from math import ceil

from tablesession.model.table import Table
from tablesession.ui.clicks import Select
from tablesession.ui.panes.party import GAP, Member, health_bar, hit_points, members, numbered_name, status
from tablesession.ui.panes.party_abilities import short_titles
from tablesession.ui.panes.party_facts import run_on
from tablesession.ui.rows import Picture, Row, Span, clickable, fit, joined, shares, side_by_side, width_of
from tablesession.views import sheets
from tablesession.views.fighting import armour_words, attack_words
from tablesession.words.vocabulary import ABILITIES

_NARROWEST_COLUMN = 38
_ROWS_TO_SPARE = 3  # the list takes so many more than its room before it cuts or hides anything
_BAR = 8
_KEPT_FOR_STATUS = 14
_INDENT = Span("   ")
_TITLE = [Span("Party", "bold")]
_INVITATION = [
    Span(" Nobody is here. Type ", "quiet"),
    Span("add pc NAME", "command"),
    Span(" to add someone.", "quiet"),
]


def draw_party_list(table: Table, selected: int | None, width: int, room: int) -> Picture:
    """In the fewest columns that fit the room. The picture is as tall as the list needs to be."""
    party = members(table, here=True)
    if not party:
        return Picture([_INVITATION], _TITLE)
    most_columns = max(width // _NARROWEST_COLUMN, 1)
    most_rows = room + _ROWS_TO_SPARE
    shown = _page_of(party, selected, most_columns * most_rows)
    columns = min(ceil(len(shown) / room), most_columns)
    depth = ceil(len(shown) / columns)
    # Columns that have room for extras stand in line with each other, so that all show the same.
    alike, has_extras = _leads(table, shown, selected, width // columns)
    blocks = []
    for column, cell in enumerate(shares(width, columns)):
        part = slice(column * depth, (column + 1) * depth)
        leads = alike[part]
        if leads and not has_extras:
            leads, _ = _leads(table, shown[part], selected, cell, bare=True)
        blocks.append((cell, _stacked(_entries(table, shown[part], leads, cell), most_rows)))
    height = max(len(rows) for _, rows in blocks)
    if len(shown) < len(party):
        height = most_rows
    filled = [[fit(row, cell) for row in rows + [[]] * (height - len(rows))] for cell, rows in blocks]
    more = len(party) - len(shown)
    foot = [Span(f"{more} more: Left and Right move through them", "quiet")] if more else []
    return Picture(side_by_side(filled), _TITLE, foot)


def _page_of(party: list[Member], selected: int | None, size: int) -> list[Member]:
    ids = [creature.id for _, creature in party]
    place = ids.index(selected) if selected in ids else 0
    first = place - place % size
    return party[first : first + size]


def _stacked(entries: list[list[Row]], most_rows: int) -> list[Row]:
    """Everyone has a row, and those who need more share what is left."""
    spare = most_rows - len(entries)
    rows = []
    for first, *more in entries:
        taken = more[:spare]
        spare -= len(taken)
        if len(taken) < len(more):
            first = [*first, Span(" …", "alert bold")]
        rows += [first, *taken]
    return rows


def _entries(table: Table, column: list[Member], leads: list[Row], width: int) -> list[list[Row]]:
    entries = []
    for (_, creature), lead in zip(column, leads, strict=True):
        notes = status(table, creature)
        while notes and width_of(lead) + 1 + width_of(notes[0]) <= width:
            lead = [*lead, Span(" "), *notes.pop(0), Span(" ")]
        more = [[_INDENT, *row] for row in run_on(notes, width - len(_INDENT.text))]
        if lead[-1].text == " ":
            lead = lead[:-1]
        entries.append([clickable(Select(creature.id), row) for row in (lead, *more)])
    return entries


def _leads(
    table: Table, column: list[Member], selected: int | None, width: int, *, bare: bool = False
) -> tuple[list[Row], bool]:
    """The facts that stand in line down the column, and whether the status left room for any extras."""
    creatures = [creature for _, creature in column]
    health = _aligned([hit_points(creature) for creature in creatures], to_the_right=True)
    armour = _aligned([[Span(armour_words(table, creature))] for creature in creatures])
    names = [[_pointer(member, selected), *numbered_name(member, selected)] for member in column]
    facts_width = width_of(health[0] + armour[0]) + 3
    names = [fit(name, min(width_of(name), width - facts_width)) for name in _aligned(names)]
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
