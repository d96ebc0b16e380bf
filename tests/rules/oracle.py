"""Exact odds from icepool, which works from the rules as written."""

from functools import cache

import icepool
from icepool import d6, d8, d20

from tests.game import play

SCORES = range(1, 22)


STEPS = range(-9, 8)


def agree(line, context, die):
    odds = play(line, context).odds
    assert sum(odds.values()) == 1
    expected = {str(outcome): die.probability(outcome) for outcome in die.outcomes() if die.quantity(outcome)}
    assert odds == expected, line


def words(steps):
    return f"bonus {steps}" if steps >= 0 else f"penalty {-steps}"


def classic(score):
    bands = {-3: range(4), -2: (4, 5), -1: (6, 7, 8), 0: range(9, 13), 1: (13, 14, 15), 2: (16, 17)}
    return next((bonus for bonus, scores in bands.items() if score in scores), 3)


@cache
def situation(steps):
    """For the roller, as a die to add."""
    sizes = [icepool.Die([0]), icepool.d4, d6, d8, icepool.d12, d20, 2 @ d20, 3 @ d20]
    return sizes[min(steps, 5)] if steps >= 0 else -sizes[min(-steps, 7)]


def verdict(passes, yes="success", no="failure"):
    return passes.map({True: yes, False: no})
