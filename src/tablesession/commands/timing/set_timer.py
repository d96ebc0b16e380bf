"""`set` where it names a timer: telling that from a creature, and changing the time that is left."""

from tablesession.commands.checking.rolling import roll_for_value
from tablesession.commands.command import Call
from tablesession.model.timer import Timer
from tablesession.moves import timers
from tablesession.names.creatures import find
from tablesession.parsing.clock.durations import closing_duration
from tablesession.parsing.clock.moments import closing_moment, moment_words, read_time
from tablesession.parsing.clock.timers import expect_timer, read_timer_of_length
from tablesession.parsing.sheets.key_table import SHEET_KEYS
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal
from tablesession.words.durations import is_amount

_LONGEST_TIMER = 8  # in words


def timer_meant(call: Call) -> Timer | None:
    """The timer that the line starts with, unless it reads as a creature and a field."""
    words = call.words
    expect_timer(words, call.table)
    length = _before_a_moment(call) or closing_duration(words)
    if length is None:
        length = _before_a_number(words)
        if not length or words.peek(length - 1) in SHEET_KEYS or _names_a_creature(call, length):
            return None
    return read_timer_of_length(words, call.table, length)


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


def _before_a_number(words: Words) -> int:
    return next((at for at in range(words.left) if is_amount(words.peek(at))), words.left)


def set_timer(call: Call, timer: Timer) -> None:
    duration = read_time(call.words, call.table)
    call.finish()
    roll = roll_for_value(call, duration.dice, f"{timer.name}: {duration} left")
    seconds = duration.seconds(roll.total, call.table.lengths)
    timers.set_left(call.play, timer, seconds)
    call.play.log(f"{timer.name}: {call.play.spell(seconds)} left")
