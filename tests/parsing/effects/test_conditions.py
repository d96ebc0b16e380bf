import pytest

from tablesession.moves.effects import describe
from tablesession.parsing.effects.conditions import a_condition
from tablesession.refusal import Refusal

CONDITIONS = """
[conditions]
blessed = "+1 6 turns"
dizzy = "dis, -1 ac"
asleep = "4 turns"
petrified = "not helpless"
"""


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("effect anna Blessed", "Blessed +1 for 6 turns"),
        ("effect anna blessed +2", "blessed +2 for 6 turns"),
        ("effect anna blessed 3r +0", "blessed for 3 rounds"),
        ("effect anna blessed until cleared", "blessed +1"),
        ("anna dizzy", "dizzy -1 ac, dis"),
        ("anna is dizzy adv", "dizzy -1 ac, adv"),
    ],
)
def test_typed_words_override_the_usual_ones(new_game, line, told):
    game = new_game(CONDITIONS)
    game.do(line)
    [described] = describe(game.table, game.creature("Anna"))
    assert described.replace("1 hour", "6 turns") == told


@pytest.mark.parametrize(
    ("typed", "helpless"),
    [("asleep", True), ("Paralyzed", True), ("unconscious not helpless", False), ("petrified", False)],
)
def test_who_is_helpless(new_game, typed, helpless):
    game = new_game(CONDITIONS)
    game.do(f"effect anna {typed}")
    assert game.creature("Anna").helpless is helpless


@pytest.mark.parametrize("value", [3, "+1 sideways", "until anna", "3"])
def test_a_condition_holds_only_options(value):
    with pytest.raises(Refusal):
        a_condition(value)


def test_the_helpless_do_no_task_until_it_ends(game):
    game.do("time boris int door = 3")
    assert game.do("effect boris asleep 1t").offers == []
    assert "helpless" in game.refuses("resume door")
    assert "helpless" in game.refuses("time boris int lock")
    assert game.do("wait 1t").offers == ["resume door"]
    assert game.left == {"door": 1800}
