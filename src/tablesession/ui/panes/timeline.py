"""What is coming, as bars that are all drawn to one scale."""

from collections.abc import Iterator
from itertools import count
from math import ceil

from tablesession.ui.rows import Row, Span, clip, fit, width_of
from tablesession.views.track import Coming
from tablesession.words.durations import Lengths

_TICKS = 6
_TIME_WIDTH = 8
_WIDTH_FOR_LONG_TIMES = 44
_FAR_BEYOND = 12  # times as far off as the nearest
# By kind: the bar, its tip, and its style. The tips tell the kinds apart without colour.
_BARS = {
    "task": ("═", "●", "focus"),
    "threat": ("═", "▲", "alert"),
    "lasts": ("─", "♦", "mixed"),
    "light": ("─", "☼", "command"),
    "routine": ("·", "○", "quiet"),
}


def is_racing(item: Coming) -> bool:
    return item.kind in ("task", "threat") and not item.paused


def draw_timeline(items: list[Coming], lengths: Lengths, width: int) -> list[Row]:
    """A ruler, and a row for each item."""
    step, unit = _scale(items, lengths)
    times = [_time(item, lengths, width) for item in items]
    time_width = max(_TIME_WIDTH, *map(len, times))
    longest_name = max(width_of([Span(item.name)]) for item in items)
    wanted_for_names = min(max(longest_name, len(unit)), width // 2)
    cells = max(2, (width - time_width - wanted_for_names - 2) // _TICKS)  # to a tick
    length = cells * _TICKS
    name_width = width - time_width - length - 2
    ruler = f"{unit} ".ljust(name_width + 1, "─") + _ruler(step, cells)
    rows = [clip([Span(ruler.ljust(width, "─"), "quiet")], width)]
    for item, time in zip(items, times, strict=True):
        reach = ceil(item.left * cells / (step * lengths.of(unit)))
        style = "quiet" if item.paused else _BARS[item.kind][2]
        strong = f"{style} bold" if is_racing(item) else style
        name_style = strong if is_racing(item) or style == "quiet" else ""
        name = fit([Span(_name(item, name_width), name_style)], name_width)
        bar = Span(f" {_bar(item, reach, length):<{length}} ", style)
        rows.append([*name, bar, Span(time.rjust(time_width), strong)])
    return rows


def _name(item: Coming, width: int) -> str:
    if item.short_name and width_of([Span(item.name)]) > width:
        return item.short_name
    return item.name


def _scale(items: list[Coming], lengths: Lengths) -> tuple[int, str]:
    """The nearest race sets the scale, and what lies far beyond it runs off the edge."""
    measured = [item for item in items if is_racing(item)] or items
    lefts = [item.left for item in measured]
    farthest = _FAR_BEYOND * min(lefts)
    horizon = max(left for left in lefts if left <= farthest)
    return next(
        (step, unit) for step, unit in _scales(lengths) if step * lengths.of(unit) * _TICKS >= horizon
    )


def _scales(lengths: Lengths) -> Iterator[tuple[int, str]]:
    """How much one tick may stand for, finest first."""
    for step in (1, 2, 5):
        if step * lengths.round * _TICKS <= lengths.turn:
            yield step, "rounds"
    for step in (1, 2):
        if lengths.round <= step * 60 < lengths.turn:
            yield step, "minutes"
    for unit in ("turns", "hours"):
        for step in (1, 2, 4):
            yield step, unit
    for power in count():
        for step in (1, 2, 5):
            yield step * 10**power, "days"


def _time(item: Coming, lengths: Lengths, width: int) -> str:
    in_full = lengths.spell(item.left)
    if width < _WIDTH_FOR_LONG_TIMES and len(in_full) > _TIME_WIDTH:
        return lengths.spell(item.left, short=True)
    return in_full


def _ruler(step: int, cells: int) -> str:
    """A number that would touch the one before it is left out."""
    ruler = ""
    for tick in range(1, _TICKS + 1):
        number = str(tick * step)
        room = tick * cells - len(ruler)
        if len(number) < room:
            ruler += number.rjust(room, "─")
    return ruler


def _bar(item: Coming, reach: int, length: int) -> str:
    if item.paused:
        return "□ paused"
    line, tip, _ = _BARS[item.kind]
    if reach > length:
        return line * (length - 1) + "›"
    return line * (reach - 1) + tip
