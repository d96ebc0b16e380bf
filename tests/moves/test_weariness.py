from tablesession.views.track import Coming, coming
from tests.moves.watching import REST, told


def test_rest_falls_due_a_turn_before_the_party_is_weary(new_game):
    game = new_game(REST)
    game.do("rest", "wait 2999s")
    assert coming(game.table) == [Coming("rest due", "routine", 1)]
    warning = game.do("wait 1h")
    assert [(line.text, line.tone) for line in warning.banner] == [
        ("REST DUE: one more turn and the party is weary", "mixed")
    ]
    assert warning.offers[0] == "rest"
    assert coming(game.table) == [Coming("weary", "routine", 600)]
    game.do("wait 599s")
    assert game.effects("Anna") == []
    tired = game.do("wait 1s")
    assert told(tired)[0] == ("No rest: the party is weary", "mixed")
    assert (tired.offers, tired.banner) == (["rest"], [])
    assert game.effects("Anna") == ["weary"]
    assert coming(game.table) == []


def test_nobody_is_weary_twice(new_game):
    game = new_game(REST)
    game.do("effect anna weary", "effect anna slow", "effect boris slow", "wait 6t through")
    assert game.effects("Anna") == ["weary", "slow"]
    assert game.effects("Boris") == ["slow", "weary"]
