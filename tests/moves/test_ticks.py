from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablesession.model.public import public_table
from tests.game import PARTY, unsaved
from tests.random_play import after, seeds

FIGHT = ["init anna 15 boris 10 cleo 5", "fight"]
POISON = "effect boris poisoned 2 damage every round 3r"


@pytest.mark.parametrize(
    "lines",
    [
        [POISON, "wait 1t"],
        [POISON, *["wait 1r"] * 5],
        [POISON, "wait 7s", *FIGHT, *["round"] * 5],
        [*FIGHT, POISON, *["next"] * 15],
        [*FIGHT, "next", POISON, "round", "end", "wait 1t"],
        [*FIGHT, "next", POISON, "round", "round", "round", "end", "wait 1t"],
        [*FIGHT, POISON, "remove anna", *["round"] * 5],
    ],
)
def test_three_rounds_are_three_ticks_however_they_pass(game, lines):
    game.do(*lines)
    assert (game.hp("Boris"), game.effects("Boris")) == (14, [])


def test_the_last_tick_comes_as_the_effect_ends(game):
    game.do("effect boris sick 1 damage every turn 25 minutes", "wait 24m")
    assert game.hp("Boris") == 18
    game.do("wait 1h")
    assert game.hp("Boris") == 17


def test_an_effect_that_waits_for_a_go_ticks_as_the_round_turns(game):
    game.do(*FIGHT, "next", "effect boris burning 2/round until anna", "round", "round")
    assert (game.hp("Boris"), game.effects("Boris")) == (18, [])


def test_clear_gives_no_last_tick(game):
    game.do(POISON, "wait 15s", "clear boris poisoned", "wait 1t")
    assert game.hp("Boris") == 18


def test_a_fall_stops_the_clock_and_pauses_the_task(game):
    game.do("time cleo int door = 3 3", "effect cleo bleeding 2/round")
    assert "stops in 3 rounds for Cleo's fall" in game.session.preview("wait 1t").reading
    reply = game.do("wait 1t")
    assert (game["elapsed"], game.hp("Cleo"), reply.fired) == (30, -1, [])
    assert not game.table.timers[0].running


def test_a_bare_wait_runs_to_a_certain_fall(game):
    game.do("effect cleo bleeding 1d4/round", "wait")
    assert game.creature("Cleo").down


def test_endless_ticks_rest_on_the_fallen_and_the_whole(game):
    game.do("damage boris 3", "effect boris mending heal 1 every round", "effect cleo bleeding 2/round")
    reply = game.do("wait 365 days through")
    assert (game.hp("Boris"), game.hp("Cleo"), len(reply.lines)) == (20, -1, 7)
    game.do("heal cleo 4", "wait 1r")
    assert game.hp("Cleo") == 1


def test_ticks_that_never_settle_count_towards_the_limit(game, monkeypatch):
    monkeypatch.setattr("tablesession.moves.clock.MOST_EVENTS", 50)
    game.do("effect boris bleeding 1/round", "effect boris mending heal 1/round")
    assert "`clear`" in game.refuses("wait 1h")


def test_healing_comes_before_harm_in_one_second(game):
    game.do("damage cleo 4", "effect cleo bleeding 1/round", "effect cleo mending heal 1/round", "wait 3r")
    assert (game["elapsed"], game.hp("Cleo")) == (30, 1)


def test_a_tick_needs_hit_points(game):
    game.do("add Ghost")
    assert "hp" in game.refuses("effect ghost burning 1/round")


def test_a_secret_tick_is_not_named_to_the_players(game):
    game.do("effect boris cursed 1/round secret", "wait 2r")
    assert "cursed" not in str(public_table(game.table))


def test_a_saved_party_ticks_on_in_step(game):
    game.do(POISON, "wait 15s", f"save {game.path.with_name('copy.toml')}")
    game.reopen("copy.toml")
    game.do("wait 5s")
    assert game.hp("Boris") == 16


ticking = st.builds(
    "effect {} sick {} every {} {}".format,
    st.sampled_from(["anna", "boris", "party"]),
    st.sampled_from(["1 damage", "1d4 damage", "heal 2", "heal 1d3"]),
    st.sampled_from(["round", "3 rounds", "7 seconds"]),
    st.sampled_from(["", "3r", "45s", "1d6 rounds"]),
)


@settings(max_examples=30)
@given(seeds, st.lists(ticking, min_size=1, max_size=4), st.lists(st.integers(1, 6), min_size=2, max_size=4))
def test_ticks_end_the_same_in_a_jump_in_steps_or_in_rounds(seed, effects, steps):
    context, _ = after(["damage party 2", *effects], unsaved(PARTY), Random(0))
    rounds = sum(steps)
    jump = after([f"wait {rounds}r through"], context, Random(seed))
    uneven = [f"wait {seconds}s through" for step in steps for seconds in (3 * step, 7 * step)]
    assert after(uneven, context, Random(seed)) == jump
    assert after([*FIGHT, *["round"] * (rounds - 1), "end"], context, Random(seed)) == jump

    stopping, source = context, Random(seed)
    while left := jump[0].table.elapsed - stopping.table.elapsed:
        stopping, _ = after([f"wait {left}s"], stopping, source)
    assert stopping == jump[0]
