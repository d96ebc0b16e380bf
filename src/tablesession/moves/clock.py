"""The one clock. Everything that passes time does so through `advance`."""

from tablesession.model.table import Table
from tablesession.moves import effects, nights, ringing, standing, ticks, wandering, weariness
from tablesession.moves.play import Play
from tablesession.moves.source import UP_AND_ABOUT, Expected, Pace, Source
from tablesession.refusal import Refusal
from tablesession.words.durations import DAY, LONGEST

# Events of the same second happen in this order.
SOURCES: list[Source] = [
    ticks.SOURCE,
    effects.SOURCE,
    ringing.SOURCE,
    wandering.SOURCE,
    weariness.SOURCE,
    nights.SOURCE,
]

MOST_EVENTS = 10_000
_EVENTS_IN_A_PREVIEW = 60
_DAYS_IN_A_PREVIEW = 7
_END_OF_TIME = 100 * LONGEST


class SeenEnough(Exception):
    """A preview of a long wait stops here, so that typing stays quick."""


class _Alarm:
    """When a source is next due. It asks the source again only if the answer may have changed."""

    def __init__(self, source: Source, table: Table, pace: Pace) -> None:
        self.source = source
        self._pace = pace
        self._read = source.reads(table)
        self.due = source.next_due(table, pace)

    def reset(self, table: Table) -> None:
        read = self.source.reads(table)
        if read is not self._read or self.due == table.elapsed:
            self._read = read
            self.due = self.source.next_due(table, self._pace)


def expected(table: Table, pace: Pace) -> list[Expected]:
    """All that can be seen coming, source by source."""
    return [event for source in SOURCES for event in source.expected(table, pace)]


def stops(event: Expected, *, resting: bool) -> bool:
    """Nobody gets up for a light that goes out."""
    is_a_light = event.timer is not None and event.timer.kind == "light"
    return event.stops and not (resting and is_a_light)


def next_stop(table: Table, *, resting: bool = False) -> tuple[int, str] | None:
    """The next stop that is certain, and its name."""
    certain = [event for event in expected(table, Pace(resting)) if stops(event, resting=resting)]
    return min(((table.elapsed + stop.left, stop.name) for stop in certain), default=None)


def advance(play: Play, span: int, *, through: bool = False, pace: Pace = UP_AND_ABOUT) -> int:
    """Pass time event by event, to the first stop unless `through`. Returns the seconds passed."""
    begin = play.table.elapsed
    end = begin + span
    if through or _nothing_can_stop(play.table, span, pace):
        _refuse_too_many(_certain_events(play.table, span, pace), pace)
    play.roller.follow_up()
    alarms = [_Alarm(source, play.table, pace) for source in SOURCES]
    announced = len(play.banner)
    while play.table.elapsed < end:
        before = play.table
        _pass_to_next_moment(play, alarms, end, pace)
        if pace.resting:
            announced += _lights_gone_out(before, play.table.elapsed)
        events = len(play.fired) + play.ticks
        _refuse_too_many(events, pace)
        if len(play.banner) > announced and not through:
            break
        if play.previewing and _has_seen_enough(play, events, begin, pace):
            raise SeenEnough
    if play.table.elapsed > _END_OF_TIME:
        raise Refusal("The clock ends at 100,000 years. `restart` begins again.")
    return play.table.elapsed - begin


def _has_seen_enough(play: Play, events: int, begin: int, pace: Pace) -> bool:
    has_many_nights = pace.first_night is not None and play.table.elapsed - begin > _DAYS_IN_A_PREVIEW * DAY
    return has_many_nights or events > _EVENTS_IN_A_PREVIEW


def _pass_to_next_moment(play: Play, alarms: list[_Alarm], end: int, pace: Pace) -> None:
    now = end
    for alarm in alarms:
        if alarm.due is not None and play.table.elapsed < alarm.due:
            now = min(now, alarm.due)
    play.change(elapsed=now)
    for alarm in alarms:
        if alarm.due == now:
            before = play.table
            alarm.source.happen(play, pace)
            standing.settle_event(play, before)
    for alarm in alarms:
        alarm.reset(play.table)


def _lights_gone_out(before: Table, now: int) -> int:
    return sum(1 for timer in before.timers if timer.kind == "light" and timer.running and timer.due == now)


def _nothing_can_stop(table: Table, span: int, pace: Pace) -> bool:
    if pace.first_night is None:
        return False
    return not any(event.left <= span and (event.stops or event.disturbs) for event in expected(table, pace))


def _certain_events(table: Table, span: int, pace: Pace) -> int:
    """The fewest events that the wait could hold, so that a hopeless one is refused at once."""
    count = 0
    for event in expected(table, pace):
        if event.longest_gap and event.left <= span:
            count += event.weight * (1 + (span - event.left) // event.longest_gap)
    return count


def _refuse_too_many(events: int, pace: Pace) -> None:
    if events <= MOST_EVENTS:
        return
    if pace.first_night is not None:
        raise Refusal(
            f"That time holds more than {MOST_EVENTS:,} events, with its nights. Pass fewer days at once."
        )
    raise Refusal(
        f"That time holds more than {MOST_EVENTS:,} events. Pass less at once, "
        "or first `pause` the repeating threat, `clear` the ticking effect or turn `wandering off`."
    )
