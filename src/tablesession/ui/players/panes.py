"""The date, the party and the timers as the players see them, at a given size."""

from collections.abc import Iterable

from rich.cells import cell_len

from tablesession.model.public import Figure, PublicTable, PublicTimer
from tablesession.ui.rows import (
    Picture,
    Row,
    Span,
    apart,
    centred,
    clip,
    fit,
    gauge,
    health_style,
    joined,
    width_of,
)
from tablesession.words.durations import time_of_day

_MOST_ROWS_EACH = 3
_SHORTEST_DAY = 8
_SHORTEST_GAUGE = 4


def title(table: PublicTable, width: int, _height: int) -> Picture:
    row = centred([Span(table.title)], width)
    return Picture([[Span(span.text, "bold bar") for span in row]])


def date(table: PublicTable, width: int, _height: int) -> Picture:
    return _date_row(table, [], "  ·  ", width)


def time_and_date(table: PublicTable, width: int, _height: int) -> Picture:
    time = [Span(time_of_day(table.moment), "focus bold")]
    return _date_row(table, time, " · ", width)


def _date_row(table: PublicTable, time: Row, gap: str, width: int) -> Picture:
    """Where it is narrow the moon goes, and then the day is cut short, so that the round stays."""
    between = Span(gap, "quiet")
    counts = [[Span(f"Turn {table.turn}", "bold")]]
    if table.round:
        counts.append([Span(f"Round {table.round}", "bold")])
    day = [Span(table.day, "bold")]
    moon = [Span(table.moon)] if table.moon else []
    row = joined([time, day, moon, *counts], between)
    if width_of(row) > width:
        spare = width - width_of(joined([time, *counts], between)) - len(gap)
        row = joined([time, clip(day, max(spare, _SHORTEST_DAY)), *counts], between)
    return Picture([centred(row, width)])


def party(table: PublicTable, width: int, height: int) -> Picture:
    """Effects have a row of their own where there is room, and the members are then spaced out."""
    members = table.party[:height]
    rows_each = min(height // max(len(members), 1), _MOST_ROWS_EACH)
    affected = [member for member in members if member.effects]
    is_cramped = len(members) + len(affected) > height
    health_width = _widest(member.health for member in members)
    name_width = min(_widest(member.name for member in members), width // 2, width - health_width - 2)
    rows = []
    for member in members:
        name = [Span(member.name, "quiet" if member.out else "bold")]
        health = [Span(member.health, "bad bold" if member.out else "bold")]
        effects = Span(", ".join(member.effects), "alert")
        if is_cramped and member.effects:  # the numbers say what the gauge does, so it gives way
            rows.append(apart([*clip(name, name_width), Span(" "), effects], health, width))
            continue
        bar = _gauge(member, width - name_width - health_width - 2)
        if bar:
            name = [*fit(name, name_width), Span(" "), *bar]
        rows.append(apart(name, health, width))
        if member.effects or rows_each > 1:
            indent = name_width + 1 if name_width + width_of([effects]) < width else 1
            rows.append([Span(" " * indent), effects])
        if rows_each == _MOST_ROWS_EACH:
            rows.append([])
    return Picture(rows, heading("Party"), more(len(table.party) - len(members)))


def _gauge(member: Figure, width: int) -> Row:
    if member.share is None or width < _SHORTEST_GAUGE:
        return []
    return gauge(member.share, width, health_style(member.share))


def timers(table: PublicTable, width: int, height: int) -> Picture:
    soonest = table.timers[:height]
    left_width = _widest(timer.left for timer in soonest)
    name_width = min(_widest(map(_timer_name, soonest)), width - left_width - 1)
    room = width - name_width - left_width - 2
    rows = []
    for timer in soonest:
        row = fit([Span(_timer_name(timer), "bold" if timer.running else "quiet")], name_width)
        if timer.running and room >= _SHORTEST_GAUGE:
            row += [Span(" "), *gauge(timer.share, room, "command" if timer.light else "alert")]
        rows.append(apart(row, [Span(timer.left)], width))
    label = "Lights" if all(timer.light for timer in table.timers) else "Time left"
    return Picture(rows, heading(label), more(len(table.timers) - len(soonest)))


def _timer_name(timer: PublicTimer) -> str:
    if not timer.running:
        return f"□ {timer.name}"
    mark = "☼" if timer.light else "▲"
    return f"{mark} {timer.name}"


def _widest(texts: Iterable[str]) -> int:
    return max(map(cell_len, texts), default=0)


def heading(text: str) -> Row:
    return [Span(text, "bold")]


def more(count: int) -> Row:
    return [Span(f"{count} more", "quiet")] if count else []
