import pytest
from msgspec.structs import replace

from tablesession.model.table import Rest
from tablesession.moves import rest
from tests.moves.watching import REST, WANDERING, play_on, texts


def test_a_camp_keeps_its_own_interval_even_when_broken(new_game):
    game = new_game(WANDERING + REST)
    game.do("next", "threat wolves 3h", "rest 8h", "fight", "end")
    assert game.fired("rest") == [("wandering check", 15010), ("wandering check", 29410)]
    assert game.fired("wait") == [
        *[("wandering check", 30000 + n * 1200) for n in range(3)],
        ("rest due", 32410),
    ]


def test_a_rest_until_an_hour_still_ends_at_that_hour(game):
    game.do("threat wolves 1h", "rest until 12:00", "fight", "round", "end", "rest")
    assert game["elapsed"] == 4 * 3600


def test_a_broken_rest_is_forgotten_once_the_party_has_moved_on(game):
    game.do("threat wolves 1h", "rest 2h", "wait 3h", "rest")
    assert game["elapsed"] == 4 * 3600 + 600


def test_only_a_whole_turns_rest_clears_weariness(new_game):
    game = new_game(REST)
    game.do("away cleo", "wait 20t through", "threat rat 4m", "rest")
    assert (game.effects("Anna"), game.effects("Cleo")) == (["weary"], [])
    game.do("rest")
    assert game.effects("Anna") == [] and game["elapsed"] == 21 * 600


def test_watches_that_follow_one_another_are_one_camp(new_game):
    game = new_game(WANDERING)
    assert [at for _ in range(3) for _, at in game.fired("rest 3h")] == [4 * 3600, 8 * 3600]


def test_whoever_is_away_gets_no_rest(new_game):
    game = new_game(REST)
    game.do("wait 6t through", "away anna", "rest")
    assert (game.effects("Anna"), game.effects("Boris")) == (["weary"], [])


def test_a_rest_says_what_is_left_and_then_how_long_it_was(game):
    game.do("threat wolves 1h")
    reply = game.do("rest 3h")
    assert texts(reply)[-1] == "The rest is broken, with 12 turns left"
    assert reply.offers == ["rest"]
    game.do("wait 1m")
    assert rest.unfinished(game.table) == Rest(ends=10860, left=7200, done=3600)
    assert texts(game.do("rest")) == [f"Rested for {game.table.lengths.spell(3 * 3600)}"]
    assert game.table.rest is None


def test_after_a_broken_rest_a_monster_comes_first_and_a_light_last(game):
    game.do("light anna", "wait 3t", "threat goblin 3t")
    assert game.do("rest 1h").offers == ["add goblin", "rest", "light anna torch"]


@pytest.mark.parametrize(("until", "at", "left"), [(True, 99, 1), (True, 100, None), (False, 100, 40)])
def test_only_a_rest_until_an_hour_runs_down_while_it_is_broken(game, until, at, left):
    table = replace(game.table, elapsed=at, rest=Rest(ends=100, left=40, until=until))
    remainder = rest.unfinished(table)
    assert (remainder and remainder.left) == left


@pytest.mark.parametrize(("at", "camped"), [(99, 60), (100, 0)])
def test_a_broken_rest_is_given_up_when_it_would_have_ended(game, at, camped):
    play = play_on(game)
    play.change(elapsed=at, rest=Rest(ends=100, left=40), camped=60)
    rest.move_on(play)
    assert play.table.camped == camped
    assert (play.table.rest is None) == (camped == 0)


@pytest.mark.parametrize(
    ("done", "since", "left", "refreshed"),
    [
        (0, 700, 599, False),
        (0, 700, 600, True),
        (599, 700, 1, True),
        (598, 700, 1, False),
        (600, 599, 1, True),
        (600, 600, 1, False),
        (600, 600, 599, False),
        (600, 600, 600, True),
    ],
)
def test_what_was_rested_before_a_break_counts_unless_it_has_worn_off(game, done, since, left, refreshed):
    game.do("effect anna weary", "effect anna slow")
    play = play_on(game)
    play.change(elapsed=5000, rested_at=5000 - since)
    rest.take(play, Rest(ends=5000 + left, left=left, done=done), through=False)
    names = [effect.name for effect in play.table.creatures[0].effects]
    assert names == (["slow"] if refreshed else ["weary", "slow"])
    assert play.table.elapsed - play.table.rested_at == (0 if refreshed else since)


@pytest.mark.parametrize(("span", "checks"), [("600s", 1), ("601s", 0)])
def test_a_rest_of_more_than_a_turn_is_a_camp(new_game, span, checks):
    game = new_game(WANDERING)
    game.do("wait 15m")
    assert len(game.fired(f"rest {span}")) == checks


def test_the_end_of_a_broken_camp_is_still_a_camp(new_game):
    game = new_game(WANDERING)
    game.do("wait 19m", "threat wolves 55m", "rest 1h")
    assert game.fired("rest") == []
    assert game.table.camped == 3600


def test_a_camp_has_no_checks_while_they_are_off_and_the_usual_ones_by_default(new_game):
    game = new_game(WANDERING)
    game.do("wandering off")
    assert game.fired("rest 8h") == []
    assert len(new_game('[wandering]\nchance = "0 in 6"').fired("rest 1h")) == 3


@pytest.mark.parametrize("more", ["", WANDERING])
def test_a_rest_can_go_through_a_stop_and_never_tires(new_game, more):
    game = new_game(REST + more)
    game.do("threat wolves 2h")
    assert game.fired("rest 3h through") == [("wolves", 7200)]
    assert game["elapsed"] == 3 * 3600


def test_a_night_that_is_broken_by_the_dungeons_checks_points_to_the_resting_interval(new_game):
    game = new_game('[wandering]\nevery = "2 turns"\nchance = "6 in 6"\ntable = ["rats"]')
    assert "Checks come every 2 turns in camp too" in game.says("rest 8 hours")
