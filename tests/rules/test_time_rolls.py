import icepool
import pytest
from icepool import d6

from tablesession.dice.terms import die
from tablesession.rules import time_rolls
from tablesession.words.durations import Lengths, parse_duration
from tests.rules.oracle import agree, verdict
from tests.rules.tables import table


def race(task, threat):
    return (threat - task).map(lambda lead: "in time" if lead > 0 else "too late" if lead else "same moment")


def test_time_rolls():
    for score in range(3, 32):
        context, pool = table(score), d6.pool(1 + score // 6)
        lowest = pool.lowest(1).sum()
        agree("time a str", context, lowest)
        agree("lasts a str turns knot", context, pool.highest(1).sum())
        agree("lasts a str days sum raft", context, pool.sum())
        agree("time a str quick", context, verdict(lowest <= 4, "this round", "next round"))
        agree("time a str vs guard", context, race(lowest, d6))
        prepared = table(score, top='[[threat]]\nname = "guard"\nin = "2d4 minutes"')
        agree("time a str turns vs guard", prepared, race(lowest * 10, 2 @ icepool.d4))


@pytest.mark.parametrize(("seconds", "unit"), [(599, "rounds"), (600, "turns"), (601, "turns")])
def test_a_race_is_in_turns_once_the_threat_is_a_whole_turn_away(seconds, unit):
    assert time_rolls.race_unit(seconds, Lengths()) == unit


def test_a_pool_of_one_keeps_nothing_back():
    assert [str(time_rolls.pool(score)) for score in (5, 6, 12)] == ["d6", "2d6kl1", "3d6kl1"]


@pytest.mark.parametrize(
    ("due", "outcome", "remark", "tone"),
    [
        (31, "in time", "1 second to spare", "good"),
        (30, "same moment", "", "mixed"),
        (29, "too late", "1 second short", "bad"),
    ],
)
def test_a_race_is_won_or_lost_by_a_second(due, outcome, remark, tone):
    check = time_rolls.race("Lock", die(6), "rounds", "guard", due, Lengths())
    assert check.judge((3,)) == outcome
    assert check.remark((3,)) == remark
    assert check.outcomes[outcome] == tone


def test_the_threats_dice_may_be_left_untyped():
    check = time_rolls.race("Lock", die(6), "rounds", "guard", parse_duration("1d4 rounds"), Lengths())
    assert [(throw.label, throw.follow_up) for throw in check.throws] == [("", False), ("guard", True)]


def test_a_quick_task_is_told():
    check = time_rolls.quick("Lock", die(6))
    assert check.throws[0].needs == "1-4 is this round"
    assert check.outcomes == {"this round": "good", "next round": "mixed"}
