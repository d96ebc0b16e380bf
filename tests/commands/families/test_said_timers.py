"""Timers and journeys as a GM says them, with a guard who is 40 seconds off."""

import pytest

PATROL = '[[threat]]\nname = "patrol"\nevery = "3 turns"\nmonsters = ["goblin"]'


@pytest.fixture
def gaol(new_game):
    game = new_game(PATROL)
    game.do("threat guard 4r")
    return game


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("guard arrives", {}),
        ("the guard comes back early", {}),
        ("trigger patrol", {"guard": 40, "patrol": 1800}),
        ("guard in 2 rounds", {"guard": 20}),
        ("the guard is back at noon", {"guard": 4 * 3600}),
        ("patrol in 2 rounds", {"guard": 40, "patrol": 20}),
        ("ghost in 2 rounds", {"guard": 40, "ghost": 20}),
        ("in 3 turns the roof falls", {"guard": 40, "roof falls": 1800}),
        ("timer bomb 3 rounds", {"guard": 40, "bomb": 30}),
        ("threat secret police 1 turn hidden", {"guard": 40, "secret police": 600}),
        ("anna takes 2 turns to dig", {"guard": 40, "dig": 1200}),
        ("time party dig for 1 hour", {"guard": 40, "dig": 3600}),
        ("time anna str push against the door = 2 3 4", {"guard": 40, "push against the door": 1200}),
        ("time anna str dig against the flood = 2 3 4 5", {"guard": 40, "dig": 20, "flood": 50}),
    ],
)
def test_what_is_on_the_track_after(gaol, line, left):
    gaol.do(line)
    assert (gaol.left, gaol["elapsed"]) == (left, 0)


def test_a_threat_that_comes_early_is_fired_and_brings_its_monsters(gaol):
    reply = gaol.do("the patrol arrives")
    assert [event.name for event in reply.fired] == ["patrol"]
    assert "add goblin" in reply.offers


@pytest.mark.parametrize("line", ["torch is back", "anna takes 2 rounds of poison"])
def test_what_is_no_threat_or_task_is_not_taken_for_one(gaol, line):
    gaol.do("light anna")
    assert not gaol.session.do(line).ok


def test_only_what_is_known_can_be_triggered(gaol):
    assert 'No timer is called "ghost"' in gaol.refuses("trigger ghost")


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("travel north for 2 days", "Travelled 2 days north: it is now Day 3"),
        ("travel 2 days to the abbey", "Travelled 2 days to the abbey: it is now Day 3"),
    ],
)
def test_a_journey_says_where_it_leads_and_offers_its_rations(game, line, told):
    reply = game.do(line)
    assert reply.lines[-1].text == told
    assert reply.offers == ["spend anna 2 rations"]


def test_a_journey_leaves_the_room(new_game):
    game = new_game('[[room]]\nname = "Cellar"\nnotes = "Barrels."')
    game.do("room cellar", "travel 1 day")
    assert game.table.room is None


@pytest.mark.parametrize("line", ["wandering check", "check for wandering monsters", "random encounter"])
def test_an_extra_wandering_check(game, line):
    game.do("option wandering on")
    assert game.fired(line) == [("wandering check", 0)]
