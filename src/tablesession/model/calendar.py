"""The settings of the clock, and the calendar that they make. Days count from 0, the game's first."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from tablesession.model.record import Record
from tablesession.refusal import Refusal
from tablesession.words.dates import OUR_WEEKDAYS, Date, Months, place_among, spaced
from tablesession.words.durations import DAY, MINUTE, parse_time_of_day, time_of_day
from tablesession.words.text import fold

MOON_IS_FULL = " days, full "


class Clock(Record, frozen=True):
    start: str = "08:00"
    round: str = "10 seconds"
    turn: str = "10 minutes"
    date: str = ""  # of the first day
    months: tuple[str, ...] = ()  # each as `Frostmonth 31`; a list, since their order matters
    weekdays: tuple[str, ...] = ()
    dawn: str = "06:00"
    dusk: str = "18:00"
    moon: str = ""  # as `29 days, full 15 Frostmonth`


class Moon(Struct, frozen=True):
    days: float
    full: int  # one day on which it is

    def next_full(self, day: int) -> int:
        """The first such day from this one on."""
        cycles = (day - self.full) // self.days
        fulls = (self.full + int((cycles + more) * self.days // 1) for more in range(3))
        return next(full for full in fulls if full >= day)

    def phase(self, day: int) -> str:
        to_full = self.next_full(day) - day
        to_new = to_full - int(self.days / 2)
        if to_full == 0:
            return "full"
        if to_new == 0:
            return "new"
        return "waning" if to_new > 0 else "waxing"


class Calendar(Struct, frozen=True):
    dawn: int
    dusk: int
    months: Months
    first: Date | None = None  # None where days are only counted
    weekdays: tuple[str, ...] = ()
    first_weekday: int = 0
    moon: Moon | None = None

    def day_of(self, day: int, month: int, year: int) -> int:
        assert self.first
        start = self.months.number(self.first.day, self.first.month, self.first.year or 0)
        return self.months.number(day, month, year) - start

    def date_of(self, day: int) -> Date:
        return self.months.date(day - self.day_of(1, 0, 1) + self.months.number(1, 0, 1))

    def date(self, moment: int, *, year: bool = True) -> str:
        """`3 Frostmonth`, or `Day 3` where there is no calendar."""
        if self.first is None:
            return f"Day {moment // DAY + 1}"
        today = self.date_of(moment // DAY)
        told = f"{today.day} {self.months.names[today.month]}"
        if year and self.first.year is not None:
            return f"{told} {today.year} {self.first.era}".rstrip()
        return told

    def weekday(self, moment: int) -> str:
        if not self.weekdays:
            return ""
        return self.weekdays[(self.first_weekday + moment // DAY) % len(self.weekdays)]

    def day(self, moment: int) -> str:
        """The date, after its weekday if it has one."""
        return f"{self.weekday(moment)} {self.date(moment)}".lstrip()

    def day_and_time(self, moment: int) -> str:
        return f"{self.day(moment)} {time_of_day(moment, seconds=moment % MINUTE != 0)}"

    def moon_phase(self, moment: int) -> str:
        return f"{self.moon.phase(moment // DAY)} moon" if self.moon else ""

    def day_and_moon(self, moment: int) -> str:
        return ", ".join(filter(None, (self.day(moment), self.moon_phase(moment))))


def next_at(hour: int, moment: int) -> int:
    """When it is next so many seconds after midnight. The hour that it is now comes again in a day."""
    return moment + ((hour - moment) % DAY or DAY)


def counted_day(text: str) -> int | None:
    """The day that `day 3` names."""
    word, _, number = fold(text).partition(" ")
    is_a_count = number.isdecimal() and len(number) < 7
    return int(number) - 1 if word == "day" and is_a_count else None


def lead_weekday(text: str, weekdays: tuple[str, ...]) -> tuple[int | None, str]:
    """The place of the weekday that the text starts with, and the rest of the text."""
    words = spaced(text).split()
    keys = [fold(name) for name in weekdays]
    for count in range(len(words), 0, -1):
        if (key := fold(" ".join(words[:count]))) in keys:
            return keys.index(key), " ".join(words[count:])
    return None, text


@lru_cache(maxsize=8)
def calendar_of(clock: Clock) -> Calendar:
    """Refuses keys that do not agree with one another."""
    calendar = Calendar(parse_time_of_day(clock.dawn), parse_time_of_day(clock.dusk), _months(clock))
    calendar = _with_first_day(calendar, clock)
    if not clock.moon:
        return calendar
    days, _, full = clock.moon.partition(MOON_IS_FULL)
    return replace(calendar, moon=Moon(float(days), _day_near_the_start(calendar, full)))


def _months(clock: Clock) -> Months:
    if not clock.months:
        return Months()
    months = [month.rsplit(" ", 1) for month in clock.months]
    return Months(tuple(name for name, _ in months), tuple(int(days) for _, days in months))


def _with_first_day(calendar: Calendar, clock: Clock) -> Calendar:
    weekdays = clock.weekdays or OUR_WEEKDAYS
    weekday, written = lead_weekday(clock.date, weekdays)
    months = calendar.months
    first = Date(1, 0) if clock.months else None
    if written:
        first = months.read(written)
        months = replace(months, leaps=not clock.months and first.year is not None)
        number = months.number(first.day, first.month, first.year or 0)
        is_our_week = sorted(weekdays) == sorted(OUR_WEEKDAYS)
        if weekday is None and months.leaps and is_our_week:
            weekday = place_among(OUR_WEEKDAYS[number % len(OUR_WEEKDAYS)], weekdays)
    if weekday is None:
        weekdays = clock.weekdays
    return replace(calendar, months=months, first=first, weekdays=weekdays, first_weekday=weekday or 0)


def _day_near_the_start(calendar: Calendar, written: str) -> int:
    """With no year, a date is the one nearest to the first day."""
    if (day := counted_day(written)) is not None:
        return day
    if calendar.first is None:
        raise Refusal(f'The moon is full on "{written}", but no date is set. Set one, or write "day 15".')
    named = calendar.months.read(written)
    if named.year is not None and calendar.first.year is not None:
        return calendar.day_of(named.day, named.month, named.year)
    year = calendar.first.year or 0
    days = [calendar.day_of(named.day, named.month, year)]
    for other in (year - 1, year + 1):
        if named.day <= calendar.months.length(named.month, other):
            days.append(calendar.day_of(named.day, named.month, other))
    return min(days, key=abs)
