"""The keys of `[clock]`."""

import re
from datetime import date, datetime
from typing import Any

from msgspec.structs import replace

from tablesession.model.calendar import MOON_IS_FULL, Clock, calendar_of
from tablesession.parsing.settings.time_values import a_fixed_time_without, a_time_of_day
from tablesession.parsing.values import Problems, Reader, a_name, a_number, a_text, key_of, shown
from tablesession.refusal import Refusal
from tablesession.words.text import clean, fold

_MOST_NAMES = 100
_LONGEST_MONTH = 1000
_MONTH_LENGTH = ("days_per_month", "days_in_month", "days_in_a_month", "month_length", "month_days")
_MONTH = r"(?P<name> .+? ) [ =:]+ (?P<days> -?[0-9]+ ) (?: [ ]days )?"
_MOON = r"(?P<days> [0-9]{1,4} (?: \.[0-9]+ )? ) (?: [ ]days )? [ ,]+ full [ ] (?: on [ ] )? (?P<full> .+ )"


def _a_date(value: Any) -> str:
    if isinstance(value, datetime):
        raise Refusal("It needs a date alone. The time of day goes under start.")
    return value.isoformat() if isinstance(value, date) else a_text(value)


def _items(value: Any) -> list[Any]:
    """Of a list, or of a text with commas."""
    return value if isinstance(value, list) else a_text(value).split(",")


def _check_names(names: list[str]) -> None:
    if len(names) > _MOST_NAMES:
        raise Refusal(f"It may have up to {_MOST_NAMES} names.")
    seen = set()
    for name in names:
        if fold(name) in seen:
            raise Refusal(f"It has {name} twice. Keep one.")
        seen.add(fold(name))


def _some_weekdays(value: Any) -> tuple[str, ...]:
    names = [a_name(item) for item in _items(value)]
    if len(names) == 1:  # no week has one day, so they were typed without commas
        names = names[0].split()
    _check_names(names)
    return tuple(names)


def _some_months(value: Any) -> tuple[str, ...]:
    pairs = value.items() if isinstance(value, dict) else map(_name_and_days, _items(value))
    months = [_a_month(a_name(name), days) for name, days in pairs]
    _check_names([name for name, _ in months])
    return tuple(f"{name} {days}" for name, days in months)


def with_month_lengths(keys: dict[str, Any], problems: Problems) -> dict[str, Any]:
    """`days_per_month` is the length of each month that gives none of its own."""
    written = next((key for key in keys if key_of(key) in _MONTH_LENGTH), None)
    if written is None:
        return keys
    place = f"[clock], {clean(written)}"
    days = problems.read(place, keys[written], a_number(1, _LONGEST_MONTH)) or 1
    others = {key: value for key, value in keys.items() if key != written}
    months = next((key for key in others if key_of(key) == "months"), None)
    if months is None:
        problems.notices.append(f'{place}: this has no effect without months, as in ["Frost", "Thaw"].')
    elif isinstance(others[months], list | str):
        names = map(str, _items(others[months]))
        others[months] = [name if re.search("[0-9]", name) else f"{name} {days}" for name in names]
    return others


def _name_and_days(item: Any) -> tuple[str, str]:
    found = re.fullmatch(_MONTH, a_text(item), re.VERBOSE)
    if not found:
        raise Refusal(f"{shown(item)} needs its number of days, as in Frostmonth 31, or days_per_month.")
    return found["name"], found["days"]


def _a_month(name: str, days: Any) -> tuple[str, int]:
    if any(letter.isdigit() for letter in name):
        raise Refusal(f"{name} has a digit, which would be read as a day. Put commas between months.")
    try:
        return name, a_number(1, _LONGEST_MONTH)(days)
    except Refusal as refusal:
        raise Refusal(f"{name} has {shown(days)} days. {refusal}") from None


def _a_moon(value: Any) -> str:
    if value == "":
        return ""
    written = _moon_of_a_table(value) if isinstance(value, dict) else a_text(value)
    found = re.fullmatch(_MOON, written, re.VERBOSE | re.IGNORECASE)
    if not found or float(found["days"]) < 2:
        raise Refusal("It needs 2 or more days and a date when it is full, as in 29 days, full 15 March.")
    full = f"day {found['full']}" if found["full"].isdecimal() else found["full"]
    return f"{found['days']}{MOON_IS_FULL}{full}"


def _moon_of_a_table(table: dict[str, Any]) -> str:
    keys = {key_of(key): value for key, value in table.items()}
    for key in keys.keys() - {"days", "full"}:
        raise Refusal(f'It has the unknown key "{key}". It takes days and full.')
    if "full" not in keys:
        raise Refusal('It needs a date when it is full, as in { days = 29, full = "15 March" }.')
    return f"{keys.get('days', 29.53)} full {_a_date(keys['full'])}"


CLOCK_KEYS: dict[str, Reader[Any]] = {
    "start": a_time_of_day,
    "round": a_fixed_time_without("rounds", "turns"),
    "turn": a_fixed_time_without("turns"),
    "date": _a_date,
    "months": _some_months,
    "weekdays": _some_weekdays,
    "dawn": a_time_of_day,
    "dusk": a_time_of_day,
    "moon": _a_moon,
}


def check_calendar(clock: Clock, problems: Problems) -> None:
    """Judge the dates, now that the months are known. Faulty months would make them look wrong too."""
    if any(error.lower().startswith("[clock], ") for error in problems.errors):
        return
    if problems.read("[clock], date", clock.date, lambda _: calendar_of(replace(clock, moon=""))):
        problems.read("[clock], moon", clock.moon, lambda _: calendar_of(clock))
