from itertools import permutations

import pytest

from tablesession.model.creature import Effect


def offers(game, line, selected=None):
    reply = game.session.do(line, selected and game.creature(selected).id)
    assert not reply.ok
    return list(reply.offers)


def test_options_come_in_any_order(game):
    for order in permutations(["cursed", "secret", "-1", "for 3 turns"]):
        game.do(f"effect anna {' '.join(order)}")
    assert set(game.creature("Anna").effects) == {Effect("cursed", -1, 1800, secret=True)}


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("secret anna cursed", Effect("cursed", secret=True)),
        ("anna secret door", Effect("secret door")),
        ("anna hidden 1t", Effect("hidden", due=600)),
        ("anna hidden secret", Effect("hidden", secret=True)),
        ("anna held for 2d4 turns = 1 2", Effect("held", due=1800)),
        ("anna held for a turn", Effect("held", due=600)),
        ("anna giant strength two turns", Effect("giant strength", due=1200)),
        ("anna charmed by boris", Effect("charmed by boris")),
        ('anna "cursed secret -1"', Effect("cursed secret -1")),
    ],
)
def test_an_effect_as_it_is_said(game, words, expected):
    game.do(f"effect {words}")
    assert game.creature("Anna").effects == (expected,)


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("anna secret curse", "effect anna curse secret"),
        ("anna cursed secert 3t", "effect anna cursed secret 3t"),
        ("anna cursed 3t secert", "effect anna cursed 3t secret"),
        ("anna boris prone", "effect anna,boris prone"),
        ("prone on boris", "effect boris prone"),
        ("anna dead", "dead anna"),
    ],
)
def test_a_refusal_offers_what_was_meant(game, words, meant):
    assert offers(game, f"effect {words}", "Cleo")[0] == meant


@pytest.mark.parametrize("words", ["shield ac 2", "shield +1d4 ac", "held rounds", "1t held 2t", "the", '""'])
def test_nothing_is_swallowed(game, words):
    game.refuses(f"effect anna {words}")


def test_a_word_of_a_monsters_name_reads_two_ways(game):
    game.do("add giant rat hp 3")
    for_anna, for_the_rat = offers(game, "effect giant strength", "Anna")
    game.do(for_anna, for_the_rat, "effect rat stunned", selected="Anna")
    assert game.effects("Anna") == ["giant strength"]
    assert game.effects("Giant Rat") == ["strength", "stunned"]


@pytest.mark.parametrize("words", ["goblin prone", "goblins prone", "goblin fever", "gobiln prone"])
def test_the_selected_takes_no_effect_that_starts_with_a_prepared_monster(game, words):
    assert "Nobody is called" in game.refuses(f"effect {words}", "Anna")


@pytest.mark.parametrize("words", ["curse from anna", "anna the curse", "anna of the curse"])
def test_clear_passes_over_small_words(game, words):
    game.do("effect anna curse", f"clear {words}")
    assert game.effects("Anna") == []


@pytest.mark.parametrize("line", ["cleo is poisoned, save or die", "cleo is poisoned, save vs poison"])
def test_a_saving_throw_is_no_part_of_an_effects_name(game, line):
    assert game.session.do(line).offers == ["save cleo poison", "cleo is poisoned"]
