from itertools import product

import pytest
from icepool import d20

from tablesession.refusal import Unfinished
from tests.rules.oracle import SCORES, STEPS, agree, situation, verdict
from tests.rules.tables import check_for, glances, refusal, skill, table, told


@pytest.mark.parametrize("ranks", [0, 3, 6])
def test_d20_and_d20_steps(ranks):
    for score, steps in product(SCORES, STEPS):
        context, roll = table(score, skill(ranks)), d20 + (score - 10) // 2
        agree(
            f"check a art dc 14 {steps:+} using d20", context, verdict(roll + ranks + situation(steps) >= 14)
        )
        stepped = roll + situation(steps + min(ranks, 4))
        agree(f"check a art dc 14 {steps:+} using d20-steps", context, verdict(stepped >= 14))


def test_a_sheets_own_bonus_overrides_both_tables(game):
    game.do("set anna bonuses.wis 4", "set anna aspect wis")
    assert game.do("check anna wis dc 10 using d20 = 5").value == 9
    assert game.do("check anna wis using ogres = 5").value == 11


@pytest.mark.parametrize(
    ("system", "ranks", "title", "dice"),
    [
        ("d20", 2, "A: art", "d20 + 2 Str + 2 ranks"),
        ("d20-steps", 2, "A: art, 2 bonus steps (with +2 ranks)", "d20 + d6 + 2 Str"),
        ("d20-steps", 0, "A: art", "d20 + 2 Str"),
    ],
)
def test_ranks_are_added_or_are_steps(system, ranks, title, dice):
    check = check_for(f"art dc 12 using {system}", table(14, skill(ranks)))
    assert check.title == title
    assert str(check.throws[0].dice) == dice


def test_the_last_dc_counts_and_any_total_may_be_called():
    lines = told("check a str dc 5 dc31 using d20 total 30", table(10))
    assert lines[1:] == ["total 30 (typed), needs 31", "FAILURE"]


def test_a_dc_is_asked_for():
    assert (
        refusal("check a str using d20", table(9), Unfinished)
        == "Against what number? Add `dc N`, such as `dc 15`."
    )


@pytest.mark.parametrize(
    ("system", "ranks", "figure"),
    [("d20", 3, "+5"), ("d20-steps", 0, "+2"), ("d20-steps", -1, "+2-d4"), ("d20-steps", 6, "+2+d12")],
)
def test_glances(system, ranks, figure):
    assert glances(system, table(14, skill(ranks))) == ("mod", "+2", figure)
