PATROL = '[[threat]]\nname = "patrol"\nevery = "3 turns"\nrunning = true'


def test_a_threat_that_is_set_running_counts_from_now(new_game):
    game = new_game(PATROL.replace("true", "false"))
    game.do("wait 10t")
    game.edit("false", "true")
    assert game.left == {"patrol": 1800}


def test_a_running_threat_follows_its_edit_without_doubling(new_game):
    game = new_game(PATROL)
    game.edit('"3 turns"', '"1 turn"')
    game.edit('"patrol"', '"watch"')
    assert game.fired("wait 4t through") == [("watch", 1800), ("watch", 2400)]


def test_a_threat_that_has_arrived_is_not_started_again(new_game):
    game = new_game(PATROL.replace("every", "in"))
    game.do("wait 3t")
    game.edit('"3 turns"', '"1 turn"')
    assert game.left == {}


def test_a_threat_does_not_take_the_name_of_another_timer(new_game):
    game = new_game(PATROL)
    game.do("light anna")
    game.edit('"patrol"', '"torch"')
    assert game.left == {"patrol": 1800, "torch": 3600}
