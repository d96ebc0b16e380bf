"""Dice notation: `4d6kh3+1`, `d20-d4`, `2d6*10`, `d%`."""

import re
from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from tablesession.refusal import Refusal, Unfinished

MOST_DICE = 1000
MOST_SIDES = 1000
LARGEST = 999_999_999

_TERM = re.compile(
    r"""
    \s* (?P<sign>[+-])? \s*
    (?:
        (?P<count>\d*) d (?P<sides>\d+|%)       # 4d6
        (?: k (?P<end>[hl]) (?P<keep>\d*) )?    # kh3
      | (?P<number>\d+)
      | (?P<name>[a-z]+)                        # a formula's word for a number
    )
    (?: \s* \* \s* (?P<times>\d+) )? \s*        # *10
    """,
    re.VERBOSE | re.ASCII,
)
_OVERLONG_NUMBER = re.compile(r"\d{12}")


class Term(Struct, frozen=True):
    """Some like dice or, with no sides, the plain number `count`."""

    count: int
    sides: int = 0
    keep: int = 0  # 0 keeps them all
    highest: bool = True
    times: int = 1  # negative where the term is subtracted
    label: str = ""

    @property
    def counting(self) -> int:
        """How many of the dice count towards the total."""
        return self.keep or self.count

    @property
    def amount(self) -> int:
        """A plain number, with its sign and multiplier."""
        return self.count * self.times

    @property
    def bounds(self) -> tuple[int, int]:
        if not self.sides:
            return self.amount, self.amount
        all_ones = self.counting * self.times
        all_tops = all_ones * self.sides
        if self.times < 0:
            return all_tops, all_ones
        return all_ones, all_tops

    @property
    def sign(self) -> str:
        return "-" if self.times < 0 else "+"

    @property
    def thrown(self) -> str:
        """The dice to pick up, such as `4d6`."""
        if self.count > 1:
            return f"{self.count}d{self.sides}"
        return f"d{self.sides}"

    @property
    def notation(self) -> str:
        """The term without its sign or multiplier."""
        if not self.sides:
            return f"{self.count} {self.label}".rstrip()
        if not self.keep:
            return self.thrown
        end = "h" if self.highest else "l"
        return f"{self.thrown}k{end}{self.keep}"


class Dice(Struct, frozen=True):
    """Terms that add up to one total."""

    terms: tuple[Term, ...]

    @property
    def count(self) -> int:
        return sum(term.count for term in self.terms if term.sides)

    @property
    def least(self) -> int:
        return sum(term.bounds[0] for term in self.terms)

    @property
    def most(self) -> int:
        return sum(term.bounds[1] for term in self.terms)

    def plus(self, *terms: Term) -> "Dice":
        """These dice with more terms; a zero is left out."""
        added = tuple(term for term in terms if term.count)
        return Dice(self.terms + added)

    def join(self, parts: list[str], gap: str) -> str:
        """One text for each term, put together with the terms' signs and multipliers."""
        text = ""
        for term, part in zip(self.terms, parts, strict=True):
            if text:
                text += f"{gap}{term.sign}{gap}"
            elif term.times < 0:
                text += "-"
            text += part
            multiplier = abs(term.times)
            if multiplier != 1:
                text += f"*{multiplier}"
        return text

    def __str__(self) -> str:
        has_labels = any(term.label for term in self.terms)
        gap = " " if has_labels else ""
        parts = [term.notation for term in self.terms]
        return self.join(parts, gap)


def die(sides: int, count: int = 1) -> Dice:
    return Dice((Term(count, sides),))


def modifier(amount: int, label: str = "") -> Term:
    sign = -1 if amount < 0 else 1
    return Term(abs(amount), times=sign, label=label)


@lru_cache(maxsize=512)
def parse_dice(text: str) -> Dice:
    return parse_formula(text, {})


def parse_formula(text: str, names: Mapping[str, int]) -> Dice:
    """Read the whole text as dice, in which `names` stand for numbers."""
    source = text.strip().lower()
    source = source.replace("×", "*").replace("−", "-")
    if not source or source.endswith(("+", "-", "*")):
        raise Unfinished("Give dice or a number, such as 2d6+1.")
    dice = Dice(_read_terms(source, names))
    if dice.count > MOST_DICE:
        raise Refusal(f"That is {dice.count:,} dice; a roll takes at most {MOST_DICE:,}.")
    if dice.most > LARGEST or dice.least < -LARGEST:
        raise Refusal(f"That could come to more than {LARGEST:,}; use smaller numbers.")
    return dice


def _read_terms(source: str, names: Mapping[str, int]) -> tuple[Term, ...]:
    terms: list[Term] = []
    at = 0
    while at < len(source):
        found = _TERM.match(source, at)
        if not found:
            raise _unreadable(source[at:])
        lacks_sign = terms and not found["sign"]
        is_unknown_word = found["name"] and found["name"] not in names
        if lacks_sign or is_unknown_word:
            raise _unreadable(source[at:])
        terms.append(_term(found, names))
        at = found.end()
    return tuple(terms)


def _unreadable(rest: str) -> Refusal:
    return Refusal(f'Cannot read "{rest}" as dice. They look like 2d6+1, 4d6kh3 or d%.')


def _term(found: re.Match[str], names: Mapping[str, int]) -> Term:
    if _OVERLONG_NUMBER.search(found[0]):
        raise Refusal(f"Numbers go up to {LARGEST:,}; use a smaller one.")
    times = int(found["times"] or 1)
    if found["sign"] == "-":
        times = -times
    if name := found["name"]:
        named = modifier(names[name])
        return Term(named.count, times=named.times * times, label=name)
    if found["number"]:
        return Term(int(found["number"]), times=times)
    return _dice_term(found, times)


def _dice_term(found: re.Match[str], times: int) -> Term:
    count = int(found["count"] or 1)
    sides = 100 if found["sides"] == "%" else int(found["sides"])
    keep = count
    if found["end"]:
        keep = int(found["keep"] or 1)
    if not 1 <= sides <= MOST_SIDES:
        raise Refusal(f"A die has 1 to {MOST_SIDES:,} sides, not {sides:,}.")
    if count < 1:
        raise Refusal("Roll at least one die.")
    if not 1 <= keep <= count:
        raise Refusal(f"Of {count} dice you can keep 1 to {count}, not {keep}.")
    if keep == count:
        keep = 0
    highest = found["end"] != "l"
    return Term(count, sides, keep, highest, times)
