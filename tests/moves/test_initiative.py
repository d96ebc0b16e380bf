import pytest

from tablesession.model.fight import Go
from tests.moves.watching import SIDES, goes


def test_called_numbers_move_the_marker_only_during_the_first_go(game):
    game.do("fight = 6 1 1", "init boris 9")
    assert game["active"] == ["Boris"]
    game.do("next", "init cleo 12")
    assert game["active"] == ["Anna"] and goes(game, 2) == ["Cleo", "Cleo"]


def test_a_newcomers_init_counts_as_joining_there(game):
    game.start_fight()
    game.do("next", "add ogre hp 9 initiative 30", "init ogre 7")
    assert goes(game, 3) == ["Ogre", "Cleo", "Anna"]


def test_move_neither_gives_nor_takes_a_go(game):
    game.start_fight()
    game.do("next", "move cleo before anna", "move anna after boris")
    assert goes(game, 4) == ["Cleo", "Cleo", "Boris", "Anna"] and game["round"] == 2


def test_the_order_in_which_players_call_their_numbers_ends_no_effect_early(new_game):
    game = new_game("[initiative]\nreroll = true")
    game.start_fight()
    game.do("next", "effect cleo stunned 1r", "round = 6 1 1", "init boris 17", "init cleo 2")
    assert game.effects("Cleo") == []
    game.do("init anna 18")
    assert game.effects("Cleo") == ["stunned"]
    assert goes(game, 1) == ["Boris"] and game.effects("Cleo") == []


def test_a_move_upsets_no_later_tie_and_beside_a_delay_lasts_one_round(game):
    game.do("add goblin", "init goblin 1")
    game.start_fight()
    game.do("move goblin before anna", "add ally Pip hp 2 initiative 9 = 6", "delay", "move boris after anna")
    assert game["order"] == [["Goblin"], ["Pip"], ["Cleo"], ["Anna"], ["Boris"]]
    game.do("round")
    assert game["order"] == [["Goblin"], ["Anna"], ["Pip"], ["Boris"], ["Cleo"]]


@pytest.mark.parametrize(
    ("where", "members"),
    [("before", [(1,), (4,), (5,), (2,), (3,)]), ("after", [(4,), (5,), (2,), (1,), (3,)])],
)
def test_a_move_beside_several_goes_is_before_the_first_or_after_the_last(game, where, members):
    game.do("add goblin", "add ogre hp 9", "init goblin 14 ogre 12")
    game.start_fight()
    game.do(f"move anna {where} goblin,ogre,boris")
    assert [go.members for go in game.table.fight.order] == members
    assert Go((1,), 14 if where == "before" else 10) in game.table.fight.order


@pytest.mark.parametrize(
    ("line", "order"),
    [
        ("move goblin before anna", (Go((4,), 6), Go((1, 2, 3), 5))),
        ("move anna after goblin", (Go((4,), 2), Go((1, 2, 3), 1))),
    ],
)
def test_a_side_moves_whole_and_does_not_tie_with_its_neighbour(new_game, line, order):
    game = new_game(SIDES)
    game.do("add goblin", "init boris 5 goblin 2")
    assert [creature.init for creature in game.table.creatures] == [5, 5, 5, 2]
    game.do("fight", line)
    assert game.table.fight.order == order
    assert "no other go" in game.refuses("move anna before boris")


@pytest.mark.parametrize(
    ("line", "order"),
    [
        ("move cleo before anna", ["Cleo", "Anna", "Boris"]),
        ("move cleo after anna", ["Anna", "Cleo", "Boris"]),
        ("move cleo before boris", ["Anna", "Cleo", "Boris"]),
        ("move cleo after boris", ["Anna", "Boris", "Cleo"]),
    ],
)
def test_a_move_among_the_delayed_takes_a_place_of_its_own(game, line, order):
    game.start_fight()
    game.do("delay", "delay", line)
    assert game["order"] == [[name] for name in order]
    assert sorted(go.delayed for go in game.table.fight.order) == [1, 2, 3]


def test_a_newcomer_moved_below_the_marker_goes_this_round(game):
    game.start_fight()
    game.do("add ogre hp 9 initiative 30", "move ogre after anna")
    assert goes(game, 2) == ["Ogre", "Boris"]


def test_any_of_several_called_numbers_can_withdraw_the_first_go(game):
    game.do("init cleo 1", "fight = 6 1", "init boris 9 cleo 2")
    assert game["active"] == ["Boris"]


def test_a_move_leaves_everyone_delayed_who_was(game):
    game.start_fight()
    game.do("delay", "delay", "delay", "move cleo before anna")
    assert [go.delayed for go in game.table.fight.order] == [2, 3, 1]
