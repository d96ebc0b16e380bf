import pytest

from tablesession.dice.notation import parse_dice
from tablesession.dice.variants import doubled, maximum, with_advantage
from tablesession.refusal import Refusal


@pytest.mark.parametrize(
    ("text", "twice", "most"),
    [("d8+3", "2d8+3", 11), ("(d6+1)/2", "(2d6+1)/2", 3), ("2d6k", "2d6kh1+2d6kh1", 6), ("d6!", "2d6!", 6)],
)
def test_doubled_and_at_their_best(text, twice, most):
    assert str(doubled(parse_dice(text))) == twice
    assert maximum(parse_dice(text)) == most


def test_advantage_changes_only_the_d20():
    assert str(with_advantage(parse_dice("d4+d20+1"))) == "d4+2d20kh1+1"


@pytest.mark.parametrize("text", ["2d6", "2d20", "2d20kh", "5-d20"])
def test_advantage_needs_one_d20(text):
    with pytest.raises(Refusal, match="need a single d20"):
        with_advantage(parse_dice(text))
