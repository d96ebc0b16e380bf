"""When a named moment next comes: `dusk`, `21:30`, a weekday, `the full moon`, `noon on 3 March`."""

import re

from msgspec import Struct

from tablesession.model.calendar import Calendar, counted_day, lead_weekday, next_at
from tablesession.refusal import Refusal
from tablesession.words.dates import OUR_WEEKDAYS, Date, date_parts, place_among, spaced
from tablesession.words.durations import DAY, HOUR, LONGEST, parse_time_of_day
from tablesession.words.spelling import did_you_mean, slip_swaps
from tablesession.words.text import fold

_DAWN = ("dawn", "sunrise", "daybreak", "first light", "morning", "sunup")
_DUSK = ("dusk", "sunset", "nightfall", "sundown", "evening", "dark", "night")
_FIXED_HOURS = {"noon": 12 * HOUR, "midday": 12 * HOUR, "midnight": 0}
_MOONS = ("full moon", "new moon")
DAYS_AHEAD = {"today": 0, "tonight": 0, "tomorrow": 1, "day after tomorrow": 2}
_ON_THE_CLOCK = r"[0-9]{1,2} (?: (?: [:.][0-9]{2} ){1,2} (?: [ ]?[ap]m )? | [ ]?[ap]m )"
_YEARS_TO_A_LEAP = 9  # at most, counting this one


class Named(Struct, frozen=True):
    """The two parts of a moment as they were written. One may be empty."""

    day: str = ""
    hour: str = ""
    not_today: bool = False  # as in `next Friday`

    @property
    def is_at_night(self) -> bool:
        return fold(self.day) in (*_MOONS, "tonight")


def moment_names(calendar: Calendar) -> list[str]:
    names = ["dawn", "dusk", "noon", "midnight", "sunrise", "sunset", "tomorrow", *calendar.weekdays]
    if calendar.moon:
        names += _MOONS
    if calendar.first:
        names += calendar.months.names
    return names


def moment_called(text: str, calendar: Calendar) -> Named:
    """For text that has to be a moment."""
    if named := named_moment(text, calendar):
        return named
    if calendar.first and date_parts(text):
        calendar.months.read(text)  # which says what is wrong with its month
    names = moment_names(calendar)
    reason = f'Cannot read "{text}" as a time of day or a date, such as 06:00, 21:30 or dawn.'
    if text.isdecimal():
        raise Refusal(reason, swaps=[(text, f"{text}{end}") for end in ("am", "pm", ":00")])
    raise Refusal(reason + did_you_mean(text, names), swaps=slip_swaps(text, names))


def named_moment(text: str, calendar: Calendar) -> Named | None:
    words = spaced(text).split()
    for cut in range(len(words), -1, -1):
        head = _bare(words[:cut])
        tail = _bare(words[cut:])
        for day, hour in ((head, tail), (tail, head)):
            has_its_hour = not hour or _is_an_hour(fold(hour))
            if (day or hour) and has_its_hour and (not day or _is_a_day(day, calendar)):
                return Named(day, hour, not_today=bool(day) and "next" in map(fold, words))
    return None


def _bare(words: list[str]) -> str:
    """Less the small words that lead to a part, as in `on the next full moon`."""
    while len(words) > 1 and fold(words[0]) in ("at", "on", "of", "the", "next"):
        words = words[1:]
    return " ".join(words)


def _is_an_hour(key: str) -> bool:
    if key in (*_DAWN, *_DUSK, *_FIXED_HOURS):
        return True
    return key[:1].isdigit() and re.fullmatch(_ON_THE_CLOCK, key, re.VERBOSE) is not None


def _is_a_day(text: str, calendar: Calendar) -> bool:
    if fold(text) in (*_MOONS, *DAYS_AHEAD) or counted_day(text) is not None:
        return True
    _, date = lead_weekday(text, calendar.weekdays or OUR_WEEKDAYS)
    if not date or fold(date) in (_bare(fold(name).split()) for name in calendar.months.names):
        return True
    parts = date_parts(date)
    if parts is None or parts.get("era", "").lower() not in ("", _era(calendar)):
        return False
    return parts["month"].isdecimal() or place_among(parts["month"], calendar.months.names) is not None


