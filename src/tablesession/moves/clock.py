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


class _Alarms:
    """When each source is next due. A source is asked again only if its answer may have changed."""

    def __init__(self, table: Table, pace: Pace) -> None:
        self._pace = pace
        self._read = [source.reads(table) for source in SOURCES]
        self._due = [source.next_due(table, pace) for source in SOURCES]

    def ring_next(self, play: Play, end: int) -> None:
        """Pass to the next moment at which any is due, or to the end."""
        since = play.table.elapsed
        now = end
        for due in self._due:
            if due is not None and since < due < now:
                now = due
        play.change(elapsed=now)
        for place, due in enumerate(self._due):
            if due == now:
                before = play.table
                SOURCES[place].happen(play, self._pace)
                standing.settle_event(play, before)
        self._reset(play.table)

    def _reset(self, table: Table) -> None:
        for place, source in enumerate(SOURCES):
            read = source.reads(table)
            if read is not self._read[place] or self._due[place] == table.elapsed:
                self._read[place] = read
                self._due[place] = source.next_due(table, self._pace)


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
    if through or pace.first_night is not None:
        _refuse_if_hopeless(expected(play.table, pace), span, pace, through=through)
    play.roller.follow_up()
    alarms = _Alarms(play.table, pace)
    announced = len(play.banner)
    while play.table.elapsed < end:
        before = play.table
        alarms.ring_next(play, end)
        if pace.resting:
            announced += _lights_gone_out(before, play.table.elapsed)
        events = len(play.fired) + play.ticks
        if events > MOST_EVENTS:
            raise _too_many(pace)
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


def _lights_gone_out(before: Table, now: int) -> int:
    return sum(1 for timer in before.timers if timer.kind == "light" and timer.running and timer.due == now)


def _refuse_if_hopeless(coming: list[Expected], span: int, pace: Pace, *, through: bool) -> None:
    """A span that nothing can cut short, and that is sure to hold too many events, is refused at once."""
    within = [event for event in coming if event.left <= span]
    if not through and any(event.stops or event.disturbs for event in within):
        return
    if sum(event.weight * event.times_in(span) for event in within if event.longest_gap) > MOST_EVENTS:
        raise _too_many(pace)


def _too_many(pace: Pace) -> Refusal:
    if pace.first_night is not None:
        return Refusal(
            f"That time holds more than {MOST_EVENTS:,} events, with its nights. Pass fewer days at once."
        )
    return Refusal(
        f"That time holds more than {MOST_EVENTS:,} events. Pass less at once, "
        "or first `pause` the repeating threat, `clear` the ticking effect or turn `wandering off`."
    )
