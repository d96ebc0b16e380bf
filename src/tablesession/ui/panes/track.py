"""The track: the order of a fight and, under it, what is coming, all drawn to one scale."""

from collections.abc import Iterator
from itertools import count

from tablesession.model.table import Table
from tablesession.ui.panes.order import draw_order
from tablesession.ui.rows import Picture, Row, Span, fit, width_of, wrap
from tablesession.views.track import Coming, coming
from tablesession.words.durations import Lengths

_TICKS = 6
# By kind: the bar, its tip, and its style. The tips tell the kinds apart without colour.
_BARS = {
    "task": ("━", "●", "focus"),
    "threat": ("━", "▲", "alert"),
    "lasts": ("─", "◆", "mixed"),
    "light": ("─", "☼", "command"),
    "routine": ("┄", "○", "quiet"),
}
_INVITATION = (
    ("Nothing is coming. Try", "quiet"),
    ("threat guard 1d6 rounds", "command"),
    ("light", "command"),
    ("fight", "command"),
)


def draw_track(table: Table, selected: int | None, inner: int, room: int) -> Picture:
    items = coming(table)
    # The order gives way only to what could matter before it is over.
    soon = 12 * table.lengths.round
    pressing = [i for i in items if not table.fight or i.kind in ("task", "threat") or i.left <= soon]
    kept_for_time = min(len(pressing) + 1, max(2, room * 2 // 5)) if pressing else 0
    rows, goes_left_out = draw_order(table, selected, inner, room - kept_for_time)
    if rows and items and len(rows) + len(items) + 1 < room:
        rows.append([])
    shown = _nearest(items, pressing, room - len(rows) - 1)
    rows += _timeline(shown, table.lengths, inner) if shown else []
    rows = rows or [line for text, style in _INVITATION for line in wrap([Span(text, style)], inner)]
    left_out = {"in the order" if table.fight else "foes": goes_left_out, "coming": len(items) - len(shown)}
    more = ", ".join(f"{number} more {what}" for what, number in left_out.items() if number)
    return Picture(rows, [Span("Track", "bold")], [Span(more, "quiet")] if more else [])


def _nearest(items: list[Coming], pressing: list[Coming], room: int) -> list[Coming]:
    """The soonest of what is pressing, then of the rest, and never without the nearest threat."""
    threat = [item for item in items if item.kind == "threat"][:1]
    chosen = set(list(dict.fromkeys([*threat, *pressing, *items]))[: max(room, 0)])
    return [item for item in dict.fromkeys(items) if item in chosen]


def _scales(lengths: Lengths) -> Iterator[tuple[int, str]]:
    """How much one tick may stand for, finest first."""
    yield from ((n, "rounds") for n in (1, 2, 5) if n * lengths.round * _TICKS <= lengths.turn)
    yield from ((n, "minutes") for n in (1, 2) if lengths.round <= n * 60 < lengths.turn)
    yield from ((n, "turns") for n in (1, 2, 4))
    yield from ((n, "hours") for n in (1, 2, 4))
    yield from ((n * 10**power, "days") for power in count() for n in (1, 2, 5))


def _timeline(items: list[Coming], lengths: Lengths, width: int) -> list[Row]:
    # The scale is set by the nearest race; what lies far beyond it runs off the edge.
    racing = [item.left for item in items if item.kind in ("task", "threat") and not item.paused]
    lefts = racing or [item.left for item in items]
    horizon = max(left for left in lefts if left <= 12 * min(lefts))
    step, unit = next(
        scale for scale in _scales(lengths) if scale[0] * lengths.of(scale[1]) * _TICKS >= horizon
    )
    times = [
        lengths.spell(item.left, short=width < 44 and len(lengths.spell(item.left)) > 8) for item in items
    ]
    time_width = max(8, *map(len, times))
    longest = max(len(unit), *(width_of([Span(item.name)]) for item in items))
    cells = max(2, (width - time_width - min(longest, width * 2 // 5) - 3) // _TICKS)
    name_width = width - time_width - cells * _TICKS - 2
    ruler = ""
    for tick in range(1, _TICKS + 1):
        if len(ruler) + len(str(tick * step)) < tick * cells:
            ruler += str(tick * step).rjust(tick * cells - len(ruler))
    rows = [[*fit([Span(unit, "quiet")], name_width), Span(f" {ruler}", "quiet")]]
    for item, time in zip(items, times, strict=True):
        line, tip, style = ("┄", "‖", "quiet") if item.paused else _BARS[item.kind]
        reach = -(-item.left * cells // (step * lengths.of(unit)))
        bar = line * (reach - 1) + tip if reach <= cells * _TICKS else line * (cells * _TICKS - 1) + "›"
        bar = f"{tip} paused" if item.paused else bar
        strong = f"{style} bold" if item.kind in ("task", "threat") and not item.paused else style
        name = fit([Span(item.name, strong if "bold" in strong or style == "quiet" else "")], name_width)
        rows.append([*name, Span(f" {bar:<{cells * _TICKS}} ", style), Span(f"{time:>{time_width}}", strong)])
    return rows
