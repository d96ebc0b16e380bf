import pytest

from tablesession.views.track import coming
from tests.game import SAMPLE

TIDE = '[[threat]]\nname = "tide"\nevery = "2 turns"\nstages = ["ankles", "knees", "heads"]'


@pytest.mark.parametrize("key", ["every", "in"])
def test_each_arrival_tells_a_stage_and_the_last_stops_it(new_game, key):
    game = new_game(TIDE.replace("every", key))
    game.do("threat tide")
    assert "tide: ankles" in game.says("wait 1 hour")
    assert coming(game.table)[0].note == "knees"
    game.do("save")
    game.reopen()
    assert game.fired("wait 9 turns through") == [("tide", 2400), ("tide", 3600)]
    assert game.left == {}


def test_the_stages_follow_an_edit_of_the_file(new_game):
    game = new_game(TIDE)
    game.do("threat tide", "wait 4 turns through")
    game.edit('"ankles", "knees", "heads"', '"flood"')
    assert "tide: flood" in game.says("wait 2 turns")
    assert game.left == {}


def test_the_guard_of_the_sample_leads_to_a_fight(new_game):
    game = new_game(party=SAMPLE)
    assert game.do("wait 1 turn").offers[:2] == ["fight guard", "add turnkey"]
    game.do("fight guard")
    assert [foe.name for foe in game.table.standing_foes] == ["Turnkey"]


def test_a_threat_that_is_set_for_a_moment_moves_on_a_stage_each_day(new_game):
    game = new_game('[[threat]]\nname = "flood"\nin = "noon"\nrunning = true\nstages = ["damp", "deep"]')
    assert "flood: damp" in game.says("wait 1 day")
    assert game.left == {"flood": 24 * 3600}
