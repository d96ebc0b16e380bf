def test_a_light_comes_out_of_the_bearers_pack(game):
    assert "Anna lights torch" in game.says("light anna")
    assert game.creature("Anna").sheet.tallies["torches"] == 0
    assert "`gain anna 1 torches`" in game.refuses("light anna")


def test_a_light_is_free_only_where_no_sheet_counts_it(game):
    assert game.session.preview("light").reading == "Anna lights torch: 6 turns (torches left: 0)"
    assert "from nobody's pack" in game.says("light lantern")


def test_a_light_is_said_in_any_order_with_small_words(game):
    for line in ["light torch anna", "light anna a torch", "light a torch for anna", "light anna's torch"]:
        assert "Anna lights torch" in game.says(line)
        game.do("undo")
    assert "nobody's pack" in game.says("light a lantern")
    assert game.session.do("light anna lantren").offers == ["light anna lantern"]


def test_a_doused_lantern_is_lit_again_with_the_oil_that_it_had(game):
    game.do("gain anna 3 oil", "light anna lantern", "wait 1t", "douse lantern", "light lantern", "wait 1t")
    assert game.left == {"lantern": 4 * 3600 - 1200}
    assert game.creature("Anna").sheet.counters["oil"] == 2
    game.do("douse lantern", "light boris lantern")
    assert game.left["lantern 2"] == 4 * 3600
