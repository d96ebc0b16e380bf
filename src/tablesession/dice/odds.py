"""Exact distributions of dice, as the number of ways to reach each total."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import accumulate
from math import comb

from tablesession.dice.notation import Dice, Term

Ways = Mapping[int, int]

# Steps of arithmetic that fit in a keystroke. Counted, not timed, so every machine answers alike.
_MOST_WORK = 60_000
_MOST_TOTALS = 2_100


@lru_cache(maxsize=256)
def ways(dice: Dice) -> Ways | None:
    """The ways to roll each total, or None where counting would take longer than a keystroke."""
    if not _affordable(dice):
        return None
    totals: Ways = {0: 1}
    for term in dice.terms:
        added: Counter[int] = Counter()
        for value, count in _term_ways(term).items():
            for total, so_far in totals.items():
                added[total + value * term.times] += so_far * count
        totals = added
    return dict(sorted(totals.items()))


def _affordable(dice: Dice) -> bool:
    work, totals, spread = 0, 1, 1
    for term in dice.terms:
        values = (term.keep or term.count) * (term.sides - 1) + 1 if term.sides else 1
        if term.keep:
            work += term.sides * (term.keep**3 * term.sides // 12 + term.keep + term.count // 8)
        elif term.sides:
            work += term.count * values // 2
        work += totals * values
        spread += term.bounds[1] - term.bounds[0]
        totals = min(totals * values, spread)
    return work <= _MOST_WORK and totals <= _MOST_TOTALS


def _term_ways(term: Term) -> Ways:
    if not term.sides:
        return {term.count: 1}
    if not term.keep:
        return _summed(term.count, term.sides)
    highest = _highest(term.count, term.sides, term.keep)
    if term.highest:
        return highest
    return {term.keep * (term.sides + 1) - total: count for total, count in highest.items()}


def _summed(count: int, sides: int) -> Ways:
    row = [1]
    for _ in range(count):
        sums = list(accumulate([0] * sides + row + [0] * (sides - 1)))
        row = [high - low for high, low in zip(sums[sides:], sums, strict=False)]
    return dict(enumerate(row, count))


def _highest(count: int, sides: int, keep: int) -> Ways:
    """Deal the faces from the top down. A hand is finished once it holds `keep` dice."""
    finished: Counter[int] = Counter()
    hands: list[Counter[int]] = [Counter() for _ in range(keep)]  # by dice held: total -> ways
    hands[0][0] = 1
    for face in range(sides, 0, -1):
        for held in reversed(range(keep)):
            left, needed = count - held, keep - held
            too_few = sum(comb(left, n) * (face - 1) ** (left - n) for n in range(needed))
            enough = face**left - too_few
            for total, so_far in hands[held].items():
                finished[total + needed * face] += so_far * enough
                for n in range(1, needed):
                    hands[held + n][total + n * face] += so_far * comb(left, n)
    return finished