def _era(calendar: Calendar) -> str:
    return calendar.first.era.lower() if calendar.first else ""


def next_moment(named: Named, calendar: Calendar, now: int) -> int:
    """A day with no hour is its start, except that a moon and `tonight` come at dusk."""
    if not named.day:
        return next_at(_hour(named.hour, calendar), now)
    is_at_night = named.is_at_night
    hour = calendar.dusk if is_at_night else 0
    if named.hour:
        hour = _hour(named.hour, calendar)
    ends_the_day = fold(named.hour) in ("midnight", "24:00")
    if ends_the_day or (is_at_night and hour < calendar.dawn):
        hour += DAY
    earliest = (now - hour) // DAY + 1
    if named.not_today and not is_at_night:
        earliest = now // DAY + 1
    moment = _day(named.day, calendar, now // DAY, earliest) * DAY + hour
    if moment <= now:
        raise Refusal(f"It is {calendar.day_and_time(now)} already. Give a later time.")
    if moment - now > LONGEST:
        raise Refusal("That is more than 1,000 years away; give a nearer date.")
    return moment


def days_between(text: str, calendar: Calendar) -> int:
    """From one coming of a moment to the next."""
    day = moment_called(text, calendar).day
    if not day:
        return 1
    if calendar.moon and fold(day) in _MOONS:
        return round(calendar.moon.days)
    if fold(day) in map(fold, calendar.weekdays):
        return len(calendar.weekdays)
    raise Refusal(f'Only a time of day, a weekday or a moon can repeat, and "{day}" is none of those.')


def _hour(text: str, calendar: Calendar) -> int:
    key = fold(text)
    if key in _DAWN:
        return calendar.dawn
    if key in _DUSK:
        return calendar.dusk
    if key in _FIXED_HOURS:
        return _FIXED_HOURS[key]
    return parse_time_of_day(text)


def _day(text: str, calendar: Calendar, today: int, earliest: int) -> int:
    key = fold(text)
    if key in DAYS_AHEAD:
        return today + DAYS_AHEAD[key]
    if key in _MOONS:
        return _day_of_the_moon(key, calendar, earliest)
    if (counted := counted_day(text)) is not None:
        return counted
    weekday, date = lead_weekday(text, calendar.weekdays or OUR_WEEKDAYS)
    if weekday is not None and not calendar.weekdays:
        raise Refusal("This game has no weekdays. `option weekdays` names them, with commas between.")
    if weekday is not None and not date:
        return earliest + (weekday - calendar.first_weekday - earliest) % len(calendar.weekdays)
    if calendar.first is None:
        raise Refusal(f"This game has no date. `option date` sets its first, or write `day {today + 2}`.")
    day = _day_of_a_date(calendar.months.read(date), calendar, today)
    if weekday is not None and calendar.weekday(day * DAY) != calendar.weekdays[weekday]:
        raise Refusal(f"{calendar.date(day * DAY)} is a {calendar.weekday(day * DAY)}.", swaps=[(text, date)])
    return day


def _day_of_the_moon(phase: str, calendar: Calendar, earliest: int) -> int:
    moon = calendar.moon
    if moon is None:
        raise Refusal("This game has no moon. Set one, as in `option moon 29 days, full day 15`.")
    before_full = 0 if phase == "full moon" else int(moon.days / 2)
    return moon.next_full(earliest + before_full) - before_full


def _day_of_a_date(date: Date, calendar: Calendar, today: int) -> int:
    """With no year it is the next. Today's date is today, since a year's wait is hardly meant."""
    assert calendar.first
    if date.year is not None:
        if calendar.first.year is None:
            raise Refusal(f"This game's date has no year, so it cannot tell when {date.year} is.")
        return calendar.day_of(date.day, date.month, date.year)
    this_year = calendar.date_of(today).year or 0
    for year in range(this_year, this_year + _YEARS_TO_A_LEAP):
        exists = 1 <= date.day <= calendar.months.length(date.month, year)
        if exists and (day := calendar.day_of(date.day, date.month, year)) >= today:
            return day
    return calendar.day_of(date.day, date.month, this_year)  # which says that there is no such day
