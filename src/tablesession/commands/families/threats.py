"""`threat` and `trigger`: putting something that is coming on the track, and having it come."""

from msgspec.structs import replace

from tablesession.commands.command import Call, Family
from tablesession.commands.rolling import foresee_value, roll_for_value
from tablesession.model.timer import Timer
from tablesession.moves import ringing, timers
from tablesession.names.timers import timer_called, timer_names
from tablesession.parsing.clock.durations import duration_words, read_duration
from tablesession.parsing.clock.mentions import leading_name, rival_names
from tablesession.parsing.clock.threats import read_threat
from tablesession.parsing.clock.timers import no_timer
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal
from tablesession.words.durations import Duration
from tablesession.words.quoting import quote
from tablesession.words.rolls import working
from tablesession.words.vocabulary import ARTICLES, SECRET_WORDS

family = Family("Races against time")


@family.command(
    "trigger TIMER [in DURATION]",
    "Have a threat arrive, or any timer run out, now",
    "trigger guard",
    idioms={
        "THING arrives|arrive|returns|return|appears|appear [now|early]": "THING",
        "THING comes|come [back] [now|early]": "THING",
        "THING is|are here|back [now]": "THING",
        "THING shows|show|turns|turn up [now|early]": "THING",
        "THING [arrives|arrive|returns|return|comes|come] [back] in TIME": "THING in TIME",
    },
)
def trigger(call: Call) -> None:
    """The clock stays put, where `wait for guard` would pass the time. `guard arrives` says the same. A
    prepared threat need not be on the track. With `in`, one that is on the track has that long left."""
    words = call.words
    at = words.before("in")
    is_timed = at + 1 + duration_words(words, at + 1) == words.left
    time = words.split_off(at if is_timed else words.left)
    name = _read_known_name(call)
    timer = timer_called(call.table, name)
    if time.pass_over("in"):
        _give_new_time(call, timer, read_duration(time))
        return
    call.reading = f"{name}: now, with the clock where it is"
    if timer is None:
        timer = timers.start(call.play, name, "threat", 1, every=call.table.prep.threats[name].every)
    ringing.ring_now(call.play, timer)


def _read_known_name(call: Call) -> str:
    words = call.words
    names = list(dict.fromkeys([*timer_names(call.table), *rival_names(call.table)]))
    words.expect(lambda: map(quote, names))
    name, length = leading_name(words, names) or ("", 0)
    if not name or length < words.left:
        raise no_timer(words.phrase(), call.table)
    words.skip(length)
    return name


def _give_new_time(call: Call, timer: Timer | None, duration: Duration) -> None:
    if timer is None or not timer.running:
        raise Refusal("It is not on its way. `threat` starts it.", offers=[f"threat {call.text}"])
    roll = roll_for_value(call, duration.dice, f"{timer.name}: now due in {duration}")
    seconds = duration.seconds(roll.total, call.table.lengths)
    timers.set_left(call.play, timer, seconds)
    call.play.log(f"{timer.name}: now due in {call.play.spell(seconds)}")
    if duration.dice.count:
        call.play.detail(working(roll))


@family.command(
    "threat NAME [[every] DURATION or at WHEN]",
    "Put something that is coming on the track",
    "threat jailer 1d6 rounds",
    "threat patrol every 3t",
    "threat wolves at dusk",
    "threat the flood arrives in 1d6 turns",
    idioms={
        "THING in TIME": "THING in TIME",
        "THING at WHEN": "THING at WHEN",
        "THING every TIME": "THING every TIME",
        "in|after TIME THING": "THING in TIME",
        "every TIME THING": "THING every TIME",
        "[set|start] [a] timer|countdown|alarm [for] TIME [for|until] THING": "THING in TIME",
        "[set|start] [a] timer|countdown|alarm [for] THING TIME": "THING in TIME",
        "[set|start] [a] timer|countdown|alarm [for] TIME": "timer in TIME",
    },
)
def threat(call: Call) -> None:
    """A name alone starts the threat that is prepared in the party file, or else takes 1d6 rounds. With
    `every` it starts again each time it arrives. While one of that name is on the track, a second needs
    its own time."""
    is_secret = _lift_secrecy(call.words)
    name, coming = read_threat(call.words, call.table)
    call.finish()
    duration = timers.time_to_come(coming, call.table)
    foresee_value(call, duration.dice, f"{name}: {timers.when_it_comes(coming)}")
    timer = timers.launch_threat(call.play, name, coming)
    if is_secret:
        timers.put(call.play, timer, replace(timer, shown=False))
        call.play.detail("hidden from the players", "quiet")
    if duration.dice.count:
        call.value = call.play.roller.rolls[0].total


def _lift_secrecy(words: Words) -> bool:
    """Only from the end of the line, since `secret police` is a name."""
    last = words.left - 1
    if last < 1 or words.peek(last) not in SECRET_WORDS or words.peek(last - 1) in ARTICLES:
        return False
    words.split_off(last)
    return True
