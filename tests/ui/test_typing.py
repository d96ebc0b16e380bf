"""The selection, and text that is not plain English."""

import pytest

from tablesession.commands.keys import BY_PRESS, EDITING_BY_PRESS
from tablesession.words.text import fold


def test_no_press_has_two_meanings():
    assert not BY_PRESS.keys() & EDITING_BY_PRESS.keys()


def test_the_selection_leaves_the_fallen(game, desk):
    game.do("add 4 rat hp 2", "init rats 99", "fight", "damage r1,r3 5")
    desk = desk(game)
    assert desk.router.selected == game.creature("Rat 2").id
    desk.type("<right>")
    assert desk.router.selected == game.creature("Rat 4").id
    desk.type("d 5\n")
    assert desk.router.selected == game.creature("Rat 2").id
    desk.type("<ctrl+z>")
    assert desk.router.selected == game.creature("Rat 4").id


def test_wide_and_no_break_spaces_are_spaces_and_joiners_are_kept(game, desk):
    desk = desk(game)
    desk.type("add\u00a0می\u200cر\u200dا\u3000hp\u202f4\n")
    assert game.hp("می\u200cر\u200dا") == 4


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [("Йон", "Ион", False), ("И\u0306он", "йон", True), ("Zoë", "zoe", True), ("Пётр", "петр", True)],
)
def test_a_letter_of_its_own_is_not_an_accent(one, other, same):
    assert (fold(one) == fold(other)) == same
