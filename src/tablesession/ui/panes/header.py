"""The bar across the top: the game's name, and the clock."""

from tablesession.model.calendar import calendar_of
from tablesession.model.table import Table
from tablesession.session import Session
from tablesession.ui.rows import Picture, Row, Span, apart, clip, joined, width_of
from tablesession.words.durations import time_of_day
from tablesession.words.text import clean

_LONGEST_SYSTEM = 16
_NAME_BEFORE_THE_DATE = 16  # so many of its cells


def draw_header(session: Session, width: int) -> Picture:
    table = session.table
    name = table.settings.name or clean(session.path.stem)
    title = [Span(f" {name}", "bold bar")]
    unsaved = [Span("● not saved", "quiet bar")] if session.is_ahead else []
    dot = [Span("●", "quiet bar")] if session.is_ahead else []
    system = clip([Span(table.settings.system_name, "quiet bar")], _LONGEST_SYSTEM)
    days = _days(table)
    # The name comes before the system's, the wide gaps, the words beside the dot and the rest of the date.
    fullest_first = [
        ([unsaved, *_clock(table, days[0]), system], "   ", width_of(title)),
        ([unsaved, *_clock(table, days[0])], "  ", width_of(title)),
    ]
    least = min(width_of(title), _NAME_BEFORE_THE_DATE)
    fullest_first += [([dot, *_clock(table, day)], "  ", least) for day in days]
    for parts, gap, name_width in fullest_first:
        facts = [*joined(parts, Span(gap, "bar")), Span(" ", "bar")]
        if name_width + width_of(facts) + len(gap) <= width:
            break
    return Picture([apart(title, facts, width, "bar")])


def _days(table: Table) -> list[str]:
    """The day in ever fewer words."""
    calendar = calendar_of(table.settings.clock)
    now = table.moment
    return [calendar.day_and_moon(now), calendar.day(now), calendar.date(now), calendar.date(now, year=False)]


def _clock(table: Table, date: str) -> list[Row]:
    day = Span(f"{date}  ", "bar")
    time = Span(time_of_day(table.moment, seconds=True), "focus bold bar")
    parts = [[day, time], [Span(f"Turn {table.turn}", "bar")]]
    if table.fight:
        parts.append([Span(f" Round {table.fight.round} ", "bad reverse bold")])
    return parts
