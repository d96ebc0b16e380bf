"""The one clock. Everything that passes time does so through `advance`."""

from tablesession.model.creature import Effect
from tablesession.model.table import Table
from tablesession.moves import effects, timers, wandering
from tablesession.moves.play import Play
from tablesession.refusal import Refusal
from tablesession.words.durations import LONGEST, parse_duration

MOST_EVENTS = 10_000
_EVENTS_IN_A_PREVIEW = 60
WEARY = "weary"


class SeenEnough(Exception):
    """A preview of a long wait stops here, so that typing stays quick."""


def weariness(table: Table) -> tuple[int, int] | None:
    """When rest falls due, and when the party grows weary."""
    if table.settings.rest is None:
        return None
    weary = table.rested_at + table.settings.seconds(table.settings.rest.every)
    return weary - table.lengths.turn, weary


def next_stop(table: Table, *, resting: bool = False) -> tuple[int, str] | None:
    """The next stop that is certain, and its name."""
    stops = [(timer.due, timer.name) for timer in table.timers if timer.running]
    if not resting and (tiring := weariness(table)) and tiring[0] > table.elapsed:
        stops.append((tiring[0], "rest due"))
    return min(stops, default=None)


def advance(
    play: Play, span: int, *, through: bool = False, resting: bool = False, checks_every: int | None = None
) -> int:
    """Pass time event by event, to the first stop unless `through`. Returns the seconds passed."""
    begin, settings = play.table.elapsed, play.table.settings
    end = begin + span
    if settings.wandering and checks_every is None:
        checks_every = settings.seconds(settings.wandering.every)
    if through:
        _count_events(play, _certain_events(play.table, end, checks_every))
    tiring = [] if resting else list(weariness(play.table) or ())
    effect_due = effects.next_due(play.table.creatures)
    play.roller.follow_up()
    while play.table.elapsed < end:
        table = play.table
        moments = [end, effect_due, table.wandering_due, *(t.due for t in table.timers if t.running), *tiring]
        now = min(moment for moment in moments if moment is not None and moment > table.elapsed)
        play.change(elapsed=now)
        stops = len(play.banner)
        if effect_due is not None and effect_due <= now:
            effects.clock_strikes(play)
            effect_due = effects.next_due(play.table.creatures)
        for timer in sorted(table.timers, key=lambda timer: timer.kind != "task"):
            if timer.running and timer.due == now:
                timers.ring(play, timer)
        if checks_every and table.wandering_due == now:
            play.change(wandering_due=now + checks_every)
            wandering.check(play)
        if now in tiring:
            _tire(play, weary=now == tiring[-1])
        _count_events(play, len(play.fired))
        if len(play.banner) > stops and not through:
            break
        if play.previewing and len(play.fired) > _EVENTS_IN_A_PREVIEW:
            raise SeenEnough
    if play.table.elapsed > 100 * LONGEST:
        raise Refusal("The clock ends at 100,000 years. `restart` begins again.")
    return play.table.elapsed - begin


def _tire(play: Play, *, weary: bool) -> None:
    if weary:
        fresh = [c for c in play.table.party if all(effect.name != WEARY for effect in c.effects)]
        effects.give(play, fresh, Effect(WEARY))
        play.log("No rest: the party is weary", "mixed")
    else:
        play.fire("rest due")
        play.announce("REST DUE: one more turn and the party is weary", "mixed")
    play.offer("rest")


def _certain_events(table: Table, end: int, checks_every: int | None) -> int:
    """The fewest events that the wait could hold, so that a hopeless one is refused at once."""
    repeats = [
        (timer.due, parse_duration(timer.every).most(table.lengths))
        for timer in table.timers
        if timer.running and timer.every
    ]
    if table.wandering_due is not None and checks_every:
        repeats.append((table.wandering_due, checks_every))
    return sum((end - first) // gap + 1 for first, gap in repeats if first <= end)


def _count_events(play: Play, events: int) -> None:
    if events > MOST_EVENTS:
        raise Refusal(
            f"That time holds more than {MOST_EVENTS:,} events. Pass less at once, "
            "or first `pause` the repeating threat or turn `wandering off`."
        )
