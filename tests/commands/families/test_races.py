import pytest
from icepool import d6

from tablesession.commands.preview import preview
from tablesession.views.track import coming
from tests.game import PARTY, play, unsaved
from tests.rules.oracle import agree

THREATS = """
[[threat]]
name = "guard"
in = "4 rounds"
running = true
[[threat]]
name = "flood"
in = "1d6 turns"
"""
SCENE = unsaved(PARTY + THREATS)
UNTIE = "time cleo dex untie the knot vs guard"


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("time cleo dex untie the knot versus the guards", UNTIE),
        ("time cleo dex to untie the knot against a guard", UNTIE),
        ("time cleo dex untie the knot, before the guard comes back", UNTIE),
        ("time cleo dex untie the knot before the guard's return", UNTIE),
        ("time cleo dex untie the knot before the guard turns around", UNTIE),
        ("time cleo dex untie the knot before the guard makes his rounds", UNTIE),
        ("time cleo dex vs the guard to untie the knot", UNTIE),
        ("time cleo dex vs guard: untie the knot", UNTIE),
        ("time cleo untie the knot with dex vs guard", UNTIE),
        ("time cleo dex before the guard returns to the cell", "time cleo dex vs guard"),
        ("time cleo dex dig vs the flood in rounds", "time cleo dex rounds dig vs flood"),
        ("time cleo dex dig vs the ogre", 'time cleo dex dig vs "ogre"'),
        ("time cleo in hours dex dig", "time cleo dex hours dig"),
        ("time cleo dex cut quickly", "time cleo dex quick cut"),
        ("time cleo int look before leaping", 'time cleo int "look before leaping"'),
        ("time cleo int count the days", 'time cleo int "count the days"'),
        ("time cleo str lean against it vs flood", 'time cleo str "lean against it" vs flood'),
        ("lasts anna int the raft in days sum", "lasts anna int days sum raft"),
        ("threat the ogre arrives in 1d6 turns", "threat ogre 1d6 turns"),
        ("threat a patrol comes by every turn", "threat patrol every 1t"),
        ("threat the floods", "threat flood"),
        ("wait for 2 more turns", "wait 2t"),
        ("wait until the guard comes back", "wait 4r"),
        ("wait through 1h", "wait 1h through"),
        ("rest for an hour", "rest 1h"),
    ],
)
def test_a_race_may_be_said_in_many_ways(said, meant):
    assert play(said, SCENE).table == play(meant, SCENE).table


@pytest.mark.parametrize(
    ("said", "offer"),
    [
        ("time cleo dex untie vs gaurd", "time cleo dex untie vs guard"),
        ("time cleo dex untie before the gaurds come", "time cleo dex untie before the guard come"),
        ("time cleo dex +1 untie", "time cleo dex untie"),
        ("time cleo dex+1 untie", "time cleo dex untie"),
        ("time cleo dex untie difficult", "time cleo dex untie"),
        ("time cleo dex str untie", "time cleo str untie"),
        ("time cleo dex dig vs guard, flood", "time cleo dex dig vs flood"),
        ("time cleo dex dig vs guard before the flood", "time cleo dex dig vs guard"),
        ("time cleo dex vs guard open the door", "time cleo dex vs guard to open the door"),
        ("time cleo dex dig vs guard dogs", 'time cleo dex dig vs "guard dogs"'),
        ("time cleo dex dig vs the guard in 3 turns", "time cleo dex dig vs guard"),
        ("threat the guards", "set guard 4 rounds"),
        ("wait for gaurd", "wait for guard"),
    ],
)
def test_what_could_be_misread_is_refused_with_an_offer(said, offer):
    seen = preview(said, SCENE)
    assert seen.problem
    assert offer in seen.offers


def test_the_lowest_die_of_all_the_workers_counts(game):
    said = game.says("time boris,cleo int search = 5 4 3")
    assert "Cleo is quickest: takes 3 turns" in said
    assert game.left == {"search": 1800}
    assert [item.name for item in coming(game.table)] == ["Boris, Cleo: search"]
    game.reopen()
    assert "search (Boris and Cleo): DONE" in game.says("wait for cleo")
    agree("time party int search", unsaved(PARTY), d6.pool(6).lowest(1).sum())


def test_a_called_total_is_the_lowest_die_of_all(game):
    assert game.do("time party int search vs guard 3t total 2").outcome == "in time"
    assert game.left["search"] == 1200


def test_a_shared_task_pauses_when_its_last_worker_drops_out(game):
    game.do("time party int search = 6 6 6 6 6 6", "damage anna 9", "time boris int door = 1")
    assert game.table.timers[0].running
    assert game.table.timers[0].owners == (3,)
    assert "resume search" in game.do("dead cleo").offers
    assert "resume search" in game.do("heal anna 9").offers
    game.do("resume search")
    assert [(timer.owners, timer.running) for timer in game.table.timers] == [((1,), True), ((2,), True)]


def test_a_shared_task_leaves_the_table_with_the_last_who_had_a_part(game):
    game.do("time boris,cleo int search = 6 6 6", "damage cleo 5", "remove boris")
    assert [(timer.owners, timer.running) for timer in game.table.timers] == [((3,), False)]
    game.do("remove cleo")
    assert game.left == {}


def test_the_fallen_do_no_task(game):
    game.do("damage anna 9", "dead boris", "time party int search = 2 2")
    assert game.table.timers[0].owners == (3,)
    assert "dead" in game.refuses("time boris int dig")
    assert "dead" in game.refuses("lasts boris int raft days")


def test_waiting_for_someone_at_no_task_says_so(game):
    assert game.refuses("wait for boris").startswith("Boris is at no task.")


@pytest.mark.parametrize(
    ("line", "is_said"),
    [
        ("time cleo dex untie = 1 1 1 1", True),
        ("time cleo dex untie in rounds = 5 5 5 5", True),
        ("time cleo dex untie in rounds = 4 4 4 4", False),
        ("time cleo dex untie vs guard = 5 5 5 5", False),
    ],
)
def test_a_task_that_is_not_raced_says_if_a_threat_comes_first(new_game, line, is_said):
    said = new_game(THREATS).says(line)
    assert ("guard comes first, in 4 rounds: `vs guard` makes it a race" in said) == is_said


@pytest.mark.parametrize(
    "line",
    [
        "anna unties the knot before the guard returns, dex = 3 3",
        "anna races the guard to untie the knot with dex = 3 3",
        "anna races guard, dex = 3 3",
        "anna unties the knot, dex, racing the guard = 3 3",
    ],
)
def test_a_threat_makes_a_race_wherever_the_ability_stands(game, line):
    assert game.do("threat guard 4 rounds", line).outcome == game.do("time anna dex vs guard = 3 3").outcome
    assert 30 in game.left.values()


def test_a_deed_before_a_threat_with_no_ability_is_offered_as_a_race(game):
    game.do("threat guard 4 rounds", "add ally Odo the Porter hp 3")
    for line in ("anna unties the knot before the guard", "anna tries to untie the knot before the guard"):
        assert game.session.do(line).offers[0].startswith("time anna dex unti")


def test_a_threat_that_never_comes_is_offered_for_removal(game):
    game.do("threat guard 4 rounds")
    assert game.session.do("the guard never comes").offers == ["remove the guard"]
