import pytest

from tests.moves.watching import told


def test_tasks_run_side_by_side_and_each_stops_the_clock(game):
    game.do("time anna int third door = 4 3 5", "time boris int minutes wall = 5")
    assert game["elapsed"] == 0 and game.left == {"wall": 300, "third door": 1800}
    assert game.fired("wait") == [("wall", 300)]
    assert game.do("wait 2h").offers == ["wait 1h 35m"]
    assert "Nothing on the track" in game.refuses("wait")


def test_a_repeating_threat_rolls_anew_and_twins_are_numbered(game):
    game.do("threat bell every 1d6 rounds = 2", "threat bell 1t")
    assert game.fired("wait 7r through = 4 6") == [("bell", 20), ("bell", 60)]
    assert game.left == {"bell": 50, "bell 2": 530}


@pytest.mark.parametrize(
    ("line", "banner", "offers"),
    [
        ("time boris int door = 1", ("door (Boris): DONE", "good"), []),
        ("time boris int = 1", ("Boris's task: DONE", "good"), []),
        ("lasts boris int turns goblin = 1", ("goblin (Boris) GIVES WAY", "alert"), []),
        ("light", ("torch (Anna) GOES OUT", "alert"), ["light anna torch"]),
        ("threat torch 1r", ("torch ARRIVES", "alert"), []),
        ("threat goblins 1r", ("goblins ARRIVES", "alert"), ["add goblin"]),
        ("threat ambush 1r", ("ambush ARRIVES", "alert"), ["fight ambush"]),
    ],
)
def test_each_kind_of_timer_has_its_ending_and_its_offer(new_game, line, banner, offers):
    game = new_game('[[encounter]]\nname = "ambush"\nmonsters = ["2 goblin"]')
    reply = game.do(line, "wait")
    assert [(line.text, line.tone) for line in reply.banner] == [banner]
    assert reply.offers == offers
    assert game.left == {}


def test_a_task_rings_before_an_older_threat_of_the_same_second(game):
    game.do("threat guard 1t", "threat idle 1t", "pause idle", "time boris int door = 1")
    assert game.fired("wait") == [("door", 600), ("guard", 600)]


def test_a_repeat_shows_its_dice_only_if_it_has_any(game):
    game.do("threat bell every 1r", "threat gong every 1d6 rounds = 1")
    lines = told(game.do("wait = 3"))
    assert [text for text, _ in lines[:2]] == ["bell ARRIVES", "gong ARRIVES"]
    assert lines[2][0].startswith("again in 3 rounds: ")
    assert [(timer.due, timer.span) for timer in game.table.timers] == [(20, 10), (40, 30)]
