"""Dates as people write them, and the months and years that they are counted in."""

import re
from collections.abc import Sequence
from datetime import date

from msgspec import Struct

from tablesession.refusal import Refusal
from tablesession.words.english import listing
from tablesession.words.spelling import did_you_mean, slip_swaps
from tablesession.words.text import fold

OUR_MONTHS = {
    "January": 31,
    "February": 28,
    "March": 31,
    "April": 30,
    "May": 31,
    "June": 30,
    "July": 31,
    "August": 31,
    "September": 30,
    "October": 31,
    "November": 30,
    "December": 31,
}
OUR_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_SHORTEST_START = 3
_CYCLE_YEARS = 400  # after which our leap years repeat
_CYCLE_DAYS = 146_097
_DAY = r"(?: the [ ] )? (?P<day> [0-9]{1,4} ) (?: st|nd|rd|th )?"
_YEAR = r"(?: [ ] (?P<year> [0-9]{1,6} ) (?: [ ] (?P<era> [^\W\d]{1,4} ) )? )?"
_FORMS = (
    r"(?P<year> [0-9]{4} ) - (?P<month> [0-9]{2} ) - (?P<day> [0-9]{2} )   # 1925-03-14",
    rf"{_DAY} [ ] (?: of [ ] )? (?P<month> \D+? ) {_YEAR}                  # the 3rd of March 1925",
    rf"(?P<month> \D+? ) [ ] {_DAY} {_YEAR}                                # March 3 1925",
)


class Date(Struct, frozen=True):
    day: int
    month: int  # counted from 0
    year: int | None = None
    era: str = ""


def spaced(text: str) -> str:
    """Without commas, and with single spaces."""
    return " ".join(text.replace(",", " ").split())


def date_parts(text: str) -> dict[str, str] | None:
    """The parts of what has the shape of a date, whatever its month."""
    for form in _FORMS:
        if found := re.fullmatch(form, spaced(text), re.VERBOSE | re.IGNORECASE):
            return found.groupdict(default="")
    return None


def place_among(typed: str, names: Sequence[str]) -> int | None:
    """Of a month or a weekday, by its whole name or a start that no other has."""
    key = fold(spaced(typed))
    keys = [fold(spaced(name)) for name in names]
    if key in keys:
        return keys.index(key)
    starting = [place for place, name in enumerate(keys) if name.startswith(key)]
    if len(starting) == 1 and len(key) >= _SHORTEST_START:
        return starting[0]
    return None


class Months(Struct, frozen=True):
    """A year's months. Days are numbered on from one year to the next."""

    names: tuple[str, ...] = tuple(OUR_MONTHS)
    lengths: tuple[int, ...] = tuple(OUR_MONTHS.values())
    leaps: bool = False

    def read(self, text: str) -> Date:
        parts = date_parts(text)
        if parts is None:
            if (month := place_among(text, self.names)) is not None:
                return Date(1, month)
            raise Refusal(f'Cannot read "{text}" as a date, such as 3 {self.names[0]}.')
        year = int(parts["year"]) if parts["year"] else None
        return Date(int(parts["day"]), self._month(parts["month"]), year, parts.get("era", ""))

    def _month(self, typed: str) -> int:
        if typed.isdecimal() and 1 <= int(typed) <= len(self.names):
            return int(typed) - 1
        month = place_among(typed, self.names)
        if month is None:
            advice = did_you_mean(typed, self.names) or f" The months are {listing(self.names, 'and', 12)}."
            raise Refusal(f'There is no month "{typed}".{advice}', swaps=slip_swaps(typed, self.names))
        return month

    def length(self, month: int, year: int) -> int:
        is_leap_year = year % 4 == 0 and (year % 100 != 0 or year % _CYCLE_YEARS == 0)
        if self.leaps and is_leap_year and month == 1:
            return 29
        return self.lengths[month]

    def number(self, day: int, month: int, year: int) -> int:
        length = self.length(month, year)
        if not 1 <= day <= length:
            name = f"{self.names[month]} {year}" if self.leaps and month == 1 else self.names[month]
            raise Refusal(f"{name} has no day {day}; its days are 1 to {length}.")
        if not self.leaps:
            return year * sum(self.lengths) + sum(self.lengths[:month]) + day - 1
        cycles, year_of_cycle = divmod(year - 1, _CYCLE_YEARS)
        return cycles * _CYCLE_DAYS + date(year_of_cycle + 1, month + 1, day).toordinal() - 1

    def date(self, number: int) -> Date:
        if self.leaps:
            cycles, day_of_cycle = divmod(number, _CYCLE_DAYS)
            ours = date.fromordinal(day_of_cycle + 1)
            return Date(ours.day, ours.month - 1, ours.year + cycles * _CYCLE_YEARS)
        year, day = divmod(number, sum(self.lengths))
        month = 0
        while day >= self.lengths[month]:
            day -= self.lengths[month]
            month += 1
        return Date(day + 1, month, year)
