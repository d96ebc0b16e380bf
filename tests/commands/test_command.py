def test_the_selected_creature_stands_in_for_who_but_not_for_a_slip(new_game):
    game = new_game('[combat]\narmour_class = "descending"')
    game.do("add 2 goblin", "damage 2", "effect blessed 3r", "light", "set level 3", selected="Anna")
    assert (game.hp("Anna"), game.effects("Anna")) == (7, ["blessed"])
    assert game.do("attack g2 +1", selected="Anna").lines[0].text == "Anna attacks Goblin 2"
    slips = {
        "effect borsi dazed": "borsi",
        "effect g7 dazed": "g7",
        "attack boris nobody": "nobody",
        "damage zed 4": "zed",
    }
    for line, name in slips.items():
        assert f'Nobody is called "{name}"' in game.refuses(line, selected="Anna")
