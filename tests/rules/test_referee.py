from fractions import Fraction

import pytest
from icepool import d6, d8

from tablesession.rules import referee
from tests.game import play
from tests.rules.oracle import SCORES, agree, verdict
from tests.rules.tables import table, told


def test_the_referees_rolls():
    for score in SCORES:
        context = table(9, f"cha = {score}\nmorale = {score}")
        agree("morale a", context, verdict(2 @ d6 <= score, "holds", "breaks"))
        charm = -2 if score <= 3 else -1 if score <= 8 else 0 if score <= 12 else 1 if score <= 17 else 2
        moods = ["attacks", "hostile", "uncertain", "indifferent", "friendly"]
        agree("reaction a", context, (2 @ d6 + charm).map(lambda total, moods=moods: moods[total // 3]))
    ninths = {"party": 2, "foes": 2, "both": 1, "neither": 4}
    assert play("surprise", context).odds == {side: Fraction(n, 9) for side, n in ninths.items()}
    agree("chance 3 in 8", context, verdict(d8 <= 3, "yes", "no"))


def test_morale_shows_its_bonus():
    assert referee.morale("Orc", 7, 0).throws[0].needs == "holds at ≤7"
    check = referee.morale("Orc", 7, -2)
    assert check.title == "Orc: morale"
    assert check.throws[0].needs == "holds at ≤5 (7, -2)"
    assert [check.judge((total,)) for total in (5, 6)] == ["holds", "breaks"]
    assert check.outcomes == {"holds": "mixed", "breaks": "alert"}


def test_a_reaction_names_its_speaker():
    context = table(9, "cha = 18")
    assert told("reaction a +1 = 3 3", context) == [
        "Reaction to A",
        "2d6 [3 3] + 2 Cha + 1 = 9 (typed)",
        "INDIFFERENT",
    ]
    assert told("reaction total 13", context) == ["Reaction", "total 13 (typed)", "FRIENDLY"]
    assert list(referee.reaction(None, 0).outcomes.values()) == ["good", "good", "mixed", "bad", "alert"]


@pytest.mark.parametrize(
    ("faces", "outcome", "remark", "tone"),
    [
        ((2, 3), "party", "the foes have the drop", "bad"),
        ((3, 2), "foes", "the party has the drop", "good"),
        ((2, 2), "both", "", "mixed"),
        ((3, 3), "neither", "", "mixed"),
    ],
)
def test_who_is_surprised(faces, outcome, remark, tone):
    check = referee.surprise()
    assert check.judge(faces) == outcome
    assert check.remark(faces) == remark
    assert check.outcomes[outcome] == tone
    assert check.value(faces) is None


def test_surprise_and_chance_are_told():
    assert told("surprise = 3 4", table(9))[:3] == [
        "Who is surprised?",
        "party d6 [3] (typed), surprised at ≤2",
        "foes d6 [4] (typed), surprised at ≤2",
    ]
    assert told("chance 3 in 8 = 3", table(9)) == ["Chance, 3 in 8", "d8 [3] (typed), needs ≤3", "YES"]
    assert referee.chance(3, 8).outcomes == {"yes": "good", "no": "bad"}
