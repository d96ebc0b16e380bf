"""Lengths of time and times of day, read and written."""

import re
from fractions import Fraction
from functools import lru_cache
from math import ceil

from msgspec import Struct

from tablesession.dice.notation import parse_dice
from tablesession.dice.terms import Dice, Term
from tablesession.refusal import Refusal
from tablesession.words.english import counted
from tablesession.words.text import fold
from tablesession.words.time_parts import Part, part_at, parts_of

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
LONGEST = 1000 * 365 * DAY

_FIXED = {"seconds": 1, "minutes": MINUTE, "hours": HOUR, "days": DAY, "weeks": 7 * DAY}

_AMOUNT = re.compile(
    r"""
      \.? [0-9]
    | d (?: [0-9%] | f\b )
    | \(+ (?: [0-9]*d[0-9%] | [0-9]+[-+*/x] )    # (1d4+1)*10, but not the (2) of a name
    """,
    re.VERBOSE,
)
_TIME_OF_DAY = re.compile(
    r"""
    (?P<hour>[0-9]{1,2})
    (?: [:.] (?P<minute>[0-5][0-9])
        (?: : (?P<second>[0-5][0-9]) )?
    )?
    [ ]? (?P<half>[ap]m)?
    """,
    re.VERBOSE,
)
_SPACED_DICE = re.compile(r"[0-9]+ [dD][0-9]+")
_NAMED_TIMES = {"noon": "12:00", "midnight": "0:00"}
EXAMPLES = "such as 3 rounds, 2t, 1d6 turns or 1h30m"


