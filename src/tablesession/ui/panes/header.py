"""The bar across the top: the game's name, and the clock."""

from tablesession.session import Session
from tablesession.ui.rows import Picture, Row, Span, apart, joined
from tablesession.words.durations import DAY, time_of_day
from tablesession.words.text import clean

_LONGEST_SYSTEM = 16


def draw_header(session: Session, width: int) -> Picture:
    table = session.table
    facts: list[Row] = []
    if session.is_ahead:
        facts.append([Span("● not saved", "quiet bar")])
    day = Span(f"Day {table.moment // DAY + 1}  ", "bar")
    facts.append([day, Span(time_of_day(table.moment, seconds=True), "focus bold bar")])
    facts.append([Span(f"Turn {table.turn}", "bar")])
    if table.fight:
        facts.append([Span(f" Round {table.fight.round} ", "bad reverse bold")])
    facts.append([Span(f"{table.settings.system_name[:_LONGEST_SYSTEM]} ", "quiet bar")])
    title = [Span(f" {table.settings.name or clean(session.path.stem)}", "bold bar")]
    return Picture([apart(title, joined(facts, Span("   ", "bar")), width, "bar")])
