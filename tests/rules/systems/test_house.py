from itertools import product

import pytest
from icepool import d6

from tablesession.rules.systems.house import blank_formula
from tests.rules.oracle import SCORES, agree, classic
from tests.rules.tables import glances, skill, table, told, tones


def test_house_system():
    top = """[systems.own]
    roll = "3d6kh2 + classic - modern + ranks*2 + level - score"
    outcomes = [{ name = "low" }, { name = "mid", from = 0 }, { name = "high", from = 4 }]"""
    for score, bonus in product(SCORES, range(-3, 4)):
        total = d6.highest(3, 2) + classic(score) - (score - 10) // 2 + 4 + 1 - score + bonus
        names = total.map(lambda t: "high" if t >= 4 else "mid" if t >= 0 else "low")
        agree(f"check a art {bonus:+} using own", table(score, skill(2), top), names)


def house(roll):
    outcomes = '[{ name = "low" }, { name = "mid", from = 7 }, { name = "high", from = 10 }]'
    return table(18, skill(2), f'system = "own"\n[systems.own]\nroll = "{roll}"\noutcomes = {outcomes}')


def test_the_outcomes_are_told_and_toned_and_any_total_may_be_called():
    assert told("check a str total 13", house("2d6"))[1:] == [
        "total 13 (typed), high from 10, mid from 7",
        "HIGH",
    ]
    assert tones("str", house("2d6")) == [("high", "good"), ("mid", "mixed"), ("low", "bad")]


@pytest.mark.parametrize(
    ("roll", "heading", "figure"),
    [
        ("2d6 + level", None, None),
        ("2d6 + ranks + Classic + modern", "mod", "+3"),
        ("2d6 + modern + classic", "mod", "+4"),
    ],
)
def test_the_panes_show_the_first_bonus_of_the_formula(roll, heading, figure):
    assert glances("own", house(roll)) == (heading, figure, "2")


def test_a_blank_formula_has_zeros_for_its_words():
    assert blank_formula("d6 + score + level").most == 6
