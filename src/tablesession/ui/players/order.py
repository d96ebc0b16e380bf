"""The order of a fight as the players see it, or outside one the foes that are in sight."""

from collections import defaultdict
from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace

from tablesession.model.public import Figure, PublicGo, PublicTable
from tablesession.ui.players.panes import heading, more
from tablesession.ui.rows import Picture, Row, Span, apart, clip, joined, width_of

_WORD_STYLES = {"unhurt": "good", "hurt": "alert", "badly hurt": "bad"}
_COLUMN_GAP = "   "
_MARK = "► "

_Entry = tuple[Row, Row]  # a name, and how its bearer looks


def order(table: PublicTable, width: int, height: int) -> Picture:
    """Too many for one column take several, and then like foes share a row. The active go stays in view."""
    entries, active_at = _entries(table.goes)
    if len(entries) > _column_count(entries, width, height) * height:
        entries, active_at = _entries([_folded(go) for go in table.goes])
    columns = _column_count(entries, width, height)
    room = columns * height
    first = max(min(active_at - 1, len(entries) - room), 0)
    in_view = entries[first : first + room]
    label = "Order" if table.round else "In sight"
    return Picture(_in_columns(in_view, columns, width), heading(label), more(len(entries) - len(in_view)))


def _folded(go: PublicGo) -> PublicGo:
    """Foes of one kind who look the same become one figure, as in `Goblin ×9`."""
    alike = defaultdict(list)
    for figure in go.figures:
        alike[figure.kind or figure.name, figure.health, figure.out].append(figure)
    figures = []
    for first, *others in alike.values():
        name = f"{first.kind} ×{len(others) + 1}" if others else first.name
        figures.append(replace(first, name=name))
    return replace(go, figures=tuple(figures))


def _entries(goes: Sequence[PublicGo]) -> tuple[list[_Entry], int]:
    """An entry for each figure, and the place of the first whose go it is."""
    entries: list[_Entry] = []
    active_at = 0
    for go in goes:
        if go.active:
            active_at = len(entries)
        for figure in go.figures:
            is_marked = go.active and len(entries) == active_at
            entries.append(_entry(figure, active=go.active, marked=is_marked))
    return entries, active_at


def _entry(figure: Figure, *, active: bool, marked: bool) -> _Entry:
    style = ""
    if figure.out:
        style = "quiet"
    elif active:
        style = "focus bold"
    elif figure.friend:
        style = "bold"
    name = [Span(_MARK if marked else " " * len(_MARK), "focus bold"), Span(figure.name, style)]
    if figure.friend and figure.out:
        return name, [Span("down", "quiet")]
    if figure.friend or not figure.health:
        return name, []
    return name, [Span(figure.health, _WORD_STYLES.get(figure.health, "quiet"))]


def _column_count(entries: Sequence[_Entry], width: int, height: int) -> int:
    widest = max((width_of(name) + 1 + width_of(health) for name, health in entries), default=1)
    fitting = (width + len(_COLUMN_GAP)) // (widest + len(_COLUMN_GAP))
    needed = ceil(len(entries) / height)
    return max(min(fitting, needed), 1)


def _in_columns(entries: Sequence[_Entry], columns: int, width: int) -> list[Row]:
    column_width = (width + len(_COLUMN_GAP)) // columns - len(_COLUMN_GAP)
    cells = [_cell(name, health, column_width) for name, health in entries]
    depth = ceil(len(cells) / columns)
    return [joined(cells[row::depth], Span(_COLUMN_GAP)) for row in range(depth)]


def _cell(name: Row, health: Row, width: int) -> Row:
    """A long name keeps its last word, which may be all that tells it from the next."""
    mark, label = name
    room = width - width_of([mark, *health]) - 1
    start, gap, last_word = label.text.rpartition(" ")
    if width_of([label]) > room and last_word.lstrip("×").isdigit():
        number = Span(gap + last_word, label.style)
        name = [mark, *clip([Span(start, label.style)], room - len(number.text)), number]
    return apart(name, health, width)
