import pytest


def test_a_creature_and_a_timer_of_one_name_can_be_told_apart(game):
    game.do("threat guard 1t", "add guard hp 5", "set guard 2t", "set guard hp 3")
    assert "remove timer guard" in game.refuses("remove guard")
    assert (game.left, game.hp("Guard")) == ({"guard": 1200}, 3)
    game.do("remove timer guard", "remove guard")
    assert not game.left and "Guard" not in game["creatures"]


def test_a_whole_name_wins_over_the_start_of_another_thing(game):
    game.do("threat ann 1t", "threat boris's uncle 1t", "remove ann", "remove boris")
    assert list(game.left) == ["boris's uncle"]
    assert list(game["creatures"]) == ["Anna", "Cleo"]


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("hide cle", "fits Cleo and the timer cleric"),
        ("hide gua", "fits guard and guardian"),
        ("remove claric", "Did you mean cleric?"),
        ("remove xyzzy", "On the track: cleric, guard and guardian."),
    ],
)
def test_a_name_that_means_no_one_thing_is_refused(game, line, told):
    game.do("threat cleric 1t", "threat guard 1t", "threat guardian 1t")
    assert told in game.refuses(line)
