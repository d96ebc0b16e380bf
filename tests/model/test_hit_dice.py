import pytest

from tablesession.model.hit_dice import hit_dice_of
from tablesession.model.sheet import Sheet


@pytest.mark.parametrize(
    ("dice", "whole", "thac0"),
    [
        ("1d4", 0, 19),
        ("1d8-1", 0, 19),
        ("1d6+1", 1, 19),
        ("1d8", 1, 19),
        ("1d8+1", 1, 18),
        ("2d8+1", 2, 17),
        ("8d8", 8, 12),
        ("9d8", 9, 12),
        ("10d8", 10, 11),
        ("11d8", 11, 11),
        ("22d8", 22, 5),
        ("40d8", 40, 5),
    ],
)
def test_hit_dice_and_their_thac0(dice, whole, thac0):
    found = hit_dice_of(Sheet("Beast", hd=dice))
    assert (found.whole, found.thac0) == (whole, thac0)
