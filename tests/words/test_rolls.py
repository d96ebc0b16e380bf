from fractions import Fraction
from random import Random

import pytest

from tablesession.dice.notation import parse_dice
from tablesession.dice.roller import Roller
from tablesession.words.rolls import percent, spread, working
from tests.game import PARTY, play, unsaved


def test_the_log_shows_what_was_kept_and_that_it_was_typed(game):
    assert "4d6 1 [4] [5] [6] + 1 = 16 (typed)" in game.says("roll 4d6kh3+1 = 1 4 5 6")
    assert "typed" not in game.says("roll 4d6kh3+1 =")


def test_a_percentage_never_rounds_to_certainty():
    chances = [Fraction(0), Fraction(1, 1000), Fraction(1, 8), Fraction(999, 1000), Fraction(1)]
    assert list(map(percent, chances)) == ["0%", "<1%", "13%", ">99%", "100%"]


@pytest.mark.parametrize(
    ("dice", "faces", "text"),
    [
        ("d6", [3], "d6 [3]"),
        ("-d6", [3], "-d6 [3] = -3"),
        ("2d6", [3, 4], "2d6 [3 4] = 7"),
        ("2d6kl1", [3, 4], "2d6 [3] 4"),
        ("25d6", [2] * 25, "25d6 [50 in all] = 50"),
    ],
)
def test_the_working_adds_up_only_where_there_is_a_sum(dice, faces, text):
    roll = Roller(Random(0), faces).roll(parse_dice(dice))
    assert working(roll) == f"{text} (typed)"


def test_a_few_values_are_listed_and_many_are_summed_up():
    context = unsaved(PARTY)
    assert spread(play("roll d8", context).odds).startswith("1: 13%  2: 13%  ")
    assert spread(play("roll d9", context).odds) == "1 to 9, mean 5, 11% each"
    assert spread(play("roll 2d6", context).odds) == "2 to 12, mean 7, likeliest 7: 17%"
