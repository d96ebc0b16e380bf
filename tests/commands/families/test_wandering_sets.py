from fractions import Fraction

import pytest

from tests.moves.watching import texts

MAIN = '[wandering]\nevery = "2 turns"\ntable = ["smoke"]\n'
SETS = """
[wandering.forest]
every = "1 turn"
chance = "2 in 6"
table = "woods"
[wandering.level2]
roll = "2d6"
table = { "2" = "2 goblins", "3–11" = "a drip, 1d4 times", "12+" = "[woods]" } # deep
[tables]
woods = ["2d6 wolves", "a pedlar"]
"""


def found(game, faces):
    return texts(game.do(f"wandering now = 1 {faces}"))[0].removeprefix("WANDERING: ")


def test_a_set_is_put_in_force_and_main_returns(new_game):
    game = new_game(MAIN + SETS)
    game.do("wandering forest")
    assert found(game, "2") == "a pedlar"
    assert game.do("wandering now = 1 1").offers == ["add 2d6 wolves"]
    assert game.do("odds wait 2 turns").undisturbed == Fraction(4, 9)
    game.do("wandering level2")
    assert found(game, "2 2 3") == "a drip, 3 times"
    assert found(game, "6 6 2") == "a pedlar"
    game.do("wandering main")
    assert found(game, "") == "smoke"
    game.do("undo", "undo")
    assert game.table.wandering_set == "level2"


def test_one_check_of_another_set_leaves_the_count_alone(new_game):
    game = new_game(MAIN + SETS)
    before = game.table
    assert game.do("wandering forest now = 2 2").outcome == "yes"
    assert game.table == before


def test_named_sets_alone_check_nothing_until_one_is_named(new_game):
    game = new_game(SETS)
    assert game.fired("wait 4 turns") == []
    assert "forest or level2" in game.refuses("wandering on")
    assert "forest or level2" in game.refuses("wandering main")
    game.do("wandering forest")
    assert game.fired("wait 1 turn = 6") == [("wandering check", 3000)]


@pytest.mark.parametrize("unnamed", [MAIN, "", 'system = "ose"\n'])
@pytest.mark.parametrize(
    "lines",
    [
        ["wandering forest"],
        ["option wandering forest every 3 turns", "wandering forest"],
        ["option wandering.level2.table bats, rats"],
        ["option wandering every 3 turns"],
        ["option wandering on"],
        ["option wandering off", "wandering level2"],
        ["option wandering off", "save", "option wandering on"],
    ],
)
def test_sets_are_saved_with_their_options(new_game, unnamed, lines):
    game = new_game(party=f'{unnamed}{SETS}\n[[character]]\nname = "Hild"\nhp = 8\n')
    game.do(*lines)
    played = game.table
    assert list(played.settings.wandering_sets) == ["forest", "level2"]
    game.do("save copy.toml", "save")
    game.reopen("copy.toml")
    assert game.table == played


def test_an_edit_of_the_set_in_force_is_followed(new_game):
    game = new_game(MAIN + SETS)
    game.do("wandering forest", "option wandering forest chance 3 in 6")
    game.edit('every = "1 turn"', 'every = "3 turns"')
    assert game.do("odds wait 3 turns").undisturbed == Fraction(1, 2)
    game.edit("[wandering.forest]", "[wandering.swamp]")
    assert found(game, "") == "smoke"
    assert set(game.table.settings.wandering_sets) == {"swamp", "level2"}


def test_a_wandering_table_is_rolled_like_any_other(new_game):
    game = new_game(MAIN + SETS)
    assert game.do("roll level2 = 1 1").offers == ["add 2 goblins"]
    assert game.odds("roll on the level2 table +1", "[woods]") == Fraction(3, 36)
    assert game.do("roll on the wandering table").outcome == "smoke"


def test_sets_and_checks_are_named_as_one_says_them(new_game):
    game = new_game(MAIN + SETS)
    game.do("wandering level 2")
    assert game.do("roll for wandering monsters = 1 1 1").offers == ["add 2 goblins"]


def test_a_table_in_a_row_is_no_part_of_the_monsters_name(new_game):
    game = new_game('[wandering]\ntable = ["2d6 wolves with [loot]"]\n[tables]\nloot = ["a bone"]')
    assert game.do("wandering now = 1").offers == ["add 2d6 wolves"]
