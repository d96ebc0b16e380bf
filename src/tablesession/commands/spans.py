"""What `wait` and `rest` share: reading how long, and saying where that will end."""

from msgspec import Struct

from tablesession.commands.command import Call
from tablesession.commands.rolling import roll_for_value
from tablesession.moves import clock
from tablesession.parsing.durations import read_duration
from tablesession.parsing.line import Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.durations import DAY, parse_time_of_day, time_of_day
from tablesession.words.rolls import working


class Span(Struct, frozen=True):
    seconds: int | None  # None where no time was given
    hour: str | None = None  # at which it ends, if one was named
    through: bool = False


def read_span(call: Call) -> Span:
    """`[DURATION or until HH:MM] [through]`, to the end of the line."""
    if call.table.fight:
        raise Refusal(f"No `{call.command.name}` during a fight. Use `next` or `round`, or `end` it first.")
    words = call.words
    seconds = None
    hour = None
    if words.take("until"):
        target = _read_time_of_day(words)
        seconds = _seconds_until(target, call.table.moment)
        hour = time_of_day(target, seconds=target % 60 > 0)
    elif words.before("through"):
        seconds = _roll_duration(call)
    through = words.take("through") is not None
    call.finish()
    return Span(seconds, hour, through)


def _read_time_of_day(words: Words) -> int:
    if not words.left:
        raise Unfinished("Until when? Give a time of day, such as 06:00.")
    typed = words.read(words.before("through"))
    return parse_time_of_day(typed)


def _seconds_until(target: int, now: int) -> int:
    """The hour that it is now comes again in a day."""
    return (target - now) % DAY or DAY


def _roll_duration(call: Call) -> int:
    duration = read_duration(call.words)
    verb = call.command.name.capitalize()
    roll = roll_for_value(call, duration.dice, f"{verb} {duration}")
    seconds = duration.seconds(roll.total, call.table.lengths)
    if duration.dice.count:
        call.play.log(f"{duration}: {working(roll)}", "quiet")
    else:
        call.value = None
    return seconds


def where_it_ends(call: Call, seconds: int, *, through: bool, resting: bool = False) -> str:
    """The end of the preview's reading: the stop that will come first, or else the hour."""
    table = call.table
    stop = clock.next_stop(table, resting=resting)
    if stop and not through:
        due, name = stop
        until_stop = due - table.elapsed
        if until_stop < seconds:
            return f"; stops in {call.play.spell(until_stop)} for {name}"
    return f", to {time_of_day(table.moment + seconds)}"
