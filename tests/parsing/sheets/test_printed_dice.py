import pytest

from tablesession.parsing.sheets.printed_dice import damage_dice, hit_dice
from tablesession.refusal import Refusal


@pytest.mark.parametrize(
    ("text", "dice"),
    [("2-7 (axe)", "1d6+1"), ("(1d8+4)*2", "(1d8+4)*2"), ("1d6/2", "1d6/2")],
)
def test_damage_keeps_its_arithmetic_and_loses_its_asides(text, dice):
    assert damage_dice(text) == dice


@pytest.mark.parametrize("text", ["1d4/1d4/1d8", "1-3/1-3", "1/2", "2 x 1d6"])
def test_several_attacks_are_not_arithmetic(text):
    with pytest.raises(Refusal, match="several attacks"):
        damage_dice(text)


def test_a_fraction_of_a_hit_die_is_not_a_division():
    with pytest.raises(Refusal, match="only 1/2"):
        hit_dice("1/4")
