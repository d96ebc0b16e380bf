import pytest

SIDES = '[initiative]\nmode = "side"\n'


def goes(game, count):
    return ["+".join(game.do("next") and game["active"]) for _ in range(count)]


def test_initiative_adds_dex_and_ties_keep_the_party_first(game):
    game.do("add 2 goblin", "set boris initiative 2", "fight = 4 2 1 4")
    assert game["order"] == [["Anna"], ["Boris"], ["Cleo"], ["Goblin 1", "Goblin 2"]]
    assert "Too few" in (game.do("undo") and game.refuses("fight = 4 2 1"))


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


def test_delay_lasts_one_round(game):
    game.start_fight()
    game.do("effect anna ready until anna", "delay")
    assert game["order"] == [["Boris"], ["Cleo"], ["Anna"]]
    assert goes(game, 2) == ["Cleo", "Anna"] and game.effects("Anna") == ["ready"]
    assert goes(game, 1) == ["Anna"] and game.effects("Anna") == []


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


def test_rerolling_takes_typed_faces_before_the_clocks_own_dice(new_game):
    game = new_game("[initiative]\nreroll = true")
    game.start_fight()
    game.do("threat bell every 1d1 rounds", "round = 1 6 2")
    assert game["order"] == [["Cleo"], ["Boris"], ["Anna"]]
    game.do("init anna 9")
    assert game["active"] == ["Anna"]


def test_until_ends_as_the_go_starts_and_until_after_as_it_ends(game):
    assert "needs a fight" in game.refuses("effect anna warded until cleo")
    game.start_fight()
    game.do("effect anna first until boris", "effect anna second until after boris")
    game.do("effect anna third until after anna")
    seen = [game.do("next") and game.effects("Anna") for _ in range(4)]
    assert seen == [["second", "third"], ["third"], ["third"], []]


def test_an_effect_whose_go_never_comes_ends_with_that_round(game):
    game.start_fight()
    game.do("effect boris slow 1r", "effect boris held until cleo", "next", "remove anna", "away cleo")
    assert game.effects("Boris") == ["slow", "held"]
    assert game.do("next") and game.effects("Boris") == ["slow"]
    assert game.do("next") and game.effects("Boris") == []


def test_the_end_of_a_fight(game):
    game.do("add 2 goblin")
    game.start_fight()
    game.do("effect anna held until cleo", "effect anna slow 2r", "damage g1 5")
    assert game.do("end").offers == ["remove foes"]
    assert game.effects("Anna") == ["slow"] and "Goblin 1" not in game["creatures"]


def test_each_referees_roll_is_offered_at_its_moment(game):
    assert game.do("add 6 goblin").offers == ["surprise", "reaction", "fight"]
    assert game.do("reaction = 1 1").offers == ["fight"]
    game.do("fight")
    assert game.do("damage g1 5").offers == ["morale goblins"]
    game.do("remove g1")
    offers = [game.do(f"damage g{number} 5").offers for number in range(2, 7)]
    assert offers == [[], ["morale goblins"], [], [], ["end"]]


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


def test_a_renamed_monsters_number_is_not_used_again(game):
    game.do("add 2 goblin", "fight", "set g2 name Boss", "add goblin")
    assert "Goblin 3" in game["creatures"]
