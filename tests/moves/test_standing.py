import pytest

from tablesession.moves import aftermath, clock, fight, health
from tablesession.moves.source import Source
from tests.moves.watching import goes, play_on, texts


@pytest.fixture
def on_the_clock(monkeypatch):
    """Adds a source that damages or heals a creature at one moment, before the timers of that second."""

    def add(moment, move, name, amount):
        def next_due(table, pace):
            return moment if table.elapsed < moment else None

        def happen(play, pace):
            move(play, [creature for creature in play.table.creatures if creature.name == name], amount)

        monkeypatch.setattr(clock, "SOURCES", [Source(next_due, happen, lambda _: None), *clock.SOURCES])

    return add


def test_a_fall_on_the_clock_pauses_a_task_at_that_moment(game, on_the_clock):
    on_the_clock(60, health.damage, "Boris", 20)
    game.do("time boris int door = 1")
    reply = game.do("wait 1h through")
    assert reply.fired == []
    assert reply.offers == []
    assert game.left == {"door": 540}
    assert texts(reply).count("door: paused with 9 minutes left") == 1


def test_a_fall_stops_the_clock_and_a_scratch_does_not(game, on_the_clock):
    on_the_clock(60, health.damage, "Boris", 19)
    on_the_clock(120, health.damage, "Boris", 1)
    game.do("wait 1h")
    assert game["elapsed"] == 120


def test_a_task_due_in_the_second_that_its_worker_falls_is_done(game, on_the_clock):
    on_the_clock(600, health.damage, "Boris", 20)
    game.do("time boris int door = 1")
    assert game.fired("wait") == [("door", 600)]


def test_a_fall_and_a_rise_within_one_wait_are_both_settled(game, on_the_clock):
    on_the_clock(599, health.damage, "Boris", 20)
    on_the_clock(700, health.heal, "Boris", 5)
    game.do("time boris int door = 1")
    assert game.do("wait 1h through").offers == ["resume door"]
    assert game.left == {"door": 1}


def test_a_fall_between_rounds_offers_morale_once(game, on_the_clock):
    on_the_clock(10, health.damage, "Goblin 1", 5)
    game.do("add 6 goblin", "init goblins 1")
    game.start_fight()
    play = play_on(game)
    fight.next_round(play)
    assert play.offers == ["morale goblins"]
    play.offers.clear()
    aftermath.settle(play, game.table)
    assert play.offers == []


def test_the_last_foe_to_fall_between_rounds_offers_the_end(game, on_the_clock):
    on_the_clock(10, health.damage, "Goblin", 5)
    game.do("add goblin", "init goblin 20")
    game.start_fight()
    assert game.do("round").offers == ["end"]
    assert (game["round"], game["active"]) == (2, ["Anna"])


def test_a_foe_who_rises_between_rounds_goes_once_in_the_new_round(game, on_the_clock):
    on_the_clock(10, health.heal, "Ogre", 5)
    game.do("add ogre hp 9 initiative 30", "damage ogre 9")
    game.start_fight()
    reply = game.do("round")
    assert (game["round"], game["elapsed"], game["active"]) == (2, 10, ["Ogre"])
    assert [text for text in texts(reply) if text.endswith("to go")] == ["Ogre to go"]
    assert goes(game, 4) == ["Anna", "Boris", "Cleo", "Ogre"]


def test_a_death_that_ends_the_round_keeps_its_morale_roll_when_the_clock_fells_another(game, on_the_clock):
    on_the_clock(10, health.damage, "Goblin 2", 5)
    game.do("add 6 goblin", "init goblins except g1 20 g1 1")
    game.start_fight()
    goes(game, 4)
    assert game.do("dead g1").offers == ["morale goblins"]
    assert (game["round"], game["elapsed"], game.hp("Goblin 2")) == (2, 10, 0)


def test_only_a_fall_pauses_and_only_a_rise_offers_to_resume(game):
    game.do("time boris int door = 1")
    assert game.do("damage boris 19").offers == []
    game.do("pause door")
    assert game.do("heal boris 1").offers == []
    game.do("damage boris 9")
    assert game.do("heal boris 1").offers == []


def test_a_fight_without_foes_is_not_offered_its_end(game):
    game.start_fight()
    assert game.do("damage anna 1").offers == []


def test_those_who_start_a_fight_are_no_newcomers_to_it(new_game):
    game = new_game('[[encounter]]\nname = "ambush"\nmonsters = ["2 goblin"]')
    game.do("init party 20", "fight ambush")
    assert game.table.fight.newcomers == ()
