"""Prep as the modules of the old games print it."""

import pytest

from tablesession.dice.ranges import range_as_dice
from tablesession.partyfile.merging.differences import Difference
from tablesession.partyfile.read import read_party

CRYPT = """
[[room]]
name = "1 Crypt"
description = "Dust."
notes = "A loose slab."
treasure = "25% chance of 2 gems, 1d4*10+5 gp"
"""


def test_treasure_that_may_be_there_is_offered_once_its_chance_comes_up(new_game):
    game = new_game(CRYPT)
    assert game.session.do("room 1").offers == ['chance 25% "2 gems"', "split 1d4*10+5 gp"]
    assert "gain anna 2 gems" not in game.session.do('chance 25% "2 gems" = 26').offers
    assert "gain anna 2 gems" in game.session.do('chance 25% "2 gems" = 25').offers
    assert not any("orcs" in line for line in game.session.do('chance 25% "2 orcs" = 1').offers)


def test_a_description_joins_the_notes(new_game):
    assert new_game(CRYPT).table.prep.encounters["1 Crypt"].notes == "Dust.\nA loose slab."


@pytest.mark.parametrize(
    ("span", "dice"), [("100-600", "1d6*100"), ("2000-7000", "(1d6+1)*1000"), ("10-60", "10d6")]
)
def test_a_range_in_hundreds_is_few_dice_multiplied(span, dice):
    assert range_as_dice(span) == dice


def test_a_range_may_have_commas_in_its_thousands(new_game):
    assert "Split 4,000 gp" in new_game().says("split 1,000-6,000 gp = 4")


@pytest.mark.parametrize(
    "line",
    [
        "add Mudling [AL N, MV 120' (40'), AC 7, HD 2, #AT 1, DG 1d3, SV F1, ML 8]",
        "add Mudling (MV 90', AC 7, HD 2, ML 8)",
        "add Mudling Frequency: Rare No. Encountered: 2d4 Armour Class: 7 Hit Dice: 2 Morale: 8",
        "add Mudling No. Enc.: 1d6 Armor Class: 7 Hit Dice: 2 Morale: 8",
        "add Mudling hd 2 AC: 7 ML: 8",
        "add Mudling AC: 7 HD: 2 ML: 8",
    ],
)
def test_the_name_ends_where_the_stats_begin(new_game, line):
    game = new_game()
    game.says(line)
    sheet = game.table.standing_foes[0].sheet
    assert (sheet.name, sheet.ac, sheet.hd, sheet.morale) == ("Mudling", 7, "2d8", 8)


def test_a_character_marked_as_a_retainer_is_pointed_out():
    file = read_party('[[character]]\nname = "Wat"\nhp = 4\nretainer = true\n', "party.toml")
    assert any("under a [[retainer]] heading" in notice for notice in file.notices)


def test_loyalty_is_rolled_against_its_own_score(new_game):
    game = new_game('[[retainer]]\nname = "Hob"\nhp = 4\nmorale = 5\nloyalty = 9\n')
    assert "HOLDS" in game.says("loyalty hob = 4 5")
    assert "BREAKS" in game.says("morale hob = 4 5")
    assert "no loyalty" in game.refuses("loyalty anna")


def test_an_edit_to_a_table_is_told_by_its_rows():
    rows = [{"low": 1, "high": 1, "text": "rain"}]
    assert str(Difference(("rows",), None, rows, None, rows)) == "rows none → rain"


@pytest.mark.parametrize("name", ["Ember Hound, 5 HD", "Bog Whelp, Young, 3 Hit Dice", "Marsh Wight 4 HD"])
@pytest.mark.parametrize("line", ["AC 6, HD 5, ML 9", "HD: 5, AC: 6", "MV 40', AC 6, HD 5"])
def test_a_name_may_end_in_its_hit_dice(game, name, line):
    game.do(f"add {name}: {line}")
    assert game.creature(name).sheet.ac == 6
