"""Readers for the times and chances in settings. Each checks its text, and keeps it as written."""

from datetime import date, datetime, time
from typing import Any

from tablesession.model.calendar import Clock, calendar_of
from tablesession.model.moments import moment_called, named_moment, next_moment
from tablesession.parsing.values import Reader, a_text
from tablesession.refusal import Refusal
from tablesession.words.chances import parse_chance
from tablesession.words.durations import Lengths, is_amount, is_duration, parse_duration, parse_time_of_day
from tablesession.words.english import listing


def a_rolled_time(value: Any) -> str:
    """A duration that may have dice."""
    written = a_text(value)
    parse_duration(written).most(Lengths())  # refuses one that is too long
    return written


def a_time_or_moment(value: Any) -> str:
    """A duration, or what `check_moment` is to judge once the calendar is known."""
    if isinstance(value, datetime):
        return f"{value.date()} {value.time().isoformat('seconds')}"
    if isinstance(value, date | time):
        return value.isoformat()
    written = a_text(value)
    return a_rolled_time(written) if is_duration(written) or not written else written


def check_moment(written: str, clock: Clock) -> None:
    if is_duration(written):
        return
    try:
        calendar = calendar_of(clock)
    except Refusal:
        return  # the mistake is the calendar's, and is told under `[clock]`
    is_a_faulty_length = calendar.first is None and is_amount(written) and not named_moment(written, calendar)
    if is_a_faulty_length:
        parse_duration(written)  # which says so
    next_moment(moment_called(written, calendar), calendar, parse_time_of_day(clock.start))


def a_fixed_time(value: Any) -> str:
    written = a_rolled_time(value)
    if parse_duration(written).dice.count:
        raise Refusal('It needs a fixed time with no dice, such as "2 turns".')
    return written


def a_fixed_time_without(*barred: str) -> Reader[str]:
    """For the length of a round or a turn, which cannot be measured in itself."""

    def read(value: Any) -> str:
        written = a_fixed_time(value)
        duration = parse_duration(written)
        units = {unit for _, unit in duration.more}
        units.add(duration.unit)
        if units.intersection(barred):
            raise Refusal(f"It cannot be given in {listing(barred, 'or')}; use seconds or minutes.")
        return written

    return read


def a_time_of_day(value: Any) -> str:
    # TOML reads an unquoted 21:30:00 as a time.
    if isinstance(value, time):
        value = value.isoformat("seconds")
    written = a_text(value)
    parse_time_of_day(written)
    return written


def a_written_chance(value: Any) -> str:
    written = a_text(value)
    parse_chance(written)
    return written
