import pytest

from tablesession.model.fight import Go
from tests.moves.watching import REROLL, SIDES, goes, texts, told


def test_initiative_adds_dex_and_ties_keep_the_party_first(game):
    game.do("add 2 goblin", "set boris initiative 2", "fight = 4 2 1 4")
    assert game["order"] == [["Anna"], ["Boris"], ["Cleo"], ["Goblin 1", "Goblin 2"]]
    assert "Too few" in (game.do("undo") and game.refuses("fight = 4 2 1"))


def test_delay_lasts_one_round(game):
    game.start_fight()
    game.do("effect anna ready until anna", "delay")
    assert game["order"] == [["Boris"], ["Cleo"], ["Anna"]]
    assert goes(game, 2) == ["Cleo", "Anna"] and game.effects("Anna") == ["ready"]
    assert goes(game, 1) == ["Anna"] and game.effects("Anna") == []


def test_rerolling_takes_typed_faces_before_the_clocks_own_dice(new_game):
    game = new_game("[initiative]\nreroll = true")
    game.start_fight()
    game.do("threat bell every 1d1 rounds", "round = 1 6 2")
    assert game["order"] == [["Cleo"], ["Boris"], ["Anna"]]
    game.do("init anna 9")
    assert game["active"] == ["Anna"]


def test_the_end_of_a_fight(game):
    game.do("add 2 goblin")
    game.start_fight()
    game.do("effect anna held until cleo", "effect anna slow 2r", "damage g1 5")
    assert game.do("end").offers == ["remove foes"]
    assert game.effects("Anna") == ["slow"] and "Goblin 1" not in game["creatures"]


def test_the_party_wins_a_tie_even_if_it_joined_later(game):
    game.do("add goblin", "add ally Pip hp 2", "init goblin 20 pip 20")
    game.start_fight()
    assert game["order"][:2] == [["Pip"], ["Goblin"]]
    game.do("add ally Moss hp 2", "init moss 20")
    assert game["order"][:3] == [["Pip"], ["Moss"], ["Goblin"]]


def test_a_fight_tells_its_rolls_its_rounds_and_its_goes(game):
    game.do("init anna 15 boris 10")
    heading, roll, go, warning = told(game.do("fight = 1"))
    assert "no foes" in warning[0]
    assert (heading, go) == (("Fight! Round 1", "heading"), ("Anna to go", "go"))
    assert roll[0].startswith("Cleo ")
    assert game.table.fight.rolled == (3,)
    assert game.creature("Anna").init is None
    assert told(game.do("round")) == [("Round 2", "heading"), ("Anna to go", "go")]
    assert texts(game.do("delay")) == ["Anna: delayed to the end of the round", "Boris to go"]
    assert told(game.do("end")) == [("The fight ends in round 2", "heading")]
    assert game["elapsed"] == 20


def test_sides_roll_without_a_bonus_and_go_by_their_names(new_game):
    game = new_game(SIDES)
    game.do("set anna initiative 3", "add 2 goblin", "damage g1 5")
    assert texts(game.do("fight = 2 2"))[-1] == "Party and foes to go"
    assert [go.init for go in game.table.fight.order] == [2, 2]


def test_a_called_initiative_total_may_be_beyond_the_dice(game):
    game.do("init boris 1 cleo 2", "fight total 30")
    assert game.table.fight.order[0] == Go((1,), 30)


def test_the_absent_and_the_beaten_get_no_place(game):
    game.do("add goblin", "damage goblin 5", "add 2 wolf hp 3", "away w1", "away party", "fight")
    assert [go.members for go in game.table.fight.order] == [(6,)]
    game.do("away w2")
    assert "Nobody is left to go" in game.refuses("next")
    assert game["round"] == 1
    game.do("end")
    assert "Nobody is here to fight" in game.refuses("fight")


def test_those_who_delay_go_in_the_order_that_they_did(game):
    game.start_fight()
    game.do("delay", "delay", "next", "delay")
    assert game["order"] == [["Cleo"], ["Boris"], ["Anna"]]
    assert game["active"] == ["Boris"]


def test_a_reroll_goes_party_first_and_passes_over_the_beaten(new_game):
    game = new_game(REROLL)
    game.do("add goblin", "add wolf hp 3", "add ally Pip hp 2", "init goblin 20 wolf 19 pip 1")
    game.start_fight()
    reply = game.do("damage wolf 3", "round = 1 6 2 3 6")
    assert [text.split()[0] for text in texts(reply)[1].split(" · ")] == [
        "Anna",
        "Boris",
        "Cleo",
        "Pip",
        "Goblin",
    ]
    assert game["order"] == [["Wolf"], ["Goblin"], ["Cleo"], ["Boris"], ["Pip"], ["Anna"]]
    assert game.table.fight.rolled == (1, 2, 3, 4, 6)


@pytest.mark.parametrize("bearer_stays", [True, False])
def test_a_withdrawn_go_gives_back_what_it_ended(new_game, bearer_stays):
    game = new_game(REROLL)
    game.start_fight()
    game.do("effect cleo stunned 1r", "effect cleo prone", "round = 6 1 1")
    if not bearer_stays:
        game.do("remove cleo")
    given_back = ["Cleo: stunned holds after all"] if bearer_stays else []
    assert texts(game.do("init boris 17"))[1:] == [*given_back, "Boris to go"]


@pytest.mark.parametrize("line", ["round", "end"])
def test_a_round_passes_whole_whatever_arrives_in_it(game, line):
    game.start_fight()
    game.do("threat bell 4s")
    assert game.fired(line) == [("bell", 4)]
    assert game["elapsed"] == 10


def test_round_ends_what_each_skipped_go_would_have_ended(game):
    game.do("add orc hp 5", "add rat hp 2", "init anna 20", "init orc -5", "init rat -6", "fight")
    game.do(
        "effect cleo dazed until orc", "effect cleo slowed until after rat", "effect cleo hidden 5r", "round"
    )
    cleo = next(creature for creature in game.table.creatures if creature.name == "Cleo")
    assert [effect.name for effect in cleo.effects] == ["hidden"]
    assert game.table.fight.round == 2
