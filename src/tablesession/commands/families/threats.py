"""`threat` and `trigger`: putting something that is coming on the track, and having it come."""

from msgspec.structs import replace

from tablesession.commands.checking.rolling import foresee_value
from tablesession.commands.command import Call, Family
from tablesession.commands.timing.rolled_time import roll_time
from tablesession.model.prep import Threat
from tablesession.model.table import Table
from tablesession.model.timer import Timer
from tablesession.moves import ringing, timers
from tablesession.names.timers import timer_called
from tablesession.parsing.clock.durations import duration_words
from tablesession.parsing.clock.mentions import leading_name, must_run, rival_names
from tablesession.parsing.clock.moments import closing_moment, read_time
from tablesession.parsing.clock.threats import read_retiming, read_threat, with_its_repeat
from tablesession.parsing.clock.timers import no_timer
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal
from tablesession.words.durations import Duration
from tablesession.words.quoting import quote
from tablesession.words.vocabulary import ARTICLES, SECRET_WORDS

family = Family("Races against time")


@family.command(
    "trigger TIMER [in DURATION or at WHEN]",
    "Have a threat arrive, or any timer run out, now",
    "trigger guard",
    idioms={
        "THING arrives|arrive|returns|return|appears|appear [now|early]": "threat THING",
        "THING comes|come [back] [now|early]": "threat THING",
        "THING is|are here|back [now]": "threat THING",
        "THING shows|show|turns|turn up [now|early]": "threat THING",
        "TIMER [is|are|arrives|arrive|returns|return|comes|come] [back|due] in TIME": "threat TIMER in TIME",
        "TIMER [is|are|arrives|arrive|returns|return|comes|come] [back|due] at WHEN": "threat TIMER at WHEN",
        "TIMER burns|burn|burned|burnt|gutters out": "TIMER",
        "TIMER wears|wear|wore off": "TIMER",
        "reset TIMER [to] [TIME]": "TIMER in TIME",
    },
)
def trigger(call: Call) -> None:
    """The clock stays put, where `wait for guard` would pass the time. `guard arrives` says the same. A
    prepared threat need not be on the track. With a time, one that is on the track has that long left."""
    words = call.words
    time = words.split_off(_before_the_time(words, call.table))
    name = _read_known_name(call)
    timer = timer_called(call.table, name)
    if time.left:
        time.pass_over("in")
        duration = read_time(time, call.table)
        time.finish("The time comes last.")
        _give_new_time(call, timer, duration)
        return
    call.reading = f"{name}: now, with the clock where it is"
    if timer is None:
        timer = timers.start(call.play, name, "threat", 1, every=call.table.prep.threats[name].every)
    ringing.ring_now(call.play, timer)


def _before_the_time(words: Words, table: Table) -> int:
    at = words.before("in")
    if at + 1 + duration_words(words, at + 1) == words.left:
        return at
    return closing_moment(words, table, ("at",)) or words.left


def _read_known_name(call: Call) -> str:
    """After `threat` it is no other timer, so that `the torch is back` does not put that out."""
    words = call.words
    only_threats = words.left > 1 and words.pass_over("threat")
    on_track = [timer.name for timer in call.table.timers if timer.kind == "threat" or not only_threats]
    names = on_track + [name for name in call.table.prep.threats if not timer_called(call.table, name)]
    words.expect(lambda: map(quote, names))
    name, length = leading_name(words, names) or ("", 0)
    if not name or length < words.left:
        raise no_timer(words.phrase(), call.table)
    words.skip(length)
    return name


def _give_new_time(call: Call, timer: Timer | None, duration: Duration) -> None:
    if timer is None or not timer.running:
        raise Refusal("It is not on its way. `threat` starts it.", offers=[f"threat {call.text}"])
    time = roll_time(call, duration, f"{timer.name}: now due in {duration}")
    timers.set_left(call.play, timer, time.seconds)
    time.log(call, f"{timer.name}: now due in {call.play.spell(time.seconds)}")


