import pytest

from tablesession.commands.preview import preview
from tests.game import PARTY, unsaved


@pytest.mark.parametrize(
    ("line", "logged"),
    [
        ("roll (1d8 + 4) x 2 = 3", "Roll (d8 [3] + 4)*2 = 14 (typed)"),
        ("roll 3d6/2 fireball = 1 2 4", "Roll 3d6 [1 2 4]/2 = 3 (typed): fireball"),
        ("roll d66 = 35", "Roll d66 [3 5] = 35"),
        ("roll 4dF = - 0 ++", "Roll 4dF [- 0 + +] = 1"),
        ("roll 2dF+d6 = -1 1 5", "Roll 2dF [- +] + d6 [5] = 5"),
        ("roll 1d6! = 6 6 2", "Roll d6! [6! 6! 2] = 14"),
        ("roll d20+5 stealth with advantage = 7 16", "Roll 2d20 7 [16] + 5 = 21 (typed): stealth"),
        ("roll +5 dis = 7 16", "Roll 2d20 [7] 16 + 5 = 12"),
        ("roll a d6 for luck = 2", "Roll d6 [2] (typed): luck"),
        ("roll 1d6: pit trap = 2", "Roll d6 [2] (typed): pit trap"),
        ("roll 2d6 kobolds = 1 2", "Roll 2d6 [1 2] = 3 (typed): kobolds"),
        ("roll 2d6 two times = 1 2 3 4", "2. 2d6 [3 4] = 7"),
        ("stats d6 = 1 2 3 4 5 6", "Int d6 [4]"),
        ("stats = " + "1 " * 15 + "4 5 6", "Cha 3d6 [4 5 6] = 15"),
        ("roll 2 in 6 = 2", "YES"),
        ("chance 1 in 6 lost = 2", "Chance, 1 in 6: lost"),
        ("chance of rain 30% = 2", "Chance, 30 in 100: rain"),
        ("chance one in eight = 2", "Chance, 1 in 8"),
        ("reaction roll with a +1 bonus = 3 4", "+ 1 = 8"),
        ("reaction to anna = 3 4", "Reaction to Anna"),
        ("surprise check = 1 6", "the foes have the drop"),
    ],
)
def test_the_log_shows_the_working(game, line, logged):
    assert logged in game.says(line)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("roll 1d6 7", '"7"'),
        ("roll d20 + str", '"str"'),
        ("roll 5d6 drop lowest two", '"two"'),
        ("roll 3d6 = 3 + 4", "Only a Fate die"),
        ("roll dF = 2", "A Fate die has no 2"),
        ("roll d66 = 37", "no 7"),
        ("roll d6! = 6", "Too few faces"),
        ("roll d6 101 times", "1 to 100 times"),
        ("roll 20d6 60 times", "1,200 dice"),
        ("chance 1 in 6 +1", '"+1"'),
        ("chance 3", "whole chance"),
    ],
)
def test_refusals(game, line, cause):
    assert cause in game.refuses(line)


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("roll 3d6 times 6", ["roll 3d6 x 6", "roll 3d6 6 times"]),
        ("roll 2d6 and 1d4", ["roll 2d6 + 1d4"]),
        ("stats anna", ["show anna", "stats"]),
    ],
)
def test_offers(line, offers):
    assert list(preview(line, unsaved(PARTY)).offers) == offers


def test_morale_passes_over_small_words(game):
    game.do("add 2 goblin: hp 3, morale 7")
    assert game.do("morale check for the goblins at -1 = 3 4").outcome == "breaks"