class Lengths(Struct, frozen=True):
    """How many seconds a round and a turn take at this table."""

    round: int = 10
    turn: int = 600

    def of(self, unit: str) -> int:
        if unit == "rounds":
            return self.round
        if unit == "turns":
            return self.turn
        return _FIXED[unit]

    def spell(self, seconds: int, *, short: bool = False) -> str:
        """A length of time as a GM would say it. It reads back as exactly that long."""
        parts = self._spoken_parts(seconds)
        if len(parts) == 1 and not short:
            count, unit = parts[0]
            return counted(count, unit)
        return " ".join(f"{count}{unit[0]}" for count, unit in parts)

    def _spoken_parts(self, seconds: int) -> list[tuple[int, str]]:
        if self._is_said_in_rounds(seconds):
            return [(seconds // self.round, "round")]
        if self._is_said_in_turns(seconds):
            return [(seconds // self.turn, "turn")]
        return _clock_parts(seconds)

    def _is_said_in_rounds(self, seconds: int) -> bool:
        rounds, rest = divmod(seconds, self.round)
        if rest or seconds >= self.turn:
            return False
        is_whole_minutes = seconds % MINUTE == 0
        most = 12 if is_whole_minutes else 30
        return rounds <= most

    def _is_said_in_turns(self, seconds: int) -> bool:
        turns, rest = divmod(seconds, self.turn)
        return not rest and seconds < DAY and turns <= 24


def _clock_parts(seconds: int) -> list[tuple[int, str]]:
    parts = []
    for unit, length in (("day", DAY), ("hour", HOUR), ("minute", MINUTE), ("second", 1)):
        count, seconds = divmod(seconds, length)
        if count:
            parts.append((count, unit))
    return parts


class Duration(Struct, frozen=True):
    """Dice of some unit, or fixed amounts of several, as in `1h30m`."""

    dice: Dice
    unit: str
    more: tuple[tuple[int, str], ...] = ()
    divisor: int = 1  # for a part of a round or a turn, whose length the table sets

    def seconds(self, rolled: int, lengths: Lengths) -> int:
        """The length where the dice show `rolled`. Dice give at least one unit."""
        amount = max(rolled, 1) if self.dice.count else rolled
        total = ceil(amount * lengths.of(self.unit) / self.divisor)
        for count, unit in self.more:
            total += count * lengths.of(unit)
        if total > LONGEST:
            raise Refusal("That is more than 1,000 years; give a shorter time.")
        return total

    def least(self, lengths: Lengths) -> int:
        return self.seconds(self.dice.least, lengths)

    def most(self, lengths: Lengths) -> int:
        return self.seconds(self.dice.most, lengths)

    def __str__(self) -> str:
        if self.divisor > 1:
            return f"{self.dice}/{self.divisor} {self.unit}"
        parts = [_with_unit(str(self.dice), self.unit)]
        for count, unit in self.more:
            parts.append(_with_unit(str(count), unit))
        return " ".join(parts)


def exactly(seconds: int) -> Duration:
    (count, unit), *more = [(count, f"{unit}s") for count, unit in _clock_parts(seconds)]
    return Duration(_number(count), unit, tuple(more))


def _with_unit(amount: str, unit: str) -> str:
    if amount == "1":
        unit = unit.removesuffix("s")
    return f"{amount} {unit}"


@lru_cache(maxsize=512)
def parse_duration(text: str) -> Duration:
    parts = parts_of(fold(text))
    if not parts:
        raise Refusal(f'Cannot read "{text}" as a length of time, {EXAMPLES}.')
    if spaced := _SPACED_DICE.search(text):
        reason = f'"{spaced[0]}" may be dice, or days. Write dice with no space.'
        raise Refusal(reason, swaps=[(spaced[0], spaced[0].replace(" ", ""))])
    rolled = [dice for dice in map(_dice_of, parts) if dice.count]
    if rolled and len(parts) > 1:
        raise Refusal(f'"{text}" mixes dice with a second unit. Use one, as in 1d6+12 turns.')
    counts = list(map(_most_of, parts))
    if min(counts) < 0 or not any(counts):
        raise Refusal(f'"{text}" is no time at all. Give at least one second.')
    if any(count.denominator > 1 for count in counts):
        return _fractional(text, parts)
    first, *others = parts
    more = tuple((int(_most_of(part)), part.unit) for part in others)
    return Duration(_dice_of(first), first.unit, more)


def _dice_of(part: Part) -> Dice:
    if isinstance(part.amount, Fraction):
        return _number(int(part.amount))
    return parse_dice(part.amount)


def _most_of(part: Part) -> Fraction:
    if isinstance(part.amount, Fraction):
        return part.amount
    return Fraction(parse_dice(part.amount).most)


def _number(count: int) -> Dice:
    return Dice((Term(count),))


def _fractional(text: str, parts: list[Part]) -> Duration:
    """`1.5 hours` is 1 hour 30 minutes. What is left of a second counts as a whole one."""
    units = {part.unit for part in parts}
    if units <= _FIXED.keys():
        seconds = sum(_most_of(part) * _FIXED[part.unit] for part in parts)
        return exactly(ceil(seconds))
    if len(units) > 1:
        raise Refusal(f'"{text}" mixes a fraction with rounds or turns. Use one unit, as in 1.5 turns.')
    total = sum(map(_most_of, parts), Fraction(0))
    return Duration(_number(total.numerator), parts[0].unit, divisor=total.denominator)


@lru_cache(maxsize=2048)
def is_duration(text: str) -> bool:
    return bool(parts_of(fold(text)))


def starts_with_duration(text: str) -> bool:
    return part_at(fold(text), 0) is not None


def is_amount(word: str) -> bool:
    """Whether a folded word starts as a number or dice do."""
    return _AMOUNT.match(word) is not None


def parse_time_of_day(text: str) -> int:
    """Seconds after midnight."""
    key = fold(text)
    found = _TIME_OF_DAY.fullmatch(_NAMED_TIMES.get(key, key))
    if not found or not _is_time_of_day(found):
        raise Refusal(f'Cannot read "{text}" as a time of day, such as 06:00 or 21:30.')
    hour = _hour_of_day(int(found["hour"]), found["half"])
    minute = int(found["minute"] or 0)
    second = int(found["second"] or 0)
    return hour * HOUR + minute * MINUTE + second


def _is_time_of_day(found: re.Match[str]) -> bool:
    hour = int(found["hour"])
    if found["half"]:
        return hour <= 12
    is_bare_number = not found["minute"]
    return hour <= 24 and not is_bare_number


def _hour_of_day(hour: int, half: str | None) -> int:
    if half == "am":
        return hour % 12
    if half == "pm":
        return hour % 12 + 12
    return hour % 24


def time_of_day(moment: int, *, seconds: bool = False) -> str:
    hour = moment % DAY // HOUR
    minute = moment % HOUR // MINUTE
    text = f"{hour:02}:{minute:02}"
    if seconds:
        text += f":{moment % MINUTE:02}"
    return text
