from itertools import product

import pytest
from icepool import d20, d100

from tablesession.refusal import Lacking
from tests.rules.oracle import SCORES, agree, classic, verdict
from tests.rules.tables import OGRES, check_for, glances, refusal, skill, table, told


@pytest.mark.parametrize(
    ("tiers", "bonus"),
    [
        ('aspect = "str"\nnormal = ["dex", "con"]', lambda level: 2 + level // 3),
        ('aspect = "dex"\nnormal = ["str", "con"]', lambda level: 1 + level // 4),
        ('aspect = "dex"\nnormal = ["int", "con"]', lambda level: level // 5),
    ],
)
def test_ogres(tiers, bonus):
    for score, level, difficulty in product(SCORES, range(1, 16, 2), (0, 3, 8, 20)):
        passes = d20 + classic(score) + bonus(level) + difficulty >= 20
        agree(
            f"check a str +{difficulty} using ogres",
            table(score, f"level = {level}\n{tiers}"),
            verdict(passes),
        )


def test_class_abilities():
    for percent, points in product(range(0, 110, 9), range(-5, 6)):
        context = table(9, f"skills = {{ art = {{ percent = {percent} }} }}")
        agree(f"check a art {points:+} using ogres", context, verdict(d100 <= percent + 5 * points))


def test_a_failed_class_ability_offers_its_fallback(new_game):
    game = new_game(OGRES)
    assert game.do("check dag hide using ogres = 41").offers == ["check dag dex using ogres"]
    assert "none given" in game.says("odds check dag dex using ogres")


def test_each_part_of_the_sum_is_named():
    for tiers, name in [
        ('aspect = "str"', "3 aspect"),
        ('aspect = "dex"\nnormal = ["str", "con"]', "2 normal"),
        ('aspect = "dex"\nnormal = ["int", "con"]', "1 disadvantaged"),
    ]:
        check = check_for("str -1 easy using ogres", table(14, f"level = 5\n{tiers}"))
        assert str(check.throws[0].dice) == f"d20 + 1 Str + {name} + 8 easy - 1 penalty"


@pytest.mark.parametrize(
    ("options", "warns"), [("", True), ("-1", True), ("+0", True), ("+1", False), ("easy", False)]
)
def test_a_check_with_no_difficulty_says_so(options, warns):
    title = check_for(f"str {options} using ogres", table(9, 'aspect = "str"')).title
    assert title == ("A: Str, difficulty +0 (extremely hard; none given)" if warns else "A: Str")


def test_any_total_may_be_called():
    lines = told("check a str using ogres total 40", table(9, 'aspect = "str"'))
    assert lines[1:] == ["total 40 (typed), needs 20", "SUCCESS"]


def test_a_sheet_without_tiers_is_told_what_to_set():
    assert "`set a aspect str`" in refusal("check a str using ogres", table(9), Lacking)
    assert "`set a normal dex con`" in refusal("check a str using ogres", table(9, 'aspect = "dex"'), Lacking)


def test_the_fallback_needs_a_failure_and_an_ability():
    skills = 'skills = { art = { ability = "str", percent = 40 }, luck = { percent = 40 } }'
    context = table(9, skills, 'system = "ogres"')
    assert check_for("art", context).offers("failure") == ["check a str"]
    assert check_for("art", context).offers("success") == []
    assert check_for("luck", context).offers("failure") == []


def test_glances():
    assert glances("ogres", table(14, f'aspect = "str"\n{skill(1)}')) == ("d20", "+3", "1")
