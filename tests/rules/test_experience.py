import pytest

from tablesession.model.customs import Customs
from tablesession.model.sheet import Sheet
from tablesession.rules.experience import experience_for


@pytest.mark.parametrize(
    ("line", "worth"),
    [
        ("XP 135+4/hp", 215),
        ("X.P. 1,300 + 12 per hp", 1540),
        ("LEVEL/X.P. VALUE: VI/525 + 8/hp", 685),
        ("XP 1 250", 1250),
        ("XP 65/120", 65),
        ("ML 7", 0),
    ],
)
def test_what_a_printed_foe_is_worth(game, line, worth):
    game.do(f"add Newt: hp 20; {line}")
    assert experience_for(game.creature("Newt").sheet, Customs()) == worth


def test_the_form_is_good_under_its_own_key():
    assert experience_for(Sheet("Newt", max_hp=6, extra={"xp": "10 + 1/hp"}), Customs()) == 16
