"""Reading dice notation: `4d6kh3+1`, `(1d8+4)*2`, `8d6/2`, `d20+5 adv`, `2-8`."""

import re
from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from tablesession.dice.pools import POOL, POOL_SHAPE, read_pool
from tablesession.dice.ranges import range_as_dice
from tablesession.dice.terms import Dice, Term, modifier
from tablesession.dice.variants import with_advantage
from tablesession.refusal import Refusal, Unfinished

MOST_DICE = 1000
LARGEST = 999_999_999
_MOST_NESTED = 30  # brackets, divisions and products of dice

# How dice look, for patterns that find where they end. All are verbose.
OPERAND = rf"(?: [-+(][ ]? )* (?: {POOL_SHAPE} | [0-9]+ ) (?: [ ]?\) )*"
OPERATOR = r"[ ]? (?: [-+*/x] | plus | minus ) [ ]?"
ADVANTAGE = r"(?: (?:with|at)[ ] )? \b (?: (?:dis)?adv(?:antage)? | dis ) \b"

_ADVANTAGE = re.compile(ADVANTAGE, re.VERBOSE)
_SIGNS = str.maketrans(dict.fromkeys("−‐‒–—", "-") | dict.fromkeys("×✕", "*") | {"÷": "/"})
_THOUSANDS = re.compile(r"\b[0-9]{1,3}(?:,[0-9]{3})+\b|(?<=x)[0-9]{1,3}(?:,[0-9]{3})+\b")
_OVERLONG_NUMBER = re.compile(r"[0-9]{12}")
_ADDING = re.compile(r"[-+]|plus|minus")
_SCALING = re.compile(r"[*/x]")
_NUMBER = re.compile(r"[0-9]+")
_NAME = re.compile(r"[a-z]+")
_OPENING = re.compile(r"\(")
_CLOSING = re.compile(r"\)")


@lru_cache(maxsize=512)
def parse_dice(text: str) -> Dice:
    return parse_formula(text, {})


def parse_formula(text: str, names: Mapping[str, int]) -> Dice:
    """Read the whole text as dice, in which `names` stand for numbers."""
    source = _plainly(text)
    if _OVERLONG_NUMBER.search(source):
        raise Refusal(f"Numbers go up to {LARGEST:,}; use a smaller one.")
    edges = _ADVANTAGE.findall(source)
    source = _ADVANTAGE.sub("", source).strip()
    dice = _Reader(range_as_dice(source), names).whole()
    if edges:
        worse = [edge for edge in edges if "dis" in edge]
        dice = with_advantage(dice, advantage=len(worse) < len(edges), disadvantage=bool(worse))
    if dice.count > MOST_DICE:
        raise Refusal(f"That is {dice.count:,} dice; a roll takes at most {MOST_DICE:,}.")
    if dice.most > LARGEST or dice.least < -LARGEST:
        raise Refusal(f"That could come to more than {LARGEST:,}; use smaller numbers.")
    return dice


def _plainly(text: str) -> str:
    source = " ".join(text.lower().translate(_SIGNS).split())
    return _THOUSANDS.sub(lambda found: found[0].replace(",", ""), source)


class _Reader:
    """A sum is of products, a product is of factors, and a factor may be a sum in brackets."""

    def __init__(self, source: str, names: Mapping[str, int]) -> None:
        self._rest = source
        self._names = names
        self._nested = 0

    def whole(self) -> Dice:
        dice = self._sum()
        if self._rest:
            raise _unreadable(self._rest)
        return dice

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self._rest)
        if found:
            self._rest = self._rest[found.end() :].lstrip()
        return found

    def _sum(self) -> Dice:
        terms = list(self._signed_product().terms)
        while _ADDING.match(self._rest):
            terms += self._signed_product().terms
        return Dice(tuple(terms))

    def _sign(self) -> int:
        sign = 1
        while found := self._take(_ADDING):
            if found[0] in ("-", "minus"):
                sign = -sign
        return sign

    def _signed_product(self) -> Dice:
        """The sign comes last, so that `d20-d6/2` takes away a half that is rounded down."""
        sign = self._sign()
        dice = self._factor()
        while found := self._take(_SCALING):
            other_sign = self._sign()
            other = _scaled(self._factor(), other_sign)
            dice = self._quotient(dice, other) if found[0] == "/" else self._product(dice, other)
        return _scaled(dice, sign)

    def _factor(self) -> Dice:
        if not self._rest:
            raise Unfinished("Give dice or a number, such as 2d6+1.")
        if self._take(_OPENING):
            return self._bracketed()
        if found := self._take(POOL):
            return Dice((read_pool(found),))
        if found := self._take(_NUMBER):
            return Dice((Term(int(found[0])),))
        rest = self._rest
        found = self._take(_NAME)
        if not found or found[0] not in self._names:
            raise _unreadable(rest)
        return Dice((modifier(self._names[found[0]], found[0]),))

    def _bracketed(self) -> Dice:
        self._nest()
        dice = self._sum()
        if not self._rest:
            raise Unfinished("A bracket is still open: close it with ).")
        if not self._take(_CLOSING):
            raise _unreadable(self._rest)
        return dice

    def _product(self, left: Dice, right: Dice) -> Dice:
        if len(left.terms) == 1 and _is_a_bare_number(right):
            return _scaled(left, right.most)
        if len(right.terms) == 1 and _is_a_bare_number(left):
            return _scaled(right, left.most)
        return self._operation("*", left, right)

    def _quotient(self, left: Dice, right: Dice) -> Dice:
        if right.count:
            # In books, 1d4/1d4/1d6 is three attacks.
            raise Refusal(f"Divide by a number, not by {right}. Roll separate dice one at a time.")
        if not right.most:
            raise Refusal("Nothing can be divided by 0.")
        return self._operation("/", left, right)

    def _operation(self, operator: str, left: Dice, right: Dice) -> Dice:
        self._nest()
        return Dice((Term(1, operator=operator, operands=(left, right)),))

    def _nest(self) -> None:
        self._nested += 1
        if self._nested > _MOST_NESTED:
            raise Refusal(f"Dice take at most {_MOST_NESTED} brackets, divisions and products.")


def _is_a_bare_number(dice: Dice) -> bool:
    first, *others = dice.leaves
    return not (others or first.sides or first.label)


def _scaled(dice: Dice, times: int) -> Dice:
    return Dice(tuple(replace(term, times=term.times * times) for term in dice.terms))


def _unreadable(rest: str) -> Refusal:
    return Refusal(f'Cannot read "{rest}" as dice. They look like 2d6+1, 4d6kh3 or d%.')
