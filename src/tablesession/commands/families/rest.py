"""`rest`: a turn's breather, or a camp."""

from tablesession.commands.command import Call, Family
from tablesession.commands.spans import Span, read_span, where_it_ends
from tablesession.model.table import Rest
from tablesession.moves import rest

family = Family("The clock")


@family.command("rest [DURATION or until HH:MM]", "Rest a turn, or make camp", "rest", "rest until 06:00")
def rest_(call: Call) -> None:
    """It stops as `wait` does, and a bare `rest` then takes up what was left. A turn's rest clears
    `weary`. In a longer one, wandering checks come at the `resting` interval, if there is one."""
    span = read_span(call)
    plan = rest.unfinished(call.table)
    verb = "Rest on for"
    if plan is None or span.seconds is not None:
        plan = _new_rest(call, span)
        verb = "Rest"
    if not call.reading:  # a rolled length has been read as its dice
        ends = where_it_ends(call, plan.left, through=span.through, resting=True)
        call.reading = f"{verb} {call.play.spell(plan.left)}{ends}"
    rest.take(call.play, plan, through=span.through)


def _new_rest(call: Call, span: Span) -> Rest:
    seconds = span.seconds or call.table.lengths.turn
    ends = call.table.elapsed + seconds
    return Rest(ends, seconds, until=span.hour is not None)
