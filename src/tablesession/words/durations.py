"""Lengths of time and times of day, read and written."""

import re
from functools import lru_cache

from msgspec import Struct

from tablesession.dice.notation import Dice, parse_dice
from tablesession.refusal import Refusal
from tablesession.words.english import counted
from tablesession.words.text import fold
from tablesession.words.vocabulary import UNITS

DAY = 86_400
LONGEST = 1000 * 365 * DAY

_FIXED = {"seconds": 1, "minutes": 60, "hours": 3600, "days": DAY, "weeks": 7 * DAY}
_UNIT_WORDS = {word: unit for unit in UNITS for word in (unit, unit[:-1], unit[0])} | {
    word + s: unit
    for word, unit in {"sec": "seconds", "min": "minutes", "hr": "hours", "rd": "rounds"}.items()
    for s in ("", "s")
}
ATOM = r"(?:\d*d\d+(?:k[hl]\d*)?|\d+)"
_PART = re.compile(rf" ?(?P<amount>{ATOM}(?: ?[-+*] ?{ATOM})*) ?(?P<unit>[a-z]+)", re.ASCII)
EXAMPLES = "such as 3 rounds, 2t, 1d6 turns or 1h30m"


class Lengths(Struct, frozen=True):
    """How many seconds a round and a turn take at this table."""

    round: int = 10
    turn: int = 600

    def of(self, unit: str) -> int:
        return {"rounds": self.round, "turns": self.turn, **_FIXED}[unit]

    def spell(self, seconds: int, *, short: bool = False) -> str:
        """A length of time as a GM would say it. It reads back as exactly that long."""
        rounds, turns = seconds // self.round, seconds // self.turn
        in_rounds = seconds % self.round == 0 and (rounds <= 12 or (rounds <= 30 and seconds % 60))
        if in_rounds and seconds < self.turn:
            return f"{rounds}r" if short else counted(rounds, "round")
        if seconds % self.turn == 0 and turns <= 24 and seconds < DAY:
            return f"{turns}t" if short else counted(turns, "turn")
        parts = {"day": seconds // DAY, "hour": seconds % DAY // 3600}
        parts |= {"minute": seconds % 3600 // 60, "second": seconds % 60}
        named = [(count, unit) for unit, count in parts.items() if count]
        if len(named) == 1 and not short:
            return counted(*named[0])
        return " ".join(f"{count}{unit[0]}" for count, unit in named)


class Duration(Struct, frozen=True):
    """Dice of some unit, or fixed amounts of several, as in `1h30m`."""

    dice: Dice
    unit: str
    more: tuple[tuple[int, str], ...] = ()

    def seconds(self, rolled: int, lengths: Lengths) -> int:
        """The length where the dice show `rolled`. Dice give at least one unit."""
        amount = max(rolled, 1) if self.dice.count else rolled
        total = sum(count * lengths.of(unit) for count, unit in ((amount, self.unit), *self.more))
        if total > LONGEST:
            raise Refusal("That is more than 1,000 years; give a shorter time.")
        return total

    def least(self, lengths: Lengths) -> int:
        return self.seconds(self.dice.least, lengths)

    def most(self, lengths: Lengths) -> int:
        return self.seconds(self.dice.most, lengths)

    def __str__(self) -> str:
        parts = [(str(self.dice), self.unit), *((str(count), unit) for count, unit in self.more)]
        return " ".join(f"{amount} {unit[:-1] if amount == '1' else unit}" for amount, unit in parts)


@lru_cache(maxsize=512)
def parse_duration(text: str) -> Duration:
    parts = _parts(fold(text))
    if not parts:
        raise Refusal(f'Cannot read "{text}" as a length of time, {EXAMPLES}.')
    amounts = [(parse_dice(amount), unit) for amount, unit in parts]
    if len(amounts) > 1 and any(dice.count for dice, _ in amounts):
        raise Refusal(f'"{text}" mixes dice with a second unit. Use one, as in 1d6+12 turns.')
    if any(dice.most < 0 for dice, _ in amounts) or not any(dice.most for dice, _ in amounts):
        raise Refusal(f'"{text}" is no time at all. Give at least one second.')
    return Duration(*amounts[0], tuple((dice.most, unit) for dice, unit in amounts[1:]))


def _parts(text: str) -> list[tuple[str, str]]:
    parts, at = [], 0
    while at < len(text):
        found = _PART.match(text, at)
        if not found or found["unit"] not in _UNIT_WORDS:
            return []
        parts.append((found["amount"], _UNIT_WORDS[found["unit"]]))
        at = found.end()
    return parts


def is_duration(text: str) -> bool:
    return bool(_parts(fold(text)))


def starts_with_duration(text: str) -> bool:
    found = _PART.match(fold(text))
    return found is not None and found["unit"] in _UNIT_WORDS


def is_amount(word: str) -> bool:
    """Whether a folded word starts as a number or dice do."""
    return re.match(r"[0-9]|d[0-9%]", word) is not None


def parse_time_of_day(text: str) -> int:
    """Seconds after midnight."""
    key = {"noon": "12:00", "midnight": "0:00"}.get(fold(text), fold(text))
    found = re.fullmatch(r"([0-9]{1,2})(?:[:.]([0-5][0-9])(?::([0-5][0-9]))?)? ?([ap]m)?", key)
    if not found or not (found[2] or found[4]) or int(found[1]) > (12 if found[4] else 24):
        raise Refusal(f'Cannot read "{text}" as a time of day, such as 06:00 or 21:30.')
    hour = int(found[1]) % 12 + 12 * (found[4] == "pm") if found[4] else int(found[1]) % 24
    return hour * 3600 + int(found[2] or 0) * 60 + int(found[3] or 0)


def time_of_day(moment: int, *, seconds: bool = False) -> str:
    text = f"{moment % DAY // 3600:02}:{moment % 3600 // 60:02}"
    return f"{text}:{moment % 60:02}" if seconds else text


def day_and_time(moment: int) -> str:
    return f"Day {moment // DAY + 1} {time_of_day(moment, seconds=moment % 60 != 0)}"
