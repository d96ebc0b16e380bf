"""`pause`, `resume`, `extend`, `shorten` and `douse`."""

from collections.abc import Sequence

from tablesession.commands.command import Call, Family
from tablesession.commands.timing.rolled_time import roll_time
from tablesession.model.timer import Timer
from tablesession.moves import timers
from tablesession.parsing.clock.durations import closing_duration, read_duration
from tablesession.parsing.clock.timers import no_timer, read_timer
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.english import listing
from tablesession.words.matching import fitting, starts
from tablesession.words.quoting import quote
from tablesession.words.spelling import slip_swaps
from tablesession.words.vocabulary import ARTICLES, POSSESSIVES

family = Family("The clock")


def _timer(call: Call, *, running: bool) -> Timer:
    """The rest of the line as a timer, or as someone and which of their timers."""
    words = call.words
    if timer := read_timer(words, call.table):
        call.finish()
        return timer
    typed = words.phrase()
    theirs = _timers_of_the_named(call, call.table.timers) if typed else []
    if not theirs:
        raise no_timer(typed, call.table)
    return _only(call, [timer for timer in theirs if timer.running == running] or theirs)


def _only(call: Call, likely: list[Timer]) -> Timer:
    if len(likely) == 1:
        return likely[0]
    names = [timer.name for timer in likely]
    offers = [f"{call.command.name} {quote(name)}" for name in names]
    raise Unfinished(f"Which one? That fits {listing(names)}.", offers=offers)


def _timers_of_the_named(call: Call, among: Sequence[Timer]) -> list[Timer]:
    """With `hild`, her tasks, or else her lights. With `hild torch`, her torches."""
    words = call.words
    owners = {creature.id for creature in call.named()}
    theirs = [timer for timer in among if not owners.isdisjoint(timer.owners)]
    if not words.left:
        return [timer for timer in theirs if timer.kind == "task"] or theirs
    words.pass_small(*ARTICLES, *POSSESSIVES)
    typed = words.keys()
    return [timer for timer in theirs if starts(typed, timer.name)]


@family.command(
    "pause TIMER",
    "Stop one timer while the clock runs on",
    "pause guard",
    idioms={"stop|halt|freeze THING": "THING"},
)
def pause(call: Call) -> None:
    timer = _timer(call, running=True)
    if not timer.running:
        remedy = f"resume {quote(timer.name)}"
        raise Refusal(f"{timer.name} is paused already. `{remedy}` starts it again.", offers=[remedy])
    timers.pause(call.play, timer)
    timers.tell_of_darkness(call.play, timer)


@family.command(
    "resume TIMER",
    "Start a paused timer again",
    "resume torch",
    idioms={
        "[WHO] relights|relight|rekindles|unshutters [his|her|their|the] LIGHT": "WHO LIGHT",
        "unpause|continue THING": "THING",
    },
)
def resume(call: Call) -> None:
    """Resuming a task pauses whatever else its owner was doing."""
    timer = _timer(call, running=False)
    if timer.running:
        raise Refusal(f"{timer.name} is running already.")
    timers.resume(call.play, timer)


@family.command(
    "extend TIMER DURATION",
    "Give a timer more time",
    "extend guard 2 rounds",
    idioms={
        "delay|postpone|stall THING [by|for] TIME": "THING TIME",
        "THING is|are delayed|distracted|stalled [by|for] TIME": "THING TIME",
        "THING [is|comes|arrives] TIME later|late": "THING TIME",
        "THING takes|lasts|burns TIME longer|more": "THING TIME",
    },
)
def extend(call: Call) -> None:
    """The time is added to what is left. `set` gives a timer a new time instead."""
    _shift(call, 1, "more")


@family.command(
    "shorten TIMER DURATION",
    "Take time off a timer",
    "shorten guard 1 round",
    idioms={
        "hasten|hurry THING [by] TIME": "THING TIME",
        "THING [is|comes|arrives] TIME sooner|earlier|early": "THING TIME",
    },
)
def shorten(call: Call) -> None:
    """The clock stays put, and the timer must have some time left."""
    _shift(call, -1, "less")


def _shift(call: Call, sign: int, way: str) -> None:
    words = call.words
    at = closing_duration(words)
    time = words.split_off(words.left if at is None else at)
    if words.left > 1 and words.last in ("by", "for"):
        words.split_off(words.left - 1)
    if at is None:
        timer = read_timer(words, call.table)
        if timer is None:
            raise no_timer(words.phrase(), call.table)
        raise Unfinished(f"By how long? As in `{call.command.name} {quote(timer.name)} 2 rounds`.")
    timer = _timer(call, running=True)
    duration = read_duration(time)
    change = roll_time(call, duration, f"{timer.name}: {duration} {way}")
    had = timer.left(call.table.elapsed)
    left = had + sign * change.seconds
    if left <= 0:
        raise Refusal(
            f"{timer.name} has only {call.play.spell(had)} left. Take less off, or `remove` it.",
            offers=[f"remove timer {quote(timer.name)}"],
        )
    timers.set_left(call.play, timer, left)
    change.log(call, f"{timer.name}: {call.play.spell(change.seconds)} {way}, {call.play.spell(left)} left")


@family.command(
    "douse [WHO] [KIND]",
    "Put out a light, and keep what is left of it",
    "douse",
    "douse hild torch",
    idioms={
        "[WHO] puts|put|blows out [his|her|their|the|a] LIGHT": "WHO LIGHT",
        "put out WHO LIGHT": "WHO LIGHT",
        "[WHO] puts|put|blows [his|her|their|the] LIGHT out": "WHO LIGHT",
        "[WHO] extinguishes|extinguish|snuffs|snuff|shutters [his|her|their|the|a] LIGHT": "WHO LIGHT",
        "[the] [WHO] LIGHT [goes|is] out|off": "WHO LIGHT",
    },
)
def douse(call: Call) -> None:
    """It is `pause` for lights alone, so with one burning it needs no name. `resume` lights it again."""
    burning = [timer for timer in call.table.timers if timer.kind == "light" and timer.running]
    if not burning:
        raise Refusal("No light is burning.")
    typed = call.words.phrase()
    meant = _lights_meant(call, burning)
    if not meant:
        names = [light.name for light in burning]
        reason = f'"{typed}" is no burning light, and bears none. Burning: {listing(names)}.'
        raise Refusal(reason, swaps=slip_swaps(typed, names))
    light = _only(call, meant)
    timers.pause(call.play, light)
    timers.tell_of_darkness(call.play, light)


def _lights_meant(call: Call, burning: list[Timer]) -> list[Timer]:
    words = call.words
    words.pass_small("the")
    if not words.left or words.phrase().lower() == "light":
        return burning
    names = fitting(words.phrase(), [light.name for light in burning])
    if names:
        return [light for light in burning if light.name in names]
    return _timers_of_the_named(call, burning)
