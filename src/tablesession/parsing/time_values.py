"""Readers for the times and chances in settings. Each checks its text, and keeps it as written."""

from datetime import time
from typing import Any

from tablesession.parsing.values import Reader, a_text
from tablesession.refusal import Refusal
from tablesession.words.chances import parse_chance
from tablesession.words.durations import Lengths, parse_duration, parse_time_of_day
from tablesession.words.english import listing


def a_rolled_time(value: Any) -> str:
    """A duration that may have dice."""
    written = a_text(value)
    parse_duration(written).most(Lengths())  # refuses one that is too long
    return written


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
