def test_looking_is_no_step(game):
    game.do("note the Café is a front", "show", "odds roll d6", "help", "rulings", "save", "theme nord")
    assert "the Café is a front" in game.says("find CAFE")
    assert "note the Café" in game.says("undo")
    assert "(undone) the Café" in game.says("find cafe")
    assert "nothing to undo" in game.refuses("undo")
