import pytest
from msgspec.structs import replace

from tablesession.model.creature import Effect
from tablesession.moves import effects
from tests.moves.watching import texts


def test_an_effect_ends_at_its_own_moment_and_stops_nothing(game):
    game.do("effect anna poisoned 3 turns")
    assert "08:30 Anna: poisoned ends" in game.says("rest 8h")
    assert game["elapsed"] == 8 * 3600


def test_until_ends_as_the_go_starts_and_until_after_as_it_ends(game):
    assert "needs a fight" in game.refuses("effect anna warded until cleo")
    game.start_fight()
    game.do("effect anna first until boris", "effect anna second until after boris")
    game.do("effect anna third until after anna")
    seen = [game.do("next") and game.effects("Anna") for _ in range(4)]
    assert seen == [["second", "third"], ["third"], ["third"], []]


def test_an_effect_whose_go_never_comes_ends_with_that_round(game):
    game.start_fight()
    game.do("effect boris slow 1r", "effect boris held until cleo", "next", "remove anna", "away cleo")
    assert game.effects("Boris") == ["slow", "held"]
    assert game.do("next") and game.effects("Boris") == ["slow"]
    assert game.do("next") and game.effects("Boris") == []


@pytest.mark.parametrize(
    ("effect", "long", "short"),
    [
        (Effect("prone"), "prone", "prone"),
        (Effect("slow", due=120), "slow for 2 rounds", "slow 2r"),
        (Effect("slow", due=100), "slow ends this round", "slow <1r"),
        (Effect("cursed", -1, secret=True), "cursed -1 (secret)", "cursed -1 (secret)"),
        (Effect("held", 2, 0, "until", (2,)), "held +2 until Boris", "held +2 until Boris"),
        (Effect("held", 0, 0, "after", (2,)), "held until after Boris", "held until after Boris"),
        (Effect("held", 0, 0, "until", (9,)), "held until the round's end", "held until the round's end"),
    ],
)
def test_an_effect_in_words(game, effect, long, short):
    table = replace(game.table, elapsed=100)
    bearer = replace(game.creature("Anna"), effects=(effect,))
    assert effects.describe(table, bearer) == [long]
    assert effects.describe(table, bearer, short=True) == [short]
    assert effects.describe(table, replace(bearer, effects=(effect, effect))) == [f"{long} ×2"]


def test_only_whole_rounds_in_a_fight_are_counted_from_the_active_go(game):
    game.do("wait 1r")
    assert effects.lasting(game.table, Effect("slow"), 20) == Effect("slow", due=30)
    game.start_fight()
    assert effects.lasting(game.table, Effect("slow"), 25) == Effect("slow", due=35)
    assert effects.lasting(game.table, Effect("slow"), 20) == Effect("slow", 0, 30, "rounds", (1,))


def test_a_round_lasts_until_the_same_go_comes_again(game):
    game.start_fight()
    game.do("next", "effect cleo slow 1r", "effect cleo prone", "effect cleo dazed 5s", "next", "next")
    assert game.effects("Cleo") == ["slow", "prone"]
    assert texts(game.do("next")) == ["Boris to go", "Cleo: slow ends"]


def test_effects_that_end_together_share_a_line_for_each_name(game):
    game.do("effect anna,boris slow 1r", "effect anna slow 1r", "effect cleo dazed 1r", "effect cleo sick 2r")
    slow, dazed, sick, _ = texts(game.do("wait 1m"))
    assert (slow.count("Anna"), slow.count("Boris")) == (1, 1)
    assert (dazed, sick) == ("Cleo: dazed ends", "Cleo: sick ends")


def test_rounds_pass_to_the_clock_when_the_fight_ends(game):
    game.start_fight()
    game.do("next", "effect anna slow 1r", "effect anna sick 3r", "round", "effect anna held until anna")
    reply = game.do("end")
    ended = [(line.text, line.moment - game.table.settings.start) for line in reply.lines[:2]]
    assert ended == [("Anna: held ends", 10), ("Anna: slow ends", 10)]
    assert game.creature("Anna").effects == (Effect("sick", due=30),)


def test_an_effect_waits_for_a_go_that_was_already_had_this_round(game):
    game.start_fight()
    game.do("next", "effect cleo held until anna", "effect cleo safe until after anna", "next")
    assert texts(game.do("next")) == ["Round 2", "Anna to go", "Cleo: held ends"]
    assert texts(game.do("next")) == ["Cleo: safe ends", "Boris to go"]
