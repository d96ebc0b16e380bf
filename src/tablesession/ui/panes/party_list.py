"""A party too large for panes, as a list. Bars and scores go before any fact is cut."""

from itertools import islice
from math import ceil

from msgspec import Struct

from tablesession.model.table import Table
from tablesession.ui.clicks import Select
from tablesession.ui.panes.party import GAP, Member, members, status
from tablesession.ui.panes.party_facts import run_on
from tablesession.ui.panes.party_leads import leads_of
from tablesession.ui.rows import Picture, Row, Span, clickable, fit, shares, side_by_side, width_of

_NARROWEST_COLUMN = 38
_ROWS_TO_SPARE = 3  # the list takes so many more than its room before it cuts or hides anything
_MOST_ROWS_LEFT_OVER = 2
_FOOT_MARGINS = 4
_INDENT = Span("   ")
_TITLE = [Span("Party", "bold")]
_INVITATION = [
    Span(" Nobody is here. Type ", "quiet"),
    Span("add pc NAME", "command"),
    Span(" to add someone.", "quiet"),
]
_ALL_AWAY = [
    Span(" Nobody is here. Type ", "quiet"),
    Span("back party", "command"),
    Span(" when they return.", "quiet"),
]


class _Entry(Struct, frozen=True):
    member: Member
    row: Row
    more: list[Row]  # the status that the row had no room for


def draw_party_list(table: Table, selected: int | None, width: int, room: int) -> Picture:
    """In the fewest columns that fit the room. The picture is as tall as the list needs to be."""
    party = members(table, here=True)
    if not party:
        is_anyone_away = any(creature.status == "away" for creature in table.on_side("party"))
        return Picture([_ALL_AWAY if is_anyone_away else _INVITATION], _TITLE)
    most_columns = max(width // _NARROWEST_COLUMN, 1)
    most_rows = room + _ROWS_TO_SPARE
    shown = _page_of(party, selected, most_columns * most_rows)
    depth = ceil(len(shown) / min(ceil(len(shown) / room), most_columns))
    columns = _columns(
        table, [shown[start : start + depth] for start in range(0, len(shown), depth)], selected, width
    )
    blocks = [_stacked(entries, cell) for cell, entries in columns]
    left_over = []
    if max(map(len, blocks)) > most_rows:
        blocks = [[entry.row for entry in entries] for _, entries in columns]
        left_over = run_on(
            _by_status([entry for _, entries in columns for entry in entries]), width - _FOOT_MARGINS
        )
    height = max(map(len, blocks))
    filled = []
    for (cell, _), block in zip(columns, blocks, strict=True):
        filled.append([fit(row, cell) for row in block + [[]] * (height - len(block))])
    rows = side_by_side(filled)
    foot = Row()
    if more := len(party) - len(shown):
        foot = [Span(f"{more} more: Left and Right move through them", "quiet")]
    elif left_over:
        foot = left_over.pop()
    rows += [[Span(" "), *row] for row in left_over[:_MOST_ROWS_LEFT_OVER]]
    return Picture(rows, _TITLE, foot)


def _page_of(party: list[Member], selected: int | None, size: int) -> list[Member]:
    ids = [creature.id for _, creature in party]
    place = ids.index(selected) if selected in ids else 0
    first = place - place % size
    return party[first : first + size]


def _columns(
    table: Table, columns: list[list[Member]], selected: int | None, width: int
) -> list[tuple[int, list[_Entry]]]:
    """The width of each column, and its entries. Each has as much room for status as the others."""
    share = width // len(columns)
    everyone = [member for column in columns for member in column]
    # Where there is room for extras the columns stand in line with each other, so that all show the same.
    in_line, has_extras = leads_of(table, everyone, selected, share)
    rest = iter(in_line)
    leads = [list(islice(rest, len(column))) for column in columns]
    if not has_extras:
        leads = [leads_of(table, column, selected, share, bare=True)[0] for column in columns]
    taken = [width_of(column[0]) for column in leads]
    spares = shares(width - sum(taken), len(columns))
    laid_out = []
    for column, its_leads, used, spare in zip(columns, leads, taken, spares, strict=True):
        pairs = zip(column, its_leads, strict=True)
        laid_out.append((used + spare, [_entry(table, member, lead, used + spare) for member, lead in pairs]))
    return laid_out


def _entry(table: Table, member: Member, lead: Row, width: int) -> _Entry:
    notes = status(table, member[1])
    gap = Span(" ")
    while notes and width_of([*lead, gap, *notes[0]]) <= width:
        lead = [*lead, gap, *notes.pop(0)]
        gap = GAP
    return _Entry(member, clickable(Select(member[1].id), lead), notes)


def _stacked(entries: list[_Entry], width: int) -> list[Row]:
    """Status that did not fit goes on under the name."""
    rows = []
    for entry in entries:
        rows.append(entry.row)
        rows += [[_INDENT, *row] for row in run_on(entry.more, width - len(_INDENT.text))]
    return rows


def _by_status(entries: list[_Entry]) -> list[Row]:
    """`poisoned: Hild, Wren`, for when too many have more than fits beside their names."""
    bearers: dict[Span, list[str]] = {}
    for entry in entries:
        for note in entry.more:
            bearers.setdefault(note[0], []).append(entry.member[1].name)
    parts = []
    for note_span, names in bearers.items():
        who = "all" if len(names) == len(entries) else ", ".join(names)
        parts.append([note_span, Span(f": {who}")])
    return parts
