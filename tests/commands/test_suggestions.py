from tablesession.commands.suggestions import suggestions


def test_suggestions_follow_the_table_and_can_be_played_as_they_stand(new_game):
    game = new_game('[combat]\narmour_class = "descending"')
    first_after = {
        "threat guard 3r": "time cleo dex vs guard",
        "time cleo dex vs guard": "wait",
        "add goblin": "fight",
        "init anna 20 boris 3 cleo 2 goblin 1": "fight",
        "fight": "attack anna goblin",
        "damage goblin 9": "end",
    }
    for line, first in first_after.items():
        game.do(line)
        assert suggestions(game.table)[0] == first
        assert not game.session.preview(first).problem


def test_a_light_is_suggested_from_a_pack_that_has_one(game):
    assert "light anna" in suggestions(game.table)
    game.do("light anna")
    assert not {"light", "light anna"} & set(suggestions(game.table))
    game.do("remove torch")
    assert not {"light", "light anna"} & set(suggestions(game.table))
    game.do("gain anna 1 torches")
    assert "light anna" in suggestions(game.table)


def test_an_attack_that_would_be_refused_is_not_suggested(game):
    game.do("add goblin", "init anna 20 boris 3 cleo 2 goblin 1", "fight")
    assert "attack anna goblin" not in suggestions(game.table)
    game.do("option armour_class descending")
    assert "attack anna goblin" in suggestions(game.table)


def test_a_prepared_monster_and_then_its_morale_are_suggested(game):
    assert suggestions(game.table)[-1].lower() == "add goblin"
    game.do("fight 2 goblin", "damage g1 9")
    assert "morale g2" in suggestions(game.table)


def test_suggestions_follow_the_go_and_still_notice_a_change(game):
    game.do("option armour_class descending", "add goblin", "init anna 20 boris 3 cleo 2 goblin 10", "fight")
    assert suggestions(game.table)[0] == "attack anna goblin"
    game.do("next")
    assert suggestions(game.table)[0] == "attack goblin anna"
    game.do("damage goblin 99")
    assert suggestions(game.table)[0] == "end"
