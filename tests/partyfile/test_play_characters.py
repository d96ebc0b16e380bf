"""A saved party is edited before it is first opened."""


def save_and_edit(game, old, new):
    game.do("save friday.toml")
    game.path = game.path.with_name("friday.toml")
    game.edit(old, new)


def test_a_renamed_character_keeps_their_effects_and_their_go(game):
    game.start_fight()
    game.do("effect anna cursed")
    save_and_edit(game, 'name = "Anna"', 'name = "Hanna"')
    assert game["active"] == ["Hanna"]
    assert game.effects("Hanna") == ["cursed"]
    game.do("damage hanna 3", "restart")
    assert game.hp("Hanna") == 9
    assert game["round"] == 1


def test_a_new_name_in_place_of_the_dead_is_alive(game):
    game.do("effect boris cursed", "dead boris")
    save_and_edit(game, 'name = "Boris"', 'name = "Ivan"')
    assert game.creature("Ivan").here
    assert game.effects("Ivan") == []
    assert "Boris" not in game["creatures"]
