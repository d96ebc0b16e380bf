import pytest

from tablesession.dice.notation import parse_dice
from tablesession.model.sheet import Sheet
from tablesession.moves import roster
from tablesession.refusal import Refusal
from tests.moves.watching import play_on, texts


def test_monsters_are_numbered_and_made_up_ones_are_remembered(game):
    game.do(
        "add ogre hp 19 ac 5",
        "fight",
        "add ogre",
        "remove o2",
        "add 2 ogres",
        "add 2 dire wolves hd 2 = 1 1 2 3",
    )
    assert list(game["creatures"])[3:] == ["Ogre", "Ogre 3", "Ogre 4", "Dire Wolf 1", "Dire Wolf 2"]
    assert (game.hp("Ogre 4"), game.hp("Dire Wolf 2")) == (19, 5)


def test_the_count_is_rolled_before_hit_points_which_are_at_least_one(game):
    game.do("add 1d4 imp hp 1d4-2 = 2 1 4")
    assert (game.hp("Imp 1"), game.hp("Imp 2")) == (1, 2)
    assert "1,000" in game.refuses("add 999 goblin")


def test_a_removed_character_comes_back_from_the_party_file(game):
    game.do("remove cleo", "add cleo")
    assert game.creature("Cleo").role == "character" and game.hp("Cleo") == 5


def test_only_several_foes_make_a_group(game):
    game.do("add goblin", "add 2 wolf hp 3", "add ally 2 porter hp 3")
    assert [(creature.id, creature.group) for creature in game.table.creatures] == [
        *[(1, None), (2, None), (3, None), (4, None)],
        *[(5, 5), (6, 5), (7, None), (8, None)],
    ]
    assert game.table.last_id == 8


def test_the_table_holds_exactly_a_thousand(game):
    game.do("remove cleo", "add 998 goblin")
    assert "1,000" in game.refuses("add goblin")
    assert "1,000" in game.refuses("add cleo")


def test_a_muster_tells_its_rolls(game):
    joins, count, hit_points = texts(game.do("add 1d4 imp hp 1d4 = 2 1 4"))
    assert joins.endswith(" join the foes")
    assert count.startswith("how many: ")
    assert hit_points == "hp 1d4: 1 4 (typed)"
    assert "(typed)" not in texts(game.do("add 1d4 bat hp 1d4 = 2"))[-1]
    assert texts(game.do("add wolf hp 3 hd 2")) == ["Wolf joins the foes"]


def test_at_least_one_comes(game):
    game.do("add 1d4-2 goblin = 1")
    assert list(game["creatures"])[3:] == ["Goblin"]


def test_a_stat_that_is_no_number_is_pointed_out(game):
    sheet = Sheet("Wisp", extra={"ac note": "special", "colour": "blue"})
    play = play_on(game)
    roster.muster(play, roster.Recruits(parse_dice("1"), sheet, "foe", known=False, kept=["ac note"]))
    assert texts(play) == ["Wisp joins the foes", "kept as text: ac special"]


def test_a_character_keeps_the_wounds_that_the_file_gives(new_game):
    assert new_game('[Dara]\nhp = "2/7"').creature("Dara").sheet.health == "2/7"


def test_a_newcomer_never_takes_a_name_that_is_in_use(game):
    game.do("add 3 goblin", "remove g1", "add goblin", "set boris name Wolf", "add 2 wolf hp 3")
    assert list(game["creatures"])[3:] == ["Goblin 2", "Goblin 3", "Goblin 4", "Wolf 2", "Wolf 3"]


def test_a_kind_whose_name_ends_in_a_number_is_numbered_after_its_first(game):
    play = play_on(game)
    recruits = roster.Recruits(parse_dice("1"), Sheet("Unit 7"), "foe", known=False)
    assert [roster.muster(play, recruits)[0].name for _ in range(2)] == ["Unit 7", "Unit 7 2"]


def test_too_many_are_refused_before_their_hit_points_are_rolled(game):
    play = play_on(game)
    with pytest.raises(Refusal, match="at most 1,000"):
        roster.muster(play, roster.Recruits(parse_dice("998"), Sheet("Rat", hd="1d4"), "foe", known=False))
    assert play.roller.rolls == []
