import pytest


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("damage goblin 2", "how much"),
        ("damage anna -3", "minus"),
    ],
)
def test_an_amount_is_needed_and_has_no_minus(crowd, line, told):
    assert told in crowd.refuses(line)


def test_several_share_one_roll_and_healing_stops_at_the_maximum(game):
    reply = game.do("damage anna,cleo 1d6 = 5")
    assert [line.text for line in reply.lines[:2]] == ["Anna takes 5: 4/9", "Cleo takes 5: 0/5, DOWN"]
    assert game.do("heal cleo 20").lines[0].text == "Cleo heals 20: 5/5, up again"


def test_a_roll_below_zero_does_not_heal(game):
    game.do("damage anna 3")
    assert game.do("damage anna 1d4-3 = 1").value == 0
    assert game.hp("Anna") == 6
