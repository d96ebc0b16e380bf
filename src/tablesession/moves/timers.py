"""Tasks, threats, lights and things that last: starting, pausing and ending them."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from tablesession.dice.roller import Roll
from tablesession.model.calendar import calendar_of
from tablesession.model.creature import Creature, ids_of
from tablesession.model.moments import moment_called, next_moment
from tablesession.model.prep import Threat
from tablesession.model.table import Table
from tablesession.model.timer import Timer, TimerKind
from tablesession.moves.play import Play
from tablesession.names.handles import handle
from tablesession.names.labels import label
from tablesession.names.timers import free_timer_name
from tablesession.refusal import Refusal
from tablesession.words.durations import Duration, exactly, is_duration, parse_duration
from tablesession.words.quoting import quote
from tablesession.words.rolls import working


def start(
    play: Play,
    name: str,
    kind: TimerKind,
    seconds: int,
    *,
    owner: Creature | None = None,
    helpers: Sequence[Creature] = (),
    least: int | None = None,
    every: str | None = None,
) -> Timer:
    timer = Timer(
        free_timer_name(play.table, name),
        kind,
        due=play.table.elapsed + seconds,
        span=seconds,
        least=least or seconds,
        owner=owner.id if owner else None,
        every=every,
        helpers=ids_of(helpers),
    )
    play.change(timers=(*play.table.timers, timer))
    return timer


def timing(threat: Threat) -> Duration:
    """Of a threat that is not set for a moment. One that was given no time takes 1d6 rounds."""
    return parse_duration(threat.once or threat.every or "1d6 rounds")


def time_to_come(threat: Threat, table: Table) -> Duration:
    """How long it takes to come, if it starts now."""
    if not threat.once or is_duration(threat.once):
        return timing(threat)
    calendar = calendar_of(table.settings.clock)
    return exactly(next_moment(moment_called(threat.once, calendar), calendar, table.moment) - table.moment)


def when_it_comes(threat: Threat) -> str:
    """As in `in 3 turns`, `every 1 hour` or `at dusk`."""
    if threat.once and not is_duration(threat.once):
        return f"at {threat.once.removeprefix('at ')}"
    when = "every" if threat.every and not threat.once else "in"
    return f"{when} {timing(threat)}"


def start_threat(play: Play, name: str, threat: Threat, roll: Roll) -> Timer:
    """Put a threat on the track, its dice already rolled."""
    duration = time_to_come(threat, play.table)
    lengths = play.table.lengths
    seconds = duration.seconds(roll.total, lengths)
    return start(play, name, "threat", seconds, least=duration.least(lengths), every=threat.every)


def launch_threat(play: Play, name: str, threat: Threat) -> Timer:
    roll = play.roller.roll(time_to_come(threat, play.table).dice, name)
    timer = start_threat(play, name, threat, roll)
    again = f", then every {threat.every}" if threat.every else ""
    play.log(f"{timer.name}: due in {play.spell(timer.span)}{again}")
    if roll.dice.count:
        play.detail(working(roll))
    return timer


def put(play: Play, old: Timer, new: Timer | None) -> None:
    """Put a changed timer in the place of its former self; None takes it off the track."""
    timers = (new if timer.name == old.name else timer for timer in play.table.timers)
    play.change(timers=tuple(timer for timer in timers if timer))


def pause(play: Play, timer: Timer) -> None:
    put(play, timer, replace(timer, paused_at=play.table.elapsed))
    play.log(f"{timer.name}: paused with {play.spell(timer.left(play.table.elapsed))} left")


def tell_of_darkness(play: Play, gone: Timer) -> None:
    """If that was the last of the party's lights that burned."""

    def gives_light(timer: Timer) -> bool:
        return timer.running and is_a_light_at_hand(play.table, timer)

    if gives_light(gone) and not any(map(gives_light, play.table.timers)):
        play.detail("That was the last light: the party is in the dark", "alert")


def is_a_light_at_hand(table: Table, timer: Timer) -> bool:
    """The party's own, or one that nobody bears."""
    bearer = table.owner_of(timer)
    return timer.kind == "light" and (bearer is None or (bearer.side == "party" and bearer.here))


