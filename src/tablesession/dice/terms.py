"""Dice as values: terms that add up to one total."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import product
from operator import floordiv, mul
from typing import Literal

from msgspec import Struct

Kind = Literal["plain", "exploding", "fate", "digits"]

MOST_EXPLOSIONS = 20  # of one die, so that every roll ends and has a maximum
FATE_OFFSET = 2  # a Fate die is a d3, less this
OPERATIONS = {"*": mul, "/": floordiv}


class Term(Struct, frozen=True):
    """Some like dice, or the plain number `count`, or the product or quotient of two `operands`."""

    count: int
    sides: int = 0  # of the real die: 3 for a Fate die, and 6 for d66
    keep: int = 0  # 0 keeps them all
    highest: bool = True
    times: int = 1  # negative where the term is subtracted
    label: str = ""
    kind: Kind = "plain"
    operator: str = ""
    operands: tuple["Dice", ...] = ()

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
        ends = [end * self.times for end in self._extremes()]
        return min(ends), max(ends)

    def _extremes(self) -> list[int]:
        if self.operands:
            left, right = self.operands
            operate = OPERATIONS[self.operator]
            return [operate(*pair) for pair in product(left.bounds, right.bounds)]
        if not self.sides:
            return [self.count]
        return [end * self.counting for end in self._ends_of_one()]

    def _ends_of_one(self) -> tuple[int, int]:
        if self.kind == "fate":
            return -1, 1
        if self.kind == "digits":
            return 11, 66
        if self.kind == "exploding":
            return 1, self.sides * (MOST_EXPLOSIONS + 1)
        return 1, self.sides

    @property
    def sign(self) -> str:
        return "-" if self.times < 0 else "+"

    @property
    def thrown(self) -> str:
        """The dice to pick up, such as `4d6`."""
        if self.count > 1:
            return f"{self.count}d{self._shape}"
        return f"d{self._shape}"

    @property
    def _shape(self) -> str:
        if self.kind == "fate":
            return "F"
        if self.kind == "digits":
            return "66"
        # The zero tells a die of 66 sides from two d6s as digits.
        sides = "066" if self.sides == 66 else str(self.sides)
        return f"{sides}!" if self.kind == "exploding" else sides

    @property
    def notation(self) -> str:
        """Like dice or a plain number, without sign or multiplier."""
        if not self.sides:
            return f"{self.count} {self.label}".rstrip()
        if not self.keep:
            return self.thrown
        end = "h" if self.highest else "l"
        return f"{self.thrown}k{end}{self.keep}"


class Dice(Struct, frozen=True, dict=True):
    """Terms that add up to one total."""

    terms: tuple[Term, ...]

    @cached_property
    def leaves(self) -> tuple[Term, ...]:
        """The dice and the plain numbers in the order written, however deep in brackets."""
        found: list[Term] = []
        for term in self.terms:
            if not term.operands:
                found.append(term)
            for operand in term.operands:
                found += operand.leaves
        return tuple(found)

    @cached_property
    def count(self) -> int:
        return sum(term.count for term in self.leaves if term.sides)

    @property
    def explodes(self) -> bool:
        return any(term.kind == "exploding" for term in self.leaves)

    @cached_property
    def bounds(self) -> tuple[int, int]:
        each = [term.bounds for term in self.terms]
        return sum(least for least, _ in each), sum(most for _, most in each)

    @property
    def least(self) -> int:
        return self.bounds[0]

    @property
    def most(self) -> int:
        return self.bounds[1]

    def plus(self, *terms: Term) -> "Dice":
        """These dice with more terms; a zero is left out."""
        added = tuple(term for term in terms if term.count)
        return Dice(self.terms + added)

    def join(self, parts: Iterator[str], gap: str) -> str:
        """One text for each of the leaves, put together with the signs, multipliers and brackets."""
        text = ""
        for term in self.terms:
            if text:
                text += f"{gap}{term.sign}{gap}"
            elif term.times < 0:
                text += "-"
            text += _operation(term, parts, gap) if term.operands else next(parts)
            multiplier = abs(term.times)
            if multiplier != 1:
                text += f"*{multiplier}"
        return text

    def __str__(self) -> str:
        leaves = self.leaves
        has_labels = any(term.label for term in leaves)
        gap = " " if has_labels else ""
        return self.join((term.notation for term in leaves), gap)


def _operation(term: Term, parts: Iterator[str], gap: str) -> str:
    texts = []
    for operand in term.operands:
        first, *others = operand.terms
        text = operand.join(parts, gap)
        is_bare = first.times == 1 and not first.operands and not others
        texts.append(text if is_bare else f"({text})")
    return term.operator.join(texts)


@lru_cache(maxsize=256)
def die(sides: int, count: int = 1) -> Dice:
    return Dice((Term(count, sides),))


def modifier(amount: int, label: str = "") -> Term:
    sign = -1 if amount < 0 else 1
    return Term(abs(amount), times=sign, label=label)
