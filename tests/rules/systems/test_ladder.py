from itertools import product

import icepool
import pytest
from icepool import d6

from tests.game import play
from tests.rules.oracle import agree
from tests.rules.tables import check_for, skill, table, told, tones


def test_ladder():
    pools = [d6.lowest(3, 2), 2 @ d6, d6.highest(3, 2), d6.highest(4, 2), d6.highest(5, 2)]
    rungs = [icepool.Die([-99]), *pools, icepool.Die([99])]
    for own, rival, bonus in product(range(-1, 5), range(-1, 5), range(-4, 5)):
        context = table(9, f'skills = {{ art = {own} }}\n[[character]]\nname = "B"\ntraining = {rival}')
        lead = own - rival
        if lead <= -4:
            total = rungs[0]
        elif lead < 0:
            total = rungs[1] + (lead + 1) + bonus
        else:
            total = rungs[min(5, 2 + lead)] + bonus
        names = total.map(
            lambda t: "success" if t > 9 else f"{'success' if t > 6 else 'failure'} with a cost"
        )
        agree(f"check a art vs b {bonus:+} using ladder", context, names)


def test_ladder_offers_its_costs_and_reads_training(game):
    reply = game.do("check anna using ladder = 3 4")
    assert reply.offers[0] == "effect anna wounded -1" and len(reply.offers) == 4
    assert not game.do("check anna using ladder = 6 4").offers
    game.do("set boris training 1")
    assert "Boris: rope, average" in game.says("check boris rope using ladder")
    assert "Boris: difficult" in game.says("check boris using ladder")
    assert "Anna: average" in game.says("check anna easy vs boris using ladder")
    assert "effortless" in game.says("check anna easier 9 using ladder")


def rivals():
    return table(9, f'{skill(1)}\n[[character]]\nname = "B"\nskills = {{ Art = 2 }}', 'system = "ladder"')


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("art", "A: art, average (from difficult, 1 easier for ranks)"),
        ("art easy", "A: art, easy"),
        ("art easy vs b", "A: art, difficult (from easy, 2 harder vs B)"),
        ("art easy vs b unready", "A: art, easy"),
        (
            "art injured vs b",
            "A: art, impossible (from difficult, 1 easier for ranks, 2 harder vs B, "
            "1 harder as A is injured)",
        ),
        ("easy vs b injured", "A: very easy (from easy, 1 easier as B is injured)"),
        ("distracted art easy vs b unready", "A: art, average (from easy, 1 harder as A is distracted)"),
        ("very easy harder 1", "A: easy (from very easy, 1 harder as asked)"),
        ("very difficult easier 2", "A: average (from very difficult, 2 easier as asked)"),
        ("harder 9", "A: impossible (from difficult, 9 harder as asked)"),
    ],
)
def test_the_title_says_how_the_rung_was_reached(text, title):
    assert check_for(text, rivals()).title == title


def test_any_total_may_be_called():
    assert told("check a total 13", rivals())[1:] == [
        "total 13 (typed), needs 10, or 7 with a cost",
        "SUCCESS",
    ]


def test_the_impossible_rolls_nothing_and_offers_every_cost():
    call = play("check a impossible", rivals())
    assert call.value is None
    assert list(call.play.offers) == [
        "effect a wounded -1",
        "effect a weapon dropped",
        "effect a bad position",
        "effect a spell lost",
    ]


def test_tones():
    assert tones("easy", rivals()) == [
        ("success", "good"),
        ("success with a cost", "mixed"),
        ("failure with a cost", "bad"),
    ]
