from itertools import product

import pytest
from icepool import d20, d100

from tests.rules.oracle import SCORES, agree, verdict, words
from tests.rules.tables import check_for, glances, refusal, skill, table, told, tones


def test_under():
    for score, bonus in product(SCORES, range(-6, 7)):
        agree(f"check a str {words(bonus)}", table(score), verdict(d20 <= score + bonus))


def test_a_percentile_skill_rolls_a_d100_and_not_its_ability():
    context = table(9, 'skills = { art = { ability = "str", percent = 40 } }')
    agree("check a art", context, verdict(d100 <= 40))
    agree("check a art -2", context, verdict(d100 <= 30))
    assert told("check a art = 40", context) == ["A: art", "d100 [40] (typed), needs ≤40", "SUCCESS"]
    assert glances("under", context) == (None, None, "40%")


@pytest.mark.parametrize(
    ("text", "needs"),
    [
        ("str", "needs ≤13"),
        ("str +0", "needs ≤13"),
        ("art", "needs ≤13 (Str 13)"),
        ("str +1 -2", "needs ≤12 (Str 13, +1 bonus, -2 penalty)"),
    ],
)
def test_the_target_says_where_it_came_from(text, needs):
    assert check_for(text, table(13, skill(2))).throws[0].needs == needs


def test_a_called_total_must_be_a_face():
    assert refusal("check a str total 21", table(9)) == "That roll gives 1 to 20, not 21."


def test_tones_and_glances():
    assert tones("str", table(9)) == [("success", "good"), ("failure", "bad")]
    assert glances("under", table(9, skill(2))) == (None, None, "2")