def resume(play: Play, timer: Timer) -> None:
    if timer.kind == "task" and timer.owners:
        workers = _who_takes_up(play, timer)
        interrupt(play, workers)
        timer = _with_workers(timer, workers)
    left = timer.left(play.table.elapsed)
    put(play, timer, replace(timer, due=play.table.elapsed + left, paused_at=None))
    play.log(f"{timer.name}: goes on, {play.spell(left)} left")


def _who_takes_up(play: Play, task: Timer) -> list[int]:
    """Its last workers, and those who dropped out and are free. Failing them, any who is up."""
    able = [worker.id for worker in play.table.among(task.involved) if worker.can_act]
    if not able:
        must_be_up(play, play.table.by_id[task.owners[0]])
    busy: set[int] = set()
    for other in play.table.timers:
        if other.kind == "task" and other.running:
            busy.update(other.owners)
    busy.difference_update(task.owners)
    free = [worker for worker in able if worker not in busy]
    return free or able


def _with_workers(task: Timer, workers: Sequence[int]) -> Timer:
    """All the others who had a part in the task have dropped out."""
    at_work = set(workers)
    others = tuple(each for each in task.involved if each not in at_work)
    return replace(task, owner=workers[0], helpers=tuple(workers[1:]), dropped_out=others)


def must_be_up(play: Play, worker: Creature, deed: str = "work") -> None:
    if worker.can_act:
        return
    if not worker.down:
        cause = next(effect.name for effect in worker.effects if effect.helpless)
        remedy = f"clear {handle(play.table, worker)} {quote(cause)}"
        raise Refusal(f"{worker.name} is helpless ({cause}) and cannot {deed}.", offers=[remedy])
    if worker.status == "dead":
        remedy = f"back {handle(play.table, worker)}"
        raise Refusal(f"{worker.name} is dead and cannot {deed}. Use `back` first.", offers=[remedy])
    raise Refusal(f"{worker.name} is down and cannot {deed}. Use `heal` first.")


def set_left(play: Play, timer: Timer, seconds: int) -> None:
    since = play.table.elapsed if timer.paused_at is None else timer.paused_at
    least = timer.least if timer.every else seconds
    put(play, timer, replace(timer, due=since + seconds, span=max(timer.span, seconds), least=least))


def interrupt(play: Play, workers: Collection[int]) -> None:
    """These creatures drop out of what they were working at. A task pauses when its last worker does."""
    leaving = set(workers)
    for task in play.table.timers:
        # A task that is due in this very second is done, though it has yet to ring.
        is_under_way = task.kind == "task" and task.running and task.due > play.table.elapsed
        if not is_under_way or leaving.isdisjoint(task.owners):
            continue
        staying = [worker for worker in task.owners if worker not in leaving]
        if staying:
            put(play, task, _with_workers(task, staying))
            play.log(f"{task.name}: goes on with {label(play.table.among(staying))}", "quiet")
        else:
            pause(play, task)
            if any(worker.can_act for worker in play.table.among(task.involved)):
                play.offer(f"resume {quote(task.name)}")


def offer_to_resume(play: Play, workers: Collection[int]) -> None:
    free = set(workers)
    for task in play.table.timers:
        if task.kind == "task" and not task.running and not free.isdisjoint(task.involved):
            play.offer(f"resume {quote(task.name)}")


def disown(play: Play, owners: Collection[int]) -> None:
    """Creatures leave the table. A task goes with the last of its workers; what they lit or built stays."""
    leaving = set(owners)
    for timer in play.table.timers:
        if leaving.isdisjoint(timer.involved):
            continue
        if timer.kind == "task":
            _lose_workers(play, timer, leaving)
        else:
            put(play, timer, _ownerless(timer, play.table.by_id[timer.involved[0]]))


def _lose_workers(play: Play, task: Timer, leaving: set[int]) -> None:
    workers = [each for each in task.owners if each not in leaving]
    others = tuple(each for each in task.dropped_out if each not in leaving)
    if not workers and not others:
        put(play, task, None)
        play.log(f"{task.name}: dropped", "quiet")
        return
    without_leavers = replace(task, owner=None, helpers=(), dropped_out=others)
    kept = _with_workers(without_leavers, workers or others)
    put(play, task, kept)
    if not workers and task.running:
        pause(play, kept)


def _ownerless(timer: Timer, bearer: Creature) -> Timer:
    """What was kept from the players for its bearer's sake stays so without the bearer."""
    if timer.shown is None and not bearer.is_open_friend:
        return replace(timer, owner=None, shown=False)
    return replace(timer, owner=None)
