import pytest

from tests.newer_keys import DEFENCE, reserve


@pytest.mark.parametrize(
    ("stats", "expected"),
    [
        ("AC 7, HD 1/2, ML 8 = 4", {"ac": 7, "max_hp": 4, "morale": 8, "hd": "1d4"}),
        (
            "AC 6 [13], HD 3+1* (14hp), THAC0 16 [+3], D 2-8",
            {"ac": 6, "max_hp": 14, "thac0": 16, "damage": "2d4"},
        ),
        ("Armor Class 15 (hide, shield); Hit Points 11 (2d8 + 2); STR 16 (+3).", {"ac": 15, "max_hp": 11}),
        ("hp 3, MV 90' (30'), #AT 1, XP 1,250", {"extra": {"MV": "90' (30')", "XP": 1250}}),
        ("hp 3, Damage by weapon, Saves F1", {"extra": {"Damage note": "by weapon"}}),
    ],
)
def test_stat_lines_as_books_print_them(game, stats, expected):
    game.do(f"add cave newt: {stats}")
    assert {key: getattr(game.creature("Cave Newt").sheet, key) for key in expected} == expected


def test_stats_may_have_spaces_in_their_dice_and_keys(game):
    game.do("add 1d2 + 1 men-at-arms hit dice 1 + 2 damage 1d6 +1 = 1 3 4")
    assert (game.hp("Men-at-arms 2"), game.creature("Men-at-arms 1").sheet.damage) == (6, "1d6 +1")


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["add goblin ac 2"], {"ac": 2, "max_hp": 5, "morale": 7}),
        (["add goblin hd 2 = 3 4"], {"hd": "2d8", "max_hp": 7}),
        (["add goblin hp 1d4 = 3"], {"hd": "1d4", "max_hp": 3}),
        (["add orc hd 1 = 2", "add orc hp 6"], {"hd": None, "max_hp": 6}),
        (["add orc hd 1 = 2", "add orc = 7"], {"hp": 7, "max_hp": 7}),
        (["add orc hp 6", "damage orc 2", "add an orc"], {"hp": 6, "max_hp": 6}),
        (["add orc hp 6 thac0 12", "add orc to_hit 1"], {"thac0": None, "to_hit": 1}),
        (["add orc hp 6 MV 9", "add orc mv 12"], {"extra": {"mv": "12"}}),
        (["add orc: HD 2 (9hp), hp 4"], {"hd": "2d8", "max_hp": 4}),
    ],
)
def test_stats_replace_those_of_the_kind(game, lines, expected):
    game.do(*lines)
    sheet = game.table.creatures[-1].sheet
    assert {key: getattr(sheet, key) for key in expected} == expected


def test_ascending_armour_takes_the_number_in_brackets(new_game):
    game = new_game('[combat]\narmour_class = "ascending"')
    game.do("add orc: AC 6 [13], hp 4")
    assert game.creature("Orc").sheet.ac == 13


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("0 goblin", "Add from 1 to"),
        ("orc hp 4 hit_points 5", "given twice"),
        ("orc hp 4 ac", "Give a value for ac"),
        ("orc hp 4, 7", "has no key before it"),
        ("orc ac tough hp 4", 'Orc, ac: found "tough"'),
        (": hp 4", "name before the colon"),
    ],
)
def test_a_refusal_names_its_cause(game, words, reason):
    assert reason in game.refuses(f"add {words}")


def test_a_newer_key_is_strict_at_the_prompt_but_not_in_an_encounter(new_game, monkeypatch):
    reserve(monkeypatch, DEFENCE)
    game = new_game('[[encounter]]\nname = "Gate"\nmonsters = ["orc hp 4 defence high"]')
    assert "whole number" in game.refuses("add troll hp 9 defence high")
    game.do("add troll hp 9 defence 2", "fight gate")
    assert game.creature("Troll").sheet.dv == 2
    assert game.creature("Orc").sheet.extra == {"defence": "high"}
