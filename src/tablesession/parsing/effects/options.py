"""The options of an effect that need no table, and so serve in `[conditions]` as in a typed line.

A new option is a field of `Wording`, and an entry of `OPTIONS` that says where it starts and reads it.
"""

import re
from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tablesession.dice.notation import parse_dice
from tablesession.model.creature import Creature, Tick
from tablesession.parsing.clock.durations import duration_words, read_duration
from tablesession.parsing.effects.ticks import read_tick, tick_words
from tablesession.parsing.typed.bonuses import read_bonus
from tablesession.parsing.typed.dice import advantage_words
from tablesession.parsing.typed.line import NUMBER, Words
from tablesession.refusal import Refusal
from tablesession.words.durations import Duration, is_amount
from tablesession.words.vocabulary import SECRET_WORDS

LINKS = ("for", "with", "at", "and", ",")  # passed over before an option

_SIGNED_DICE = re.compile(r"[+-][0-9]*d[0-9%f]\S*")
_ARMOUR = re.compile(
    r"""
    (?: (?P<first> [+-][0-9]+ ) [ ] (?: (?:bonus|penalty) [ ] )? (?: (?:to|on) [ ] )? ac   # +2 to ac
      | ac [ ]? (?P<last> [+-][0-9]+ )                                                   # ac +2
    ) (?= [ ] | $ )
    """,
    re.VERBOSE,
)


class Wording(Struct, frozen=True):
    """An effect as it is typed, before any dice are rolled. None is for what was not said."""

    name: str = ""
    bonus: int | None = None
    armour: int | None = None
    dice: str | None = None
    edge: Literal["adv", "dis"] | None = None
    helpless: bool | None = None
    tick: Tick | None = None
    secret: bool | None = None
    length: Duration | None = None
    hour: str = ""  # of the day, until which a condition usually lasts
    until: Sequence[Creature] = ()
    after: bool = False  # it lasts to the end of their go
    endless: bool = False

    @property
    def has_an_ending(self) -> bool:
        return bool(self.length or self.hour or self.until or self.endless)


NOTHING_YET = Wording()


class Option(Struct, frozen=True):
    starts: Callable[[Words, int], bool]  # whether it starts so many words ahead
    read: Callable[[Words, Wording], Wording]


def option_at(words: Words, at: int) -> Option | None:
    return next((option for option in OPTIONS if option.starts(words, at)), None)


def refuse_a_second_ending(wording: Wording) -> None:
    if wording.has_an_ending:
        raise Refusal("An effect ends once. Give one time, or one `until`.")


def _read_secret(words: Words, wording: Wording) -> Wording:
    words.skip()
    return replace(wording, secret=True)


def _starts_a_bonus(words: Words, at: int) -> bool:
    word = words.peek(at)
    if word in ("bonus", "penalty"):
        return True
    return word.startswith(("+", "-")) and NUMBER.fullmatch(word) is not None


def _read_bonus(words: Words, wording: Wording) -> Wording:
    bonus = read_bonus(words) or 0
    return replace(wording, bonus=(wording.bonus or 0) + bonus)


def _armour_at(words: Words, at: int) -> re.Match[str] | None:
    return _ARMOUR.match(" ".join(words.peek(at + ahead) for ahead in range(4)))


def _read_armour(words: Words, wording: Wording) -> Wording:
    said = _armour_at(words, 0)
    assert said
    words.skip(len(said[0].split()))
    better_by = Words(said["first"] or said["last"]).number("")
    return replace(wording, armour=(wording.armour or 0) + better_by)


def _read_dice(words: Words, wording: Wording) -> Wording:
    text = (wording.dice or "") + words.keys(1)
    parse_dice(text)
    words.skip()
    return replace(wording, dice=text)


def _read_edge(words: Words, wording: Wording) -> Wording:
    said = words.read(advantage_words(words)).lower()
    edge: Literal["adv", "dis"] = "dis" if "dis" in said else "adv"
    if wording.edge not in (None, edge):
        raise Refusal("`adv` and `dis` cancel out. Give an effect one of them, or neither.")
    return replace(wording, edge=edge)


def _starts_helpless(words: Words, at: int) -> bool:
    return words.peek(at) == "helpless" or (words.peek(at), words.peek(at + 1)) == ("not", "helpless")


def _read_helpless(words: Words, wording: Wording) -> Wording:
    is_denied = words.pass_over("not")
    words.skip()
    return replace(wording, helpless=not is_denied)


def _read_tick(words: Words, wording: Wording) -> Wording:
    if wording.tick:
        raise Refusal("An effect does one thing every so often. Give the second an effect of its own.")
    return replace(wording, tick=read_tick(words))


def _starts_endless(words: Words, at: int) -> bool:
    return words.peek(at) == "until" and words.peek(at + 1) == "cleared"


def _read_endless(words: Words, wording: Wording) -> Wording:
    refuse_a_second_ending(wording)
    words.skip(2)
    return replace(wording, endless=True)


def _starts_a_length(words: Words, at: int) -> bool:
    """A number that ends the line is a length that waits for its unit."""
    is_last = at == words.left - 1
    return duration_words(words, at) > 0 or (is_last and is_amount(words.peek(at)))


def _read_length(words: Words, wording: Wording) -> Wording:
    refuse_a_second_ending(wording)
    return replace(wording, length=read_duration(words))


SECRET = Option(lambda words, at: words.peek(at) in SECRET_WORDS, _read_secret)
OPTIONS = (
    SECRET,
    Option(lambda words, at: tick_words(words, at) > 0, _read_tick),
    Option(lambda words, at: _armour_at(words, at) is not None, _read_armour),
    Option(_starts_a_bonus, _read_bonus),
    Option(lambda words, at: _SIGNED_DICE.fullmatch(words.peek(at)) is not None, _read_dice),
    Option(lambda words, at: advantage_words(words, at) > 0, _read_edge),
    Option(_starts_helpless, _read_helpless),
    Option(_starts_endless, _read_endless),
    Option(_starts_a_length, _read_length),
)
