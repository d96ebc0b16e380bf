def test_looking_is_no_step(game):
    game.do("note the Café is a front", "show", "odds roll d6", "help", "rulings", "save", "theme nord")
    assert "the Café is a front" in game.says("find CAFE")
    assert "note the Café" in game.says("undo")
    assert "(undone) the Café" in game.says("find cafe")
    assert "nothing to undo" in game.refuses("undo")


def test_asking_for_the_track_or_the_time_shows_the_table(game):
    for line in ("track", "timers", "what time is it"):
        assert game.session.do(line).page.title == "The table", line
