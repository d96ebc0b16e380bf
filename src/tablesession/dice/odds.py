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
        totals = _with_term(totals, term)
    return dict(sorted(totals.items()))


def _with_term(totals: Ways, term: Term) -> Ways:
    added: Counter[int] = Counter()
    for value, count in _term_ways(term).items():
        step = value * term.times
        for total, so_far in totals.items():
            added[total + step] += so_far * count
    return added


def _affordable(dice: Dice) -> bool:
    work = 0
    totals = 1
    spread = 1
    for term in dice.terms:
        pairs = totals * _value_count(term)
        work += _work_alone(term) + pairs
        least, most = term.bounds
        spread += most - least
        totals = min(pairs, spread)
    return work <= _MOST_WORK and totals <= _MOST_TOTALS


def _value_count(term: Term) -> int:
    """How many different values the term can take."""
    if not term.sides:
        return 1
    return term.counting * (term.sides - 1) + 1


def _work_alone(term: Term) -> int:
    """About how many steps `_term_ways` takes."""
    if not term.sides:
        return 0
    if not term.keep:
        return term.count * _value_count(term) // 2
    dealing = term.keep**3 * term.sides // 12
    powers = term.keep + term.count // 8
    return term.sides * (dealing + powers)


def _term_ways(term: Term) -> Ways:
    if not term.sides:
        return {term.count: 1}
    if not term.keep:
        return _summed(term.count, term.sides)
    highest = _highest(term.count, term.sides, term.keep)
    if term.highest:
        return highest
    # Turning every die over makes the highest the lowest.
    mirror = term.keep * (term.sides + 1)
    return {mirror - total: count for total, count in highest.items()}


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
