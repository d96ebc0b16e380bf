import pytest

from tablesession.moves.effects import describe


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("shield ac +2 3r", "shield +2 ac for 3 rounds"),
        ("-1 to AC rusty", "rusty -1 ac"),
        ("shield +2 ac +1", "shield +2 ac, +1"),
        ("bane -1d4 -1", "bane -1, -1d4"),
        ("prone with disadvantage", "prone dis"),
        ("adv", "advantage"),
        ("held helpless", "held helpless"),
        ("3r 1d6 per turn burning", "burning 1d6 damage every turn for 3 rounds"),
        ("burning 1d4+1 fire damage/round", "burning 1d4+1 fire damage every round"),
        ("mending heal 1 every 2 rounds", "mending heal 1 every 2 rounds"),
        ("regenerating +3 hp/round", "regenerating heal 3 every round"),
    ],
)
def test_options_in_any_order(game, typed, told):
    game.do(f"effect anna {typed}")
    assert describe(game.table, game.creature("Anna")) == [told]


@pytest.mark.parametrize(
    "typed", ["x adv dis", "x 2 damage", "x 0/round", "x 2 every 1d4 rounds", "x 1/round 2/turn", "x +1d0"]
)
def test_what_cannot_be_done_is_refused(game, typed):
    assert game.refuses(f"effect anna {typed}")


@pytest.mark.parametrize("typed", ["regenerating 3/round", "x +3/round"])
def test_a_tick_that_may_harm_or_heal_offers_both(game, typed):
    name = typed.split()[0]
    assert game.session.do(f"effect anna {typed}", None).offers == [
        f"effect anna {name} 3 damage every round",
        f"effect anna {name} heal 3 every round",
    ]
