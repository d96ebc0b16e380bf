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
    r"""\s*(?P<sign>[+-])?\s*
    (?: (?P<count>\d*) d (?P<sides>\d+|%) (?: k(?P<end>[hl]) (?P<keep>\d*) )?
      | (?P<number>\d+)
      | (?P<name>[a-z]+) )
    (?: \s*\*\s* (?P<times>\d+) )? \s*""",
    re.VERBOSE | re.ASCII,
)


class Term(Struct, frozen=True):
    """Some like dice or, with no sides, the plain number `count`."""

    count: int
    sides: int = 0
    keep: int = 0  # 0 keeps them all
    highest: bool = True
    times: int = 1  # negative where the term is subtracted
    label: str = ""

    @property
    def bounds(self) -> tuple[int, int]:
        kept = self.keep or self.count
        ends = kept * self.times, kept * (self.sides or 1) * self.times
        return min(ends), max(ends)

    @property
    def notation(self) -> str:
        """The term without its sign or multiplier."""
        if not self.sides:
            return f"{self.count} {self.label}".rstrip()
        keep = f"k{'h' if self.highest else 'l'}{self.keep}" if self.keep else ""
        return f"{self.count if self.count > 1 else ''}d{self.sides}{keep}"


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
        return Dice(self.terms + tuple(term for term in terms if term.count))

    def join(self, parts: list[str], gap: str) -> str:
        """One text for each term, put together with the terms' signs and multipliers."""
        text = ""
        for term, part in zip(self.terms, parts, strict=True):
            sign = "-" if term.times < 0 else "+"
            text += f"{gap}{sign}{gap}" if text else sign.strip("+")
            text += part if abs(term.times) == 1 else f"{part}*{abs(term.times)}"
        return text

    def __str__(self) -> str:
        gap = " " if any(term.label for term in self.terms) else ""
        return self.join([term.notation for term in self.terms], gap)


def die(sides: int, count: int = 1) -> Dice:
    return Dice((Term(count, sides),))


def modifier(amount: int, label: str = "") -> Term:
    return Term(abs(amount), times=-1 if amount < 0 else 1, label=label)


@lru_cache(maxsize=512)
def parse_dice(text: str) -> Dice:
    return parse_formula(text, {})


def parse_formula(text: str, names: Mapping[str, int]) -> Dice:
    """Read the whole text as dice, in which `names` stand for numbers."""
    source = text.strip().lower().replace("×", "*").replace("−", "-")
    if not source or source[-1] in "+-*":
        raise Unfinished("Give dice or a number, such as 2d6+1.")
    terms: list[Term] = []
    at = 0
    while at < len(source):
        found = _TERM.match(source, at)
        if not found or (terms and not found["sign"]) or (found["name"] and found["name"] not in names):
            raise Refusal(f'Cannot read "{source[at:]}" as dice. They look like 2d6+1, 4d6kh3 or d%.')
        terms.append(_term(found, names))
        at = found.end()
    dice = Dice(tuple(terms))
    if dice.count > MOST_DICE:
        raise Refusal(f"That is {dice.count:,} dice; a roll takes at most {MOST_DICE:,}.")
    if max(dice.most, -dice.least) > LARGEST:
        raise Refusal(f"That could come to more than {LARGEST:,}; use smaller numbers.")
    return dice


def _term(found: re.Match[str], names: Mapping[str, int]) -> Term:
    if re.search(r"\d{12}", found[0]):
        raise Refusal(f"Numbers go up to {LARGEST:,}; use a smaller one.")
    times = int(found["times"] or 1) * (-1 if found["sign"] == "-" else 1)
    if name := found["name"]:
        return Term(abs(names[name]), times=-times if names[name] < 0 else times, label=name)
    if found["number"]:
        return Term(int(found["number"]), times=times)
    count = int(found["count"] or 1)
    sides = 100 if found["sides"] == "%" else int(found["sides"])
    keep = int(found["keep"] or 1) if found["end"] else count
    if not 1 <= sides <= MOST_SIDES:
        raise Refusal(f"A die has 1 to {MOST_SIDES:,} sides, not {sides:,}.")
    if count < 1:
        raise Refusal("Roll at least one die.")
    if not 1 <= keep <= count:
        raise Refusal(f"Of {count} dice you can keep 1 to {count}, not {keep}.")
    return Term(count, sides, 0 if keep == count else keep, found["end"] != "l", times)
