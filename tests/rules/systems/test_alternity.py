from itertools import product

import icepool
import pytest
from icepool import d20

from tests.game import play
from tests.rules.oracle import SCORES, STEPS, agree, situation, words
from tests.rules.tables import check_for, glances, skill, table, told, tones

STRICT = "[alternity]\nnatural_20_fails = true"


@pytest.mark.parametrize("strict", [False, True])
def test_alternity(strict):
    top = f"[alternity]\nnatural_20_fails = {str(strict).lower()}"
    for score, steps in product(SCORES, STEPS):

        def grade(natural, helped, score=score + 3):
            total = natural - helped
            if strict and natural == 20:
                return "critical failure"
            if total > score:
                return "failure"
            return "amazing" if 4 * total <= score else "good" if 2 * total <= score else "ordinary"

        line = f"check a art {words(steps)} using alternity"
        agree(line, table(score, skill(3), top), icepool.map(grade, d20, situation(steps)))


def test_a_natural_20_is_seen_through_the_situation_die_but_not_through_a_total(new_game):
    game = new_game("[alternity]\nnatural_20_fails = true")
    assert game.do("check anna str bonus 4 using alternity = 20 12").outcome == "critical failure"
    called = game.do("check anna str penalty 1 using alternity total 20")
    assert (called.outcome, called.value) == ("failure", 20)


@pytest.mark.parametrize(
    ("text", "needs"),
    [("str", "needs ≤13, good ≤6, amazing ≤3"), ("art", "needs ≤16 (Str 13, +3 ranks), good ≤8, amazing ≤4")],
)
def test_the_three_limits_are_told(text, needs):
    assert check_for(f"{text} using alternity", table(13, skill(3))).throws[0].needs == needs


def test_a_total_above_a_negative_score_fails():
    context = table(1, skill(-5))
    assert play("check a art using alternity total -3", context).outcome == "failure"
    assert play("check a art using alternity total -4", context).outcome == "amazing"


def test_a_d20_thrown_apart_is_added_up_in_the_verdict():
    context = table(13, top=STRICT)
    assert told("check a str penalty 1 using alternity = 5 2", context) == [
        "A: Str, 1 penalty step",
        "d20 [5] (typed)",
        "d4 [2] (typed), needs ≤13, good ≤6, amazing ≤3",
        "ORDINARY: total 7",
    ]
    assert told("check a str using alternity total 20", context)[1:] == [
        "total 20 (typed), needs ≤13, good ≤6, amazing ≤3",
        "CRITICAL FAILURE",
    ]


def test_tones_and_glances():
    context = table(13, skill(3), STRICT)
    assert tones("str using alternity", context) == [
        ("amazing", "good"),
        ("good", "good"),
        ("ordinary", "good"),
        ("failure", "bad"),
        ("critical failure", "alert"),
    ]
    assert glances("alternity", context) == (None, None, "16/8/4")


def test_without_a_situation_die_the_d20_says_what_is_needed():
    lines = told("check a str using alternity = 6", table(13, top=STRICT))
    assert lines[1:] == ["d20 [6] (typed), needs ≤13, good ≤6, amazing ≤3", "GOOD"]
