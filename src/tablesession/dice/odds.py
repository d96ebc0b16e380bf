"""Exact distributions of dice, as the number of ways to reach each total."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import accumulate, product
from math import comb
from operator import add
from typing import NamedTuple

from tablesession.dice.terms import FATE_OFFSET, OPERATIONS, Dice, Term

Ways = Mapping[int, int]

EXPLOSIONS_COUNTED = 5  # of each die; the face after them is taken as it falls

# Steps of arithmetic that fit in a keystroke. Counted, not timed, so every machine answers alike.
_MOST_WORK = 60_000
_MOST_TOTALS = 2_100


@lru_cache(maxsize=256)
def ways(dice: Dice) -> Ways | None:
    """The ways to roll each total, or None where counting would take longer than a keystroke."""
    cost = _cost(dice)
    if cost.work > _MOST_WORK or cost.totals > _MOST_TOTALS:
        return None
    return dict(sorted(_ways(dice).items()))


def _ways(dice: Dice) -> Ways:
    totals: Ways = {0: 1}
    for term in dice.terms:
        steps: Counter[int] = Counter()
        for value, count in _term_ways(term).items():
            steps[value * term.times] += count
        totals = _combined(add, totals, steps)
    return totals


def _combined(operate: Callable[[int, int], int], left: Ways, right: Ways) -> Ways:
    results: Counter[int] = Counter()
    for other, count in right.items():
        for value, so_far in left.items():
            results[operate(value, other)] += so_far * count
    return results


class _Cost(NamedTuple):
    work: int  # about how many steps the counting takes
    totals: int  # how many different ones there are, at most


def _cost(dice: Dice) -> _Cost:
    work = 0
    totals = 1
    spread = 1
    for term in dice.terms:
        alone = _term_cost(term)
        pairs = totals * alone.totals
        work += alone.work + pairs
        least, most = term.bounds
        spread += most - least
        totals = min(pairs, spread)
    return _Cost(work, totals)


def _term_cost(term: Term) -> _Cost:
    if term.operands:
        left, right = map(_cost, term.operands)
        pairs = left.totals * right.totals
        least, most = term.bounds
        return _Cost(left.work + right.work + pairs, min(pairs, most - least + 1))
    if not term.sides:
        return _Cost(0, 1)
    if term.kind in _UNEVEN_DICE:
        one = _UNEVEN_DICE[term.kind](term.sides)
        totals = term.count * (max(one) - min(one)) + 1
        return _Cost((term.count - 1) * totals * len(one) // 2 + len(one), totals)
    totals = term.counting * (term.sides - 1) + 1
    if not term.keep:
        return _Cost(term.count * totals // 2, totals)
    dealing = term.keep**3 * term.sides // 12
    powers = term.keep + term.count // 8
    return _Cost(term.sides * (dealing + powers), totals)


@lru_cache(maxsize=16)
def _exploding(sides: int) -> Ways:
    one = {}
    for explosions in range(EXPLOSIONS_COUNTED + 1):
        for face in range(1, sides):
            one[explosions * sides + face] = sides ** (EXPLOSIONS_COUNTED - explosions)
    one[(EXPLOSIONS_COUNTED + 1) * sides] = 1
    return one


def _digits(sides: int) -> Ways:
    faces = range(1, sides + 1)
    return {10 * tens + units: 1 for tens, units in product(faces, faces)}


_UNEVEN_DICE: dict[str, Callable[[int], Ways]] = {"exploding": _exploding, "digits": _digits}


def _term_ways(term: Term) -> Ways:
    if term.operands:
        left, right = map(_ways, term.operands)
        return _combined(OPERATIONS[term.operator], left, right)
    if not term.sides:
        return {term.count: 1}
    if term.kind in _UNEVEN_DICE:
        return _repeated(_UNEVEN_DICE[term.kind](term.sides), term.count)
    if term.kind == "fate":
        return _combined(add, _summed(term.count, term.sides), {-FATE_OFFSET * term.count: 1})
    if not term.keep:
        return _summed(term.count, term.sides)
    highest = _highest(term.count, term.sides, term.keep)
    if term.highest:
        return highest
    # Turning every die over makes the highest the lowest.
    mirror = term.keep * (term.sides + 1)
    return {mirror - total: count for total, count in highest.items()}


def _repeated(one: Ways, count: int) -> Ways:
    totals = one
    for _ in range(count - 1):
        totals = _combined(add, totals, one)
    return totals


def _summed(count: int, sides: int) -> Ways:
    """With one more die, each total has the ways of the `sides` totals below it: a sliding sum."""
    before = [0] * sides
    after = [0] * (sides - 1)
    row = [1]
    for _ in range(count):
        sums = list(accumulate(before + row + after))
        windows = zip(sums[sides:], sums, strict=False)
        row = [high - low for high, low in windows]
    return dict(enumerate(row, count))


def _highest(count: int, sides: int, keep: int) -> Ways:
    """Deal the faces from the top down. A hand is finished once it holds `keep` dice."""
    finished: Counter[int] = Counter()
    hands: list[Counter[int]] = [Counter() for _ in range(keep)]  # by dice held: total -> ways
    hands[0][0] = 1
    for face in range(sides, 0, -1):
        for held in reversed(range(keep)):
            left = count - held
            needed = keep - held
            enough = _ways_to_show(face, needed, left)
            for total, so_far in hands[held].items():
                finished[total + needed * face] += so_far * enough
                for dealt in range(1, needed):
                    hand = hands[held + dealt]
                    hand[total + dealt * face] += so_far * comb(left, dealt)
    return finished


def _ways_to_show(face: int, needed: int, dice: int) -> int:
    """The ways in which at least `needed` of the dice show this face, and none a higher one."""
    enough: int = face**dice
    for showing in range(needed):
        lower = (face - 1) ** (dice - showing)
        enough -= comb(dice, showing) * lower
    return enough
