def test_a_light_comes_out_of_the_bearers_pack(game):
    assert "Anna lights torch" in game.says("light anna")
    assert game.creature("Anna").sheet.tallies["torches"] == 0
    assert "`gain anna 1 torches`" in game.refuses("light anna")


def test_a_light_with_no_bearer_uses_nothing_up(game):
    assert game.session.preview("light").reading.endswith("name its bearer: Anna")
    assert "from nobody's pack" in game.says("light")
    assert game.creature("Anna").sheet.tallies["torches"] == 1