@family.command(
    "threat NAME [[every] DURATION or at WHEN]",
    "Put something that is coming on the track",
    "threat jailer 1d6 rounds",
    "threat patrol every 3t",
    "threat wolves at dusk",
    "threat the flood arrives in 1d6 turns",
    idioms={
        "[set|start] [a] timer|countdown [for] EVENT in TIME": "EVENT in TIME",
        "[set|start] [a] timer|countdown [for] EVENT at WHEN": "EVENT at WHEN",
        "[set|start] [a] timer|countdown [for] EVENT every TIME": "EVENT every TIME",
        "EVENT in TIME": "EVENT in TIME",
        "EVENT at WHEN": "EVENT at WHEN",
        "EVENT [repeats] every TIME": "EVENT comes every TIME",
        "[threat] THING once|repeats|repeating|recurring [every] TIME": "THING every TIME",
        "[threat] THING twice TIME": "THING every half TIME",
        "threat recurring|repeating THING [every] TIME": "THING every TIME",
        "[threat] THING daily|nightly at WHEN": "THING every WHEN",
        "[threat] THING every|each day|night at WHEN": "THING every WHEN",
        "[threat] THING hourly": "THING every hour",
        "[threat] THING daily": "THING every day",
        "[threat] THING nightly": "THING every night",
        "[threat] THING weekly": "THING every week",
        "[threat] THING in about|around|roughly TIME": "THING in TIME",
        "threat TEXT don't|dont tell [the] players|party|them": "TEXT hidden",
        "in|after TIME THING": "THING in TIME",
        "every TIME THING": "THING every TIME",
        "[set|start] [a] timer|countdown|alarm [for] TIME [for|until] THING": "THING in TIME",
        "[set|start] [a] timer|countdown|alarm [for] THING [for] TIME": "THING in TIME",
        "[set|start] [a] timer|countdown|alarm [for] TIME": "timer in TIME",
    },
)
def threat(call: Call) -> None:
    """A name alone starts the threat that is prepared in the party file, or else takes 1d6 rounds. With
    `every` it starts again each time it arrives. While one of that name is on the track, a second needs
    its own time. A known name with a verb, as in `the guard shows up in 2 turns`, gives that one the time."""
    is_secret = _lift_secrecy(call.words)
    _refuse_a_leading_hidden(call.words, call.table)
    if known := read_retiming(call.words, call.table):
        timer = _retime(call, *known)
    else:
        timer = _start(call, *read_threat(call.words, call.table))
    if is_secret:
        timers.put(call.play, timer, replace(timer, shown=False))
        call.play.detail("hidden from the players", "quiet")


def _start(call: Call, name: str, coming: Threat) -> Timer:
    call.finish()
    duration = timers.time_to_come(coming, call.table)
    foresee_value(call, duration.dice, f"{name}: {timers.when_it_comes(coming)}")
    timer = timers.launch_threat(call.play, name, coming)
    if duration.dice.count:
        call.value = call.play.roller.rolls[0].total
    return timer


def _retime(call: Call, name: str, coming: Threat) -> Timer:
    """It goes on repeating as it did, or as it was prepared to, unless the line says how often."""
    timer = timer_called(call.table, name)
    if timer is None:
        return _start(call, name, with_its_repeat(name, coming, call.table))
    must_run(timer, "its time stands still")
    if coming.every and timer.kind != "threat":
        raise Refusal(f"{name} is no threat, and only a threat repeats.")
    duration = timers.time_to_come(coming, call.table)
    if coming.every:
        timer = replace(timer, every=coming.every, least=duration.least(call.table.lengths))
    _give_new_time(call, timer, duration)
    if coming.every:
        call.play.detail(f"then every {coming.every}")
    return timer_called(call.table, name) or timer


def _lift_secrecy(words: Words) -> bool:
    """Only from the end of the line, since `secret police` is a name."""
    if words.lift("secretly", skip=1):
        return True
    if words.left < 2 or words.last not in SECRET_WORDS or words.peek(words.left - 2) in ARTICLES:
        return False
    words.split_off(words.left - 1)
    return True


def _refuse_a_leading_hidden(words: Words, table: Table) -> None:
    if words.peek() == "hidden" and words.left > 1 and not leading_name(words, rival_names(table)):
        rest = words.as_typed(skip=1)
        raise Refusal(
            "At the end, `hidden` keeps it from the players. In quotes, it is part of the name.",
            offers=[f"threat {rest} hidden", f'threat "hidden" {rest}'],
        )
