import pytest
from icepool import d4, d6, d20

from tests.game import play
from tests.rules.oracle import agree, verdict
from tests.rules.tables import refusal, table

BETTER = d20.highest(2)
WORSE = d20.lowest(2)


@pytest.mark.parametrize(
    ("words", "passes"),
    [
        ("dc 15 adv using modern", BETTER + 2 >= 15),
        ("with disadvantage dc 15 using modern", WORSE + 2 >= 15),
        ("adv dis dc 15 using modern", d20 + 2 >= 15),
        ("adv bonus 2 vs dc 15 using d20", BETTER + d6 + 2 >= 15),
        ("adv using under", WORSE <= 14),
        ("dis using under", BETTER <= 14),
        ("adv extremely easy using ogres", BETTER + 1 + 2 + 10 >= 20),
    ],
)
def test_the_better_or_the_worse_of_two(words, passes):
    agree(f"check a str {words}", table(14, 'aspect = "str"'), verdict(passes))


@pytest.mark.parametrize("system", ["ocho", "ladder"])
def test_advantage_needs_a_d20(system):
    assert "needs a d20" in refusal(f"check a str adv using {system}", table(14))


@pytest.mark.parametrize(
    ("system", "passes"),
    [("under", WORSE - d4 <= 14), ("modern dc 15", BETTER + d4 + 2 >= 15)],
)
def test_effects_give_dice_and_advantage(game, system, passes):
    game.do("set anna str 14")
    game.do("effect anna blessed +1d4")
    game.do("effect anna inspired adv")
    assert game.do(f"odds check anna str using {system}").odds["success"] == passes.probability(True)
    assert "no +1d4 for blessed on a d8" in game.says("check anna str using ocho")


def test_a_natural_20_is_that_of_the_kept_die():
    context = table(14, top='system = "alternity"\n[alternity]\nnatural_20_fails = true')
    assert play("check a str adv", context).odds["critical failure"] == WORSE.probability(20)
