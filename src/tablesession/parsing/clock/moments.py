"""Reading `until dawn`, `at 21:30` or `on 3 March` from the words of a line."""

import re

from tablesession.model.calendar import Calendar, calendar_of, next_at
from tablesession.model.moments import Named, moment_called, moment_names, named_moment, next_moment
from tablesession.model.table import Table
from tablesession.parsing.clock.durations import closing_duration, duration_words, read_duration
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.dates import date_parts
from tablesession.words.durations import DAY, Duration, exactly, parse_time_of_day

UNTIL = ("until", "till", "til")
LEADS = (*UNTIL, "at", "on", "by", "to")
LONGEST_MOMENT = 10  # in words

_OF_EITHER_HALF = re.compile(r"(?:[1-9]|1[0-2])[:.][0-9]{2}")
_HOURS_AND_MINUTES = re.compile(r"(0?[0-9]|1[0-2]):([0-5][0-9])")


def moment_words(words: Words, table: Table, skip: int = 0) -> int:
    """How many words name a moment, starting `skip` words ahead; 0 if none does."""
    calendar = calendar_of(table.settings.clock)
    longest = min(words.before_first(lambda key: not key, skip, LONGEST_MOMENT) - skip, LONGEST_MOMENT)
    for count in range(longest, 0, -1):
        text = words.phrase(count, skip)
        if text.endswith(",") or not named_moment(text, calendar):
            continue
        more_follows = skip + count < words.left
        if not (more_follows and _ends_in_no_year(text, calendar)):
            return count
    return 0


def _ends_in_no_year(text: str, calendar: Calendar) -> bool:
    """As the 2 of `until 4 March 2 damage every turn` is none."""
    year = (date_parts(text) or {}).get("year")
    if not year:
        return False
    first_year = calendar.first.year if calendar.first else None
    return first_year is None or int(year) < first_year


def led_moment_words(words: Words, table: Table, skip: int = 0, leads: tuple[str, ...] = LEADS) -> int:
    """The same, with the small word before it."""
    if words.peek(skip) not in leads:
        return 0
    count = moment_words(words, table, skip + 1)
    return count + 1 if count else 0


def expect_moment(words: Words, table: Table) -> None:
    """Note for completion that a moment could come next, or a month after a day's number."""
    calendar = calendar_of(table.settings.clock)
    words.expect(lambda: moment_names(calendar))
    if words.left != 1:
        return
    ahead = words.fork()
    typed = ahead.read(1)
    if typed.isdecimal() and calendar.first:
        ahead.expect(lambda: calendar.months.names)
    elif typed.lower() == "the" and calendar.moon:
        ahead.expect(lambda: ("full moon", "new moon"))


def read_moment(words: Words, table: Table) -> Duration:
    """The time from now to the moment that comes next in the line."""
    words.pass_over(*LEADS)
    expect_moment(words, table)
    if not words.left:
        raise Unfinished("Until when? Give a time of day, such as 06:00 or dawn, or a date.")
    calendar = calendar_of(table.settings.clock)
    text = words.read(moment_words(words, table) or None)
    named = moment_called(text, calendar)
    _refuse_either_half(named, table.moment)
    return exactly(next_moment(named, calendar, table.moment) - table.moment)


def _refuse_either_half(named: Named, now: int) -> None:
    """At nine in the evening, `11:30` is as likely tonight's as the morning's. `06:00` is never in doubt."""
    if not _OF_EITHER_HALF.fullmatch(named.hour):
        return
    is_far_off = next_at(parse_time_of_day(named.hour), now) - now > DAY // 2
    is_in_doubt = named.day.lower() == "tonight" if named.day else is_far_off
    if is_in_doubt:
        halves = sorted(("am", "pm"), key=lambda half: next_at(parse_time_of_day(named.hour + half), now))
        swaps = [(named.hour, named.hour + half) for half in halves]
        raise Refusal(f"Which {named.hour}? Add am or pm.", swaps=swaps)


def refuse_hours_and_minutes(words: Words, lead: str) -> None:
    """With no small word before it, `1:30` may be an hour and a half. `lead` would make it a time of day."""
    if said := _HOURS_AND_MINUTES.fullmatch(words.keys()):
        hours, minutes = map(int, said.groups())
        swaps = [(said[0], f"{hours * 60 + minutes} minutes"), (said[0], f"{lead} {said[0]}")]
        raise Refusal(f"{said[0]} may be a length of time, or a time of day.", swaps=swaps)


def closing_moment(words: Words, table: Table, leads: tuple[str, ...] = LEADS) -> int | None:
    """How many words come before a moment that ends the line. After `until`, anything is taken for one."""
    for skip in range(max(words.left - LONGEST_MOMENT, 1), words.left):
        is_until = words.peek(skip) in UNTIL and not _ends_in_a_duration(words, skip)
        if is_until or skip + led_moment_words(words, table, skip, leads) == words.left:
            return skip
    return None


def _ends_in_a_duration(words: Words, skip: int) -> bool:
    return (closing_duration(words) or 0) > skip


def read_time(words: Words, table: Table) -> Duration:
    """A length of time, or the time to a moment."""
    words.expect(lambda: ["until"])
    refuse_hours_and_minutes(words, "at")
    is_a_moment = words.peek() in UNTIL or led_moment_words(words, table) or moment_words(words, table)
    if is_a_moment and duration_words(words) < words.left:
        return read_moment(words, table)
    return read_duration(words)
