import pytest


@pytest.mark.parametrize(
    ("stats", "expected"),
    [
        ("AC 7, HD 1/2, ML 8 = 4", {"ac": 7, "max_hp": 4, "morale": 8, "hd": "1d4"}),
        (
            "AC 6 [13], HD 3+1* (14hp), THAC0 16 [+3], D 2-8",
            {"ac": 6, "max_hp": 14, "thac0": 16, "damage": "2d4"},
        ),
        ("Armor Class 15 (hide, shield); Hit Points 11 (2d8 + 2); STR 16 (+3).", {"ac": 15, "max_hp": 11}),
        ("hp 3, MV 90' (30'), #AT 1, XP 1,250", {"extra": {"MV": "90' (30')", "#AT": "1", "XP": "1,250"}}),
        ("hp 3, Damage by weapon, Saves F1", {"extra": {"Damage note": "by weapon", "Saves note": "F1"}}),
    ],
)
def test_stat_lines_as_books_print_them(game, stats, expected):
    game.do(f"add cave newt: {stats}")
    assert {key: getattr(game.creature("Cave Newt").sheet, key) for key in expected} == expected


def test_stats_may_have_spaces_in_their_dice_and_keys(game):
    game.do("add 1d2 + 1 men-at-arms hit dice 1 + 2 damage 1d6 +1 = 1 3 4")
    assert (game.hp("Men-at-arms 2"), game.creature("Men-at-arms 1").sheet.damage) == (6, "1d6 +1")
