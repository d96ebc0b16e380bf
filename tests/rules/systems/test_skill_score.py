from itertools import product

import pytest
from icepool import d20

from tests.rules.oracle import SCORES, STEPS, agree, situation
from tests.rules.tables import glances, skill, table, told


@pytest.mark.parametrize("base", [15, 20])
def test_skill_score(base):
    for score, steps in product(SCORES, STEPS):
        margin = d20 + situation(steps) - (base - (score - 10) // 2 - 2)
        grades = margin.map(lambda m: "failure" if m < 0 else ["ordinary", "good", "amazing"][min(m // 5, 2)])
        context = table(score, skill(2), f"[skill-score]\nbase = {base}")
        agree(f"check a art {steps:+} using skill-score", context, grades)


def test_the_three_grades_are_told_and_any_total_may_be_called():
    assert told("check a str +1 using skill-score total 30", table(14)) == [
        "A: Str, 1 bonus step",
        "total 30 (typed), needs 13, good 18, amazing 23",
        "AMAZING",
    ]


def test_glances():
    assert glances("skill-score", table(14, skill(2))) == ("d20", "13", "11/16/21")
