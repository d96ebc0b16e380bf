"""The bar across the top: the game's name, and the clock."""

from tablesession.model.table import Table
from tablesession.session import Session
from tablesession.ui.rows import Picture, Row, Span, apart, clip, joined, width_of
from tablesession.words.durations import DAY, time_of_day
from tablesession.words.text import clean

_LONGEST_SYSTEM = 16


def draw_header(session: Session, width: int) -> Picture:
    table = session.table
    name = table.settings.name or clean(session.path.stem)
    title = [Span(f" {name}", "bold bar")]
    unsaved = [Span("● not saved", "quiet bar")] if session.is_ahead else []
    dot = [Span("●", "quiet bar")] if session.is_ahead else []
    system = clip([Span(table.settings.system_name, "quiet bar")], _LONGEST_SYSTEM)
    clock = _clock(table)
    # The name comes before the system's, the wide gaps and the words beside the dot.
    fullest_first = (
        ([unsaved, *clock, system], "   "),
        ([unsaved, *clock], "  "),
        ([dot, *clock], "  "),
    )
    for parts, gap in fullest_first:
        facts = [*joined(parts, Span(gap, "bar")), Span(" ", "bar")]
        if width_of(title) + width_of(facts) + len(gap) <= width:
            break
    return Picture([apart(title, facts, width, "bar")])


def _clock(table: Table) -> list[Row]:
    day = Span(f"Day {table.moment // DAY + 1}  ", "bar")
    time = Span(time_of_day(table.moment, seconds=True), "focus bold bar")
    parts = [[day, time], [Span(f"Turn {table.turn}", "bar")]]
    if table.fight:
        parts.append([Span(f" Round {table.fight.round} ", "bad reverse bold")])
    return parts
