from fractions import Fraction

import pytest
from icepool import d4, d20

from tablesession.model.sheet import Sheet
from tablesession.rules.saves import saves_of


def zed(new_game, sheet, top=""):
    return new_game(party=f'{top}\n[[character]]\nname = "Zed"\nhp = 20\ndex = 16\n{sheet}\n')


@pytest.mark.parametrize(
    ("keys", "numbers"),
    [
        ({"save_as": "F3"}, [12, 13, 14, 15, 16]),
        ({"save_as": "F4", "hd": "1d8"}, [10, 11, 12, 13, 14]),
        ({"save_as": "C30"}, [3, 5, 7, 8, 7]),
        ({"save_as": "NH"}, [14, 15, 16, 17, 18]),
        ({"save_as": "F1", "saves": {"breath": 5}}, [12, 13, 14, 5, 16]),
        ({"hd": "3d8+1"}, [12, 13, 14, 15, 16]),
        ({"hd": "7d8"}, [8, 9, 10, 10, 12]),
        ({"hd": "1d4"}, [14, 15, 16, 17, 18]),
        ({"hd": "7d8", "saves": {"fort": "+2"}}, [2]),
        ({}, []),
    ],
)
def test_saves_come_from_the_sheet_then_its_class_then_its_hit_dice(keys, numbers):
    assert list(saves_of(Sheet("Zed", **keys)).values()) == numbers


@pytest.mark.parametrize(
    ("sheet", "words", "passes"),
    [
        ('save_as = "F1"', "vs poison", d20 >= 12),
        ('save_as = "F1"', "petrification +2", d20 + 2 >= 14),
        ('save_as = "F1"', "against dragon breath", d20 >= 15),
        ('save_as = "F1"', "magic", d20 >= 16),
        ('save_as = "F1"', "magic wands", d20 >= 13),
        ('save_as = "F1"', "staves adv", d20.highest(2) >= 16),
        ('save_as = "F1"', "para dis", d20.lowest(2) >= 14),
        ("saves = { death = 9, poison = 12 }", "poison", d20 >= 12),
        ("saves = { death_poison = 9 }", "poison", d20 >= 9),
        ("saves = 13", "breath", d20 >= 13),
        ('saves = "Fort +2, Will -1"', "fortitude dc 15", d20 + 2 >= 15),
        ('saves = "Fort +2, Will -1"', "will dc15", d20 - 1 >= 15),
        ("saves = { poison = 4 }", "poison dc 12", d20 + 4 >= 12),
    ],
)
def test_every_wording_has_the_same_odds(new_game, sheet, words, passes):
    game = zed(new_game, sheet)
    for start in ("save zed", "check zed", "zed saves"):
        assert game.odds(f"{start} {words}", "success") == passes.probability(True)


def test_effects_count(new_game):
    game = zed(new_game, "saves = 13")
    game.do("effect zed blessed +1d4", "effect zed lucky adv")
    assert game.odds("save zed fear", "success") == (d20.highest(2) + d4 >= 13).probability(True)


@pytest.mark.parametrize("save", ["fort", "will", "dex"])
def test_a_bonus_needs_a_dc_even_after_saving_and_opening(new_game, save):
    game = zed(new_game, 'saves = "Fort +2, Will 1, Dex 7"')
    game.do("gain zed 1 fort", "save copy.toml")
    game.reopen("copy.toml")
    assert "dc 15" in game.refuses(f"save zed {save}")


def test_an_ability_is_a_save_only_when_it_is_called_one(new_game):
    game = zed(new_game, "con = 14\nsaves = { dex = 7 }", 'system = "modern"')
    assert game.odds("save zed dex dc 15", "success") == Fraction(13, 20)
    assert game.odds("zed saves dex dc 15", "success") == Fraction(13, 20)
    assert game.odds("check zed dex dc 15", "success") == Fraction(9, 20)
    assert game.odds("save zed con dc 15", "success") == Fraction(8, 20)


def test_with_no_dc_in_the_game_a_save_on_an_ability_is_its_check(new_game):
    assert zed(new_game, "", 'system = "under"').odds("save zed dex", "success") == Fraction(16, 20)


def test_the_saves_of_hit_dice_are_never_taken_for_bonuses(new_game):
    assert "no bonus" in zed(new_game, 'save_as = "F1"').refuses("save zed poison dc 12")


@pytest.mark.parametrize("command", ["save", "check"])
def test_those_who_lack_the_save_are_named_and_the_rest_roll(new_game, command):
    game = zed(new_game, "")
    game.do("add 2 orc hp 5 hd 1")
    assert "so no roll: Zed" in game.says(f"{command} zed,orcs poison = 12 11")
    game.do("damage failed 1")
    assert [game.hp(name) for name in ("Zed", "Orc 1", "Orc 2")] == [20, 5, 4]


def test_a_roll_of_several_says_who_passed(new_game):
    game = zed(new_game, "")
    game.do("add 3 orc hp 5 hd 1")
    told = game.says("damage orcs 6 save spells = 16 2 3").lower()
    assert "orc 1 takes 3; orcs 2-3 take 6: orcs 2-3 down; orc 1 at 2/5" in told
    assert [creature.name for creature in game.table.among(game.table.passed)] == ["Orc 1"]
