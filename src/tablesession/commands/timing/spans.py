"""What `wait`, `rest` and `travel` share: reading how long, and saying where that will end."""

from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from tablesession.commands.command import Call
from tablesession.commands.timing.rolled_time import roll_time
from tablesession.dice.odds import Ways
from tablesession.model.calendar import calendar_of
from tablesession.model.moments import Named, moment_called, named_moment
from tablesession.model.table import Table
from tablesession.moves import clock
from tablesession.names.lookups import by_whole_name
from tablesession.names.timers import timer_called, timer_names
from tablesession.parsing.clock.awaited import read_awaited
from tablesession.parsing.clock.durations import duration_words, read_duration
from tablesession.parsing.clock.moments import UNTIL, moment_words, read_moment, refuse_hours_and_minutes
from tablesession.parsing.clock.timers import expect_timer, no_timer
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.rolls import join_a_loose_count
from tablesession.parsing.typed.splitting import split
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules.time_rolls import lengths_of
from tablesession.words.durations import DAY, time_of_day
from tablesession.words.quoting import quote
from tablesession.words.rolls import working
from tablesession.words.spelling import nearest
from tablesession.words.text import fold
from tablesession.words.vocabulary import UNITS

_FILLERS = ("here", "there", "around", "for", "another", "about")


class Span(Struct, frozen=True):
    seconds: int | None  # None where no time was given
    lengths: Ways | None = None  # all that its dice could have made it, if they can be counted
    goal: str | None = None  # where its end was named, the words for that: `until 06:00`
    days: int = 0  # the whole days that lead to its goal; none to a mere hour
    through: bool = False

    def lengths_or(self, left: int) -> Ways | None:
        """With no time given, it takes what was `left` of an earlier span."""
        return {left: 1} if self.seconds is None else self.lengths


def read_span(call: Call) -> Span:
    """`[DURATION, until WHEN or for TIMER] [through]`, to the end of the line."""
    if call.table.fight:
        reason = f"No `{call.command.name}` during a fight. Use `next` or `round`, or `end` it first."
        raise Refusal(reason)
    words = call.words
    through = words.lift("through") is not None
    _pass_the_party(words)
    span = _read_length(call)
    if not through:
        words.expect(lambda: ["through"])
    call.finish()
    return replace(span, through=through)


def _pass_the_party(words: Words) -> None:
    """As in `the party rests`. Time passes for all alike."""
    if words.keys(2) == "the party":
        words.skip()
    words.pass_over("party", "pcs", "everyone", "everybody")


def _read_length(call: Call) -> Span:
    words = call.words
    words.expect(lambda: ["until"])
    if not words.left:
        return Span(None)
    words.pass_small(*_FILLERS)
    is_until = words.pass_over(*UNTIL)
    if not is_until:
        _make_the_length_plain(words)
        if duration_words(words):
            return _roll_duration(call)
        refuse_hours_and_minutes(words, "until")
        if words.keys() in ("night", "overnight", "the night"):
            offers = [f"{call.command.name} 8 hours", f"{call.command.name} until dawn"]
            raise Unfinished("How long is the night? Give a time, or an hour.", offers=offers)
    expect_timer(words, call.table)
    if is_until and _is_a_moment(words, call.table):
        return _until_a_moment(call)
    if timer := read_awaited(words, call.table):
        left = timer.left(call.table.elapsed)
        return Span(left, {left: 1}, f"for {quote(timer.name)}", days=ceil(left / DAY))
    if is_until or _is_a_moment(words, call.table):
        if not is_until and call.command.name != "wait":
            raise _starts_or_ends_then(call)
        return _until_a_moment(call)
    has_an_article = words.left > 1 and words.pass_over("the")
    if has_an_article or nearest(words.phrase(), timer_names(call.table)):
        raise no_timer(words.phrase(), call.table)
    if idle := by_whole_name(call.table, fold(words.phrase())):
        raise Refusal(f"{idle[0].name} is at no task. Give a time, or start a task with `time`.")
    return _roll_duration(call)


def _make_the_length_plain(words: Words) -> None:
    """`2 more turns` is `2 turns`, and what is left of `another turn` is `1 turn`."""
    join_a_loose_count(words)
    if words.peek(1) == "more":
        words.splice(1, skip=1)
    if f"{words.keys()}s" in UNITS:
        words.splice(1, split(f"1 {words.keys()}"))


def _is_a_moment(words: Words, table: Table) -> bool:
    """A timer of that very name comes first."""
    is_whole = words.left > 0 and moment_words(words, table) == words.left
    return is_whole and timer_called(table, words.phrase()) is None


def _starts_or_ends_then(call: Call) -> Refusal:
    """`camp at dusk` is no camp until dusk."""
    call.words.pass_over("at", "on")
    until = f"until {call.words.phrase()}"
    name = call.command.name
    reason = f"`{name}` starts now. To start later, `wait {until}` first."
    return Refusal(reason, offers=[f"wait {until}", f"{name} {until}"])


def _wake_at_dawn(words: Words, table: Table) -> None:
    """Nobody sleeps until a day's midnight, and in the small hours `tomorrow` is the coming dawn."""
    named = named_moment(words.phrase(), calendar_of(table.settings.clock))
    if named and not named.hour and not named.is_at_night:
        day = "" if words.keys() == "tomorrow" else words.phrase()
        words.splice(words.left, split(f"dawn {day}"))


def _until_a_moment(call: Call) -> Span:
    table = call.table
    if call.command.name in ("rest", "camp"):
        _wake_at_dawn(call.words, table)
    said = call.words.phrase()
    seconds = read_moment(call.words, table).least(table.lengths)
    ends = table.moment + seconds
    named = moment_called(said, calendar_of(table.settings.clock))
    days = ends // DAY - table.moment // DAY if named.day else 0
    return Span(seconds, {seconds: 1}, f"until {_lasting_name(named, table, ends)}", days)


def _lasting_name(named: Named, table: Table, moment: int) -> str:
    """Words that still mean this moment after a stop on the way, as `tomorrow` would not."""
    if named.day:
        return calendar_of(table.settings.clock).day_and_time(moment)
    if named.hour[-1].isdigit():
        return time_of_day(moment, seconds=moment % 60 > 0)
    return named.hour.lower()


def _roll_duration(call: Call) -> Span:
    duration = read_duration(call.words)
    verb = call.command.name.capitalize()
    time = roll_time(call, duration, f"{verb} {duration}")
    if duration.dice.count:
        call.play.log(f"{duration}: {working(time.roll)}", "quiet")
    else:
        call.value = None
    return Span(time.seconds, lengths_of(duration, call.table.lengths))


def where_it_ends(call: Call, seconds: int, *, through: bool, resting: bool = False) -> str:
    """The end of the preview's reading: the stop that will come first, or else the hour."""
    table = call.table
    stop = clock.next_stop(table, resting=resting)
    if stop and not through:
        due, name = stop
        until_stop = due - table.elapsed
        if until_stop < seconds:
            return f"; stops in {call.play.spell(until_stop)} for {name}"
    ends = table.moment + seconds
    if seconds >= DAY:
        return f", to {calendar_of(table.settings.clock).day(ends)} {time_of_day(ends)}"
    return f", to {time_of_day(ends)}"
