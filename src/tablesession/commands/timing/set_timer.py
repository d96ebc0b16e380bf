"""`set` where it names a timer: telling that from a creature, and changing the time that is left."""

from tablesession.commands.command import Call
from tablesession.commands.timing.rolled_time import roll_time
from tablesession.model.timer import Timer
from tablesession.moves import timers
from tablesession.names.creatures import find
from tablesession.names.timers import find_timer
from tablesession.parsing.clock.durations import closing_duration
from tablesession.parsing.clock.moments import closing_moment, moment_words, read_time
from tablesession.parsing.clock.timers import expect_timer
from tablesession.parsing.sheets.key_table import SHEET_KEYS
from tablesession.refusal import Refusal
from tablesession.words.durations import is_amount

_LONGEST_TIMER = 8  # in words


def timer_meant(call: Call) -> Timer | None:
    """The timer that the line starts with, unless it reads as a creature and a field."""
    words = call.words
    expect_timer(words, call.table)
    length = _before_a_moment(call) or closing_duration(words)
    if length is None:
        length = words.before_first(is_amount)
        if not length or words.peek(length - 1) in SHEET_KEYS or _names_a_creature(call, length):
            return None
    timer = find_timer(call.table, words.phrase(length)) if length else None
    if timer:
        words.skip(length)
    return timer


def _before_a_moment(call: Call) -> int | None:
    """A creature's note may end in one too."""
    words = call.words
    length = closing_moment(words, call.table)
    if length is None:
        starts = range(1, min(words.left, _LONGEST_TIMER))
        length = next((at for at in starts if at + moment_words(words, call.table, at) == words.left), None)
    if length is None or _names_a_creature(call, length):
        return None
    return length


def _names_a_creature(call: Call, length: int) -> bool:
    try:
        return bool(find(call.table, call.words.phrase(length)))
    except Refusal:
        return True  # it fits several, and the number after it may say which


def set_timer(call: Call, timer: Timer) -> None:
    duration = read_time(call.words, call.table)
    call.finish()
    time = roll_time(call, duration, f"{timer.name}: {duration} left")
    timers.set_left(call.play, timer, time.seconds)
    time.log(call, f"{timer.name}: {call.play.spell(time.seconds)} left")
