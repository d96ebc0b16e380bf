import pytest

from tablesession.model.fight import Go
from tests.moves.watching import SIDES, goes, texts


@pytest.mark.parametrize("verb", ["remove", "away", "dead"])
def test_the_go_passes_on_when_its_last_member_leaves(game, verb):
    game.start_fight()
    game.do("next", "next", f"{verb} cleo")
    assert (game["round"], game["active"], game["elapsed"]) == (2, ["Anna"], 10)


def test_coming_back_grants_no_second_go(game):
    game.start_fight()
    game.do("next", "away anna", "init anna 1", "back anna", "away cleo", "back cleo")
    assert goes(game, 2) == ["Cleo", "Boris"]


def test_a_fallen_character_keeps_the_go_and_a_raised_foe_waits_its_turn(game):
    game.do("add goblin", "init goblin 12", "damage anna 12")
    game.start_fight()
    assert game["active"] == ["Anna"] and game.hp("Anna") == -3
    game.do("damage goblin 5", "next", "heal goblin 9")
    assert game.hp("Goblin") == 5 and goes(game, 3) == ["Cleo", "Anna", "Goblin"]


def test_tied_sides_share_a_go_and_newcomers_join_their_side(new_game):
    game = new_game(SIDES)
    game.do("add goblin", "fight = 3 3")
    assert game["order"] == [game["active"]] == [["Anna", "Boris", "Cleo", "Goblin"]]
    game.do("init boris 2", "add ogre hp 9")
    assert game["active"] == ["Goblin", "Ogre"] and goes(game, 1) == ["Anna+Boris+Cleo"]


def test_a_renamed_monsters_number_is_not_used_again(game):
    game.do("add 2 goblin", "fight", "set g2 name Boss", "add goblin")
    assert "Goblin 3" in game["creatures"]


def test_a_newcomer_above_the_marker_waits_and_one_below_does_not(game):
    game.start_fight()
    joins, roll, late = texts(game.do("add ogre hp 9 initiative 30"))
    assert (joins, late) == ("Ogre joins the foes", "Ogre: first go next round")
    assert roll.startswith("initiative: Ogre ")
    assert len(game.do("add wolf hp 9 initiative -9").lines) == 2
    assert game.table.fight.newcomers == (4, 5)
    assert goes(game, 4) == ["Boris", "Cleo", "Wolf", "Ogre"]
    assert game.table.fight.newcomers == ()


def test_a_newcomers_initiative_need_not_be_typed_with_its_hit_points(game):
    game.start_fight()
    game.do("add wolf hd 1 = 4")
    assert (game.hp("Wolf"), len(game["order"])) == (4, 4)


def test_a_newcomer_goes_with_its_side_unless_that_has_gone(new_game):
    game = new_game(SIDES)
    game.do("add goblin", "fight = 5 2")
    assert texts(game.do("add ally Pip hp 2")) == ["Pip joins the party"]
    game.do("add ogre hp 9")
    assert game["active"] == ["Anna", "Boris", "Cleo", "Pip"]
    assert goes(game, 1) == ["Goblin+Ogre"]
    assert "Moss: first go next round" in game.says("add ally Moss hp 2")
    assert goes(game, 1) == ["Anna+Boris+Cleo+Pip+Moss"]


def test_the_first_of_a_side_to_join_rolls_for_it(new_game):
    game = new_game(SIDES)
    game.do("fight = 5", "add goblin = 2")
    assert game.table.fight.order == (Go((1, 2, 3), 5), Go((4,), 2))


def test_whoever_joins_a_fight_with_nobody_left_takes_the_go(game):
    game.start_fight()
    game.do("away party", "add goblin")
    assert (game["round"], game["active"]) == (1, ["Goblin"])


def test_the_go_stays_while_one_of_its_members_can_take_it(game):
    game.do("add 3 goblin", "init goblins 20")
    game.start_fight()
    game.do("remove g1")
    assert (game.table.fight.active, game.table.fight.gone) == ((5, 6), (5, 6))
    game.do("damage g2 5", "away g3")
    assert game["active"] == ["Anna"]


def test_the_marker_stays_on_the_fallen_when_someone_else_leaves(game):
    game.do("add goblin", "init goblin 20")
    game.start_fight()
    game.do("damage goblin 5", "away cleo")
    assert game["active"] == ["Goblin"]


def test_the_highest_number_that_has_left_is_remembered(game):
    game.do("add 3 goblin", "add Ogre hp 9", "fight", "remove g3", "remove g1", "remove ogre", "remove cleo")
    assert game.table.fight.numbers == {"goblin": 3, "ogre": 1, "cleo": 1}
