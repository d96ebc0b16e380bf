"""Tasks, threats, lights and things that last: starting, pausing and ending them."""

from collections.abc import Collection
from itertools import count

from msgspec.structs import replace

from tablesession.dice.roller import Roll
from tablesession.model.creature import Creature
from tablesession.model.log import Tone
from tablesession.model.prep import Threat
from tablesession.model.timer import Timer, TimerKind
from tablesession.moves.play import Play
from tablesession.names.creatures import handles
from tablesession.refusal import Refusal
from tablesession.words.durations import Duration, parse_duration
from tablesession.words.matching import same_noun
from tablesession.words.quoting import quote
from tablesession.words.rolls import working
from tablesession.words.text import fold

_ENDINGS: dict[TimerKind, tuple[str, Tone]] = {
    "task": ("done", "good"),
    "threat": ("arrives", "alert"),
    "lasts": ("gives way", "alert"),
    "light": ("goes out", "alert"),
}


def start(
    play: Play,
    name: str,
    kind: TimerKind,
    seconds: int,
    *,
    owner: Creature | None = None,
    least: int | None = None,
    every: str | None = None,
) -> Timer:
    taken = {fold(timer.name) for timer in play.table.timers}
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    timer = Timer(
        next(free for free in names if fold(free) not in taken),
        kind,
        due=play.table.elapsed + seconds,
        span=seconds,
        least=least or seconds,
        owner=owner.id if owner else None,
        every=every,
    )
    play.change(timers=(*play.table.timers, timer))
    return timer


def timing(threat: Threat) -> Duration:
    """A threat that was given no time takes 1d6 rounds."""
    return parse_duration(threat.every or threat.once or "1d6 rounds")


def start_threat(play: Play, name: str, threat: Threat, roll: Roll) -> Timer:
    """Put a threat on the track, its dice already rolled."""
    duration, lengths = timing(threat), play.table.lengths
    seconds = duration.seconds(roll.total, lengths)
    return start(play, name, "threat", seconds, least=duration.least(lengths), every=threat.every)


def launch_threat(play: Play, name: str, threat: Threat) -> None:
    roll = play.roller.roll(timing(threat).dice, name)
    timer = start_threat(play, name, threat, roll)
    again = f", then every {threat.every}" if threat.every else ""
    play.log(f"{timer.name}: due in {play.spell(timer.span)}{again}")
    if roll.dice.count:
        play.detail(working(roll))


def put(play: Play, old: Timer, new: Timer | None) -> None:
    timers = (new if timer.name == old.name else timer for timer in play.table.timers)
    play.change(timers=tuple(timer for timer in timers if timer))


def pause(play: Play, timer: Timer) -> None:
    put(play, timer, replace(timer, paused_at=play.table.elapsed))
    play.log(f"{timer.name}: paused with {play.spell(timer.left(play.table.elapsed))} left")


def resume(play: Play, timer: Timer) -> None:
    if timer.kind == "task" and timer.owner is not None:
        must_be_up(play.table.by_id[timer.owner])
        interrupt(play, [timer.owner])
    left = timer.left(play.table.elapsed)
    put(play, timer, replace(timer, due=play.table.elapsed + left, paused_at=None))
    play.log(f"{timer.name}: goes on, {play.spell(left)} left")


def must_be_up(worker: Creature) -> None:
    if worker.down:
        remedy = "`back`" if worker.status == "dead" else "`heal`"
        raise Refusal(f"{worker.name} is down and cannot work. Use {remedy} first.")


def set_left(play: Play, timer: Timer, seconds: int) -> None:
    since = play.table.elapsed if timer.paused_at is None else timer.paused_at
    least = timer.least if timer.every else seconds
    put(play, timer, replace(timer, due=since + seconds, span=max(timer.span, seconds), least=least))


def _tasks(play: Play, owners: Collection[int | None]) -> list[Timer]:
    return [timer for timer in play.table.timers if timer.kind == "task" and timer.owner in owners]


def interrupt(play: Play, owners: Collection[int]) -> None:
    """Pause what these creatures were working at."""
    for task in _tasks(play, owners):
        if task.running:
            pause(play, task)
            play.offer(f"resume {quote(task.name)}")


def offer_to_resume(play: Play, owners: Collection[int | None]) -> None:
    play.offer(*(f"resume {quote(task.name)}" for task in _tasks(play, owners) if not task.running))


def disown(play: Play, owners: Collection[int]) -> None:
    """The tasks of creatures that leave the table go with them; what they lit or built stays."""
    for timer in play.table.timers:
        if timer.owner is None or timer.owner not in owners:
            continue
        if timer.kind == "task":
            put(play, timer, None)
            play.log(f"{timer.name}: dropped", "quiet")
        else:
            bearer = play.table.by_id[timer.owner]
            secret = timer.shown is None and (bearer.side == "foes" or bearer.shown is False)
            put(play, timer, replace(timer, owner=None, shown=False if secret else timer.shown))


def ring(play: Play, timer: Timer) -> None:
    """The timer has run out."""
    play.fire(timer.name)
    verb, tone = _ENDINGS[timer.kind]
    owner = play.table.by_id.get(timer.owner) if timer.owner else None
    whose = f" ({owner.name})" if owner and owner.name not in timer.name else ""
    play.announce(f"{timer.name}{whose}{':' if timer.kind == 'task' else ''} {verb.upper()}", tone)
    if timer.every:
        duration = parse_duration(timer.every)
        roll = play.roller.roll(duration.dice, timer.name)
        seconds = duration.seconds(roll.total, play.table.lengths)
        put(play, timer, replace(timer, due=timer.due + seconds, span=seconds))
        if roll.dice.count:
            play.detail(f"again in {play.spell(seconds)}: {working(roll)}", "quiet")
    else:
        put(play, timer, None)
    _offer_what_follows(play, timer, owner)


def _offer_what_follows(play: Play, timer: Timer, owner: Creature | None) -> None:
    settings, prep = play.table.settings, play.table.prep
    kind = timer.name.rstrip("0123456789").strip() or timer.name
    if timer.kind == "task":
        offer_to_resume(play, [timer.owner])
    elif timer.kind == "light" and kind in settings.light_kinds:
        bearer = f"{handles(play.table, [owner])} " if owner else ""
        play.offer(f"light {bearer}{quote(kind)}")
    elif timer.kind == "threat":
        if encounter := same_noun(kind, prep.encounters):
            play.offer(f"fight {quote(encounter)}")
        elif monster := same_noun(kind, prep.monsters):
            play.offer(f"add {quote(monster).lower()}")
