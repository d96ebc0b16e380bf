"""The track: the order of a fight and, under it, what is coming."""

from tablesession.model.table import Table
from tablesession.ui.clicks import TypeLine
from tablesession.ui.panes.order import Order, draw_order
from tablesession.ui.panes.timeline import draw_timeline
from tablesession.ui.rows import Picture, Row, Span, clip
from tablesession.views.track import Coming, coming

_ROUNDS_OF_A_FIGHT = 12
_FIRST_THINGS_TO_TRY = ("threat guard 1d6 rounds", "light", "fight")


def draw_track(table: Table, selected: int | None, width: int, room: int) -> Picture:
    items = coming(table)
    pressing = [item for item in items if _is_pressing(table, item)]
    kept = _kept_for_time(pressing, room)
    order = _order(table, selected, width, room, kept)
    rows = list(order.rows)
    if rows and items and len(rows) + len(items) + 1 < room:
        rows.append([])
    spare = room - len(rows)
    has_a_ruler = spare > 1
    shown = _nearest(items, pressing, spare - 1 if has_a_ruler else spare)
    if shown:
        timeline = draw_timeline(shown, table.lengths, width)
        rows += timeline if has_a_ruler else timeline[1:]
    left_out = list(order.left_out)
    if unseen := len(items) - len(shown):
        left_out.append(f"{unseen} more coming")
    foot = [Span(" · ".join(left_out), "quiet")] if left_out else []
    return Picture(rows or _invitation(width), [Span("Track", "bold")], foot)


def _order(table: Table, selected: int | None, width: int, room: int, kept: int) -> Order:
    """The rows `kept` for time are given up, all but one, before any of a fight's standing are."""
    if table.fight is None or kept <= 1:
        return draw_order(table, selected, width, room - kept)
    roomy = draw_order(table, selected, width, room - 1)
    if not roomy.has_all_standing or len(roomy.rows) <= room - kept:
        return roomy
    tight = draw_order(table, selected, width, room - kept)
    return tight if tight.has_all_standing else roomy


def _is_pressing(table: Table, item: Coming) -> bool:
    """A fight's order gives way only to what could matter before it is over."""
    if table.fight is None or item.kind in ("task", "threat"):
        return True
    return item.left <= _ROUNDS_OF_A_FIGHT * table.lengths.round


def _kept_for_time(pressing: list[Coming], room: int) -> int:
    if not pressing:
        return 0
    with_the_ruler = len(pressing) + 1
    return min(with_the_ruler, room * 2 // 5)


def _nearest(items: list[Coming], pressing: list[Coming], room: int) -> list[Coming]:
    """The soonest of what is pressing, then of the rest, and never without the nearest threat."""
    threats = [item for item in items if item.kind == "threat"]
    by_need = list(dict.fromkeys([*threats[:1], *pressing, *items]))
    chosen = set(by_need[: max(room, 0)])
    return [item for item in dict.fromkeys(items) if item in chosen]


def _invitation(width: int) -> list[Row]:
    rows = [[Span("Nothing is coming. Try", "quiet")]]
    for line in _FIRST_THINGS_TO_TRY:
        rows.append([Span(line, "command", TypeLine(line))])
    return [clip(row, width) for row in rows]
