"""Timers that run out: what is announced, what starts again, and what is offered."""

from operator import attrgetter

from msgspec.structs import replace

from tablesession.model.creature import Creature
from tablesession.model.log import Tone
from tablesession.model.table import Table
from tablesession.model.timer import Timer, TimerKind
from tablesession.moves import threats, timers
from tablesession.moves.play import Play
from tablesession.moves.source import CERTAIN, NEVER, Expected, Pace, Source
from tablesession.names.handles import handles
from tablesession.names.labels import label
from tablesession.words.durations import parse_duration
from tablesession.words.quoting import quote
from tablesession.words.rolls import working

_ENDINGS: dict[TimerKind, tuple[str, Tone]] = {
    "task": (": DONE", "good"),
    "threat": (" ARRIVES", "alert"),
    "lasts": (" GIVES WAY", "alert"),
    "light": (" GOES OUT", "alert"),
}


def _next_due(table: Table, pace: Pace) -> int | None:
    return min((timer.due for timer in table.timers if timer.running), default=None)


def _expected(table: Table, pace: Pace) -> list[Expected]:
    events = []
    for timer in table.timers:
        gap = None
        is_the_last = len(threats.stages_to_come(table, timer)) == 1
        if timer.running and timer.every and not is_the_last:
            gap = parse_duration(timer.every).most(table.lengths)
        left = timer.left(table.elapsed)
        disturbs = CERTAIN if timer.running and timer.kind == "threat" else NEVER
        events.append(
            Expected(timer.name, left, stops=timer.running, longest_gap=gap, timer=timer, disturbs=disturbs)
        )
    return events


def _ring_all_due(play: Play, pace: Pace) -> None:
    """Tasks ring first: one that ends as its threat arrives is done."""
    now = play.table.elapsed
    due = [timer for timer in play.table.timers if timer.due == now and timer.running]
    for timer in sorted(due, key=lambda timer: timer.kind != "task"):
        _ring(play, timer)


def ring_now(play: Play, timer: Timer) -> None:
    """Ahead of its time, while the clock stays put."""
    _ring(play, replace(timer, due=play.table.elapsed, paused_at=None))


def _ring(play: Play, timer: Timer) -> None:
    has_rung_before = any(fired.name == timer.name for fired in reversed(play.fired))
    play.fire(timer.name)
    ending, tone = _ENDINGS[timer.kind]
    owner = play.table.owner_of(timer)
    title = timer.name
    if owner and owner.name not in title:
        title += f" ({label(play.table.among(timer.owners))})"
    stages = threats.stages_to_come(play.table, timer)
    if stages:
        ending = f": {stages[0]}"
    play.announce(title + ending, tone)
    if len(stages) > 1:
        gap = threats.between_stages(play.table, timer)
        _start_again(play, replace(timer, arrivals=timer.arrivals + 1), gap)
    elif timer.every and not stages:
        _start_again(play, timer, timer.every)
    else:
        timers.put(play, timer, None)
        timers.tell_of_darkness(play, timer)
    if not has_rung_before:
        _offer_what_follows(play, timer, owner)


def _start_again(play: Play, timer: Timer, every: str) -> None:
    duration = parse_duration(every)
    roll = play.roller.roll(duration.dice, timer.name)
    seconds = duration.seconds(roll.total, play.table.lengths)
    timers.put(play, timer, replace(timer, due=timer.due + seconds, span=seconds))
    if roll.dice.count:
        play.detail(f"again in {play.spell(seconds)}: {working(roll)}", "quiet")


def _offer_what_follows(play: Play, timer: Timer, owner: Creature | None) -> None:
    table = play.table
    unnumbered = timer.unnumbered
    if timer.kind == "task":
        timers.offer_to_resume(play, timer.owners)
    elif timer.kind == "light" and unnumbered in table.settings.light_kinds:
        bearer = f"{handles(table, [owner])} " if owner and owner.can_act else ""
        play.offer(f"light {bearer}{quote(unnumbered)}")
    elif timer.kind == "threat":
        play.offer(*threats.lines_that_bring(table, timer))


SOURCE = Source(_next_due, _ring_all_due, attrgetter("timers"), _expected)
