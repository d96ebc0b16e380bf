"""Each system's odds over its whole range, against icepool working from the rules as written."""

from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest
from icepool import d6, d8, d20, d100

from tests.game import play, unsaved

SCORES = range(1, 22)
STEPS = range(-9, 8)


@cache
def table(score, more="", top=""):
    return unsaved(f'{top}\n[[character]]\nname = "A"\nstr = {score}\n{more}')


def agree(line, context, die):
    odds = play(line, context).odds
    assert sum(odds.values()) == 1
    expected = {str(outcome): die.probability(outcome) for outcome in die.outcomes() if die.quantity(outcome)}
    assert odds == expected, line


def words(steps):
    return f"bonus {steps}" if steps >= 0 else f"penalty {-steps}"


def classic(score):
    bands = {-3: range(4), -2: (4, 5), -1: (6, 7, 8), 0: range(9, 13), 1: (13, 14, 15), 2: (16, 17)}
    return next((bonus for bonus, scores in bands.items() if score in scores), 3)


@cache
def situation(steps):
    """For the roller, as a die to add."""
    sizes = [icepool.Die([0]), icepool.d4, d6, d8, icepool.d12, d20, 2 @ d20, 3 @ d20]
    return sizes[min(steps, 5)] if steps >= 0 else -sizes[min(-steps, 7)]


def verdict(passes, yes="success", no="failure"):
    return passes.map({True: yes, False: no})


def skill(ranks):
    return f'skills = {{ art = {{ ability = "str", ranks = {ranks} }} }}'


def test_under():
    for score, bonus in product(SCORES, range(-6, 7)):
        agree(f"check a str {words(bonus)}", table(score), verdict(d20 <= score + bonus))


def ocho_passes(face, score, shift):
    target = {score <= 4: 1, 5 <= score <= 8: 2, 9 <= score <= 12: 3, 13 <= score <= 16: 4, score >= 17: 5}[
        True
    ]
    return face == 1 or (face != 8 and face <= target + shift)


DIFFICULTIES = {"e": 1, "standard": 0, "d": -1, "very difficult": -2, "arduous": -3, "n": -4}


@pytest.mark.parametrize(("level", "idiom"), [(1, 1), (5, 1), (6, 2), (10, 2), (11, 3)])
def test_ocho_one_ability(level, idiom):
    for score, (difficulty, shift) in product(SCORES, DIFFICULTIES.items()):

        def outcome(first, second, score=score, shift=shift):
            passed = ocho_passes(first, score, shift + idiom)
            return "success" if passed else "calamity" if first == second == 8 else "failure"

        line = f"check a str {difficulty} idiom using ocho"
        agree(line, table(score, f"level = {level}"), icepool.map(outcome, d8, d8))


def test_ocho_two_abilities():
    for strength, dex, shift in product(range(4, 18, 4), range(5, 18, 4), range(-4, 5)):

        def outcome(first, second, strength=strength, dex=dex, shift=shift):
            passed = ocho_passes(first, strength, -1) and ocho_passes(second, dex, shift - 1)
            return "success" if passed else "calamity" if first == second == 8 else "failure"

        line = f"check a str+dex difficult dex:{shift:+} using ocho"
        agree(line, table(strength, f"dex = {dex}"), icepool.map(outcome, d8, d8))


@pytest.mark.parametrize("strict", [False, True])
def test_alternity(strict):
    top = f"[alternity]\nnatural_20_fails = {str(strict).lower()}"
    for score, steps in product(SCORES, STEPS):

        def grade(natural, helped, score=score + 3):
            total = natural - helped
            if strict and natural == 20:
                return "critical failure"
            if total > score:
                return "failure"
            return "amazing" if 4 * total <= score else "good" if 2 * total <= score else "ordinary"

        line = f"check a art {words(steps)} using alternity"
        agree(line, table(score, skill(3), top), icepool.map(grade, d20, situation(steps)))


@pytest.mark.parametrize("base", [15, 20])
def test_skill_score(base):
    for score, steps in product(SCORES, STEPS):
        margin = d20 + situation(steps) - (base - (score - 10) // 2 - 2)
        grades = margin.map(lambda m: "failure" if m < 0 else ["ordinary", "good", "amazing"][min(m // 5, 2)])
        context = table(score, skill(2), f"[skill-score]\nbase = {base}")
        agree(f"check a art {steps:+} using skill-score", context, grades)


@pytest.mark.parametrize("ranks", [0, 3, 6])
def test_d20_and_d20_steps(ranks):
    for score, steps in product(SCORES, STEPS):
        context, roll = table(score, skill(ranks)), d20 + (score - 10) // 2
        agree(
            f"check a art dc 14 {steps:+} using d20", context, verdict(roll + ranks + situation(steps) >= 14)
        )
        stepped = roll + situation(steps + min(ranks, 4))
        agree(f"check a art dc 14 {steps:+} using d20-steps", context, verdict(stepped >= 14))


def test_ladder():
    pools = [d6.lowest(3, 2), 2 @ d6, d6.highest(3, 2), d6.highest(4, 2), d6.highest(5, 2)]
    rungs = [icepool.Die([-99]), *pools, icepool.Die([99])]
    for own, rival, bonus in product(range(-1, 5), range(-1, 5), range(-4, 5)):
        context = table(9, f'skills = {{ art = {own} }}\n[[character]]\nname = "B"\ntraining = {rival}')
        total = rungs[max(0, min(6, 2 + own - rival))] + bonus
        names = total.map(
            lambda t: "success" if t > 9 else f"{'success' if t > 6 else 'failure'} with a cost"
        )
        agree(f"check a art vs b {bonus:+} using ladder", context, names)


@pytest.mark.parametrize(
    ("tiers", "bonus"),
    [
        ('aspect = "str"\nnormal = ["dex", "con"]', lambda level: 2 + level // 3),
        ('aspect = "dex"\nnormal = ["str", "con"]', lambda level: 1 + level // 4),
        ('aspect = "dex"\nnormal = ["int", "con"]', lambda level: level // 5),
    ],
)
def test_ogres(tiers, bonus):
    for score, level, difficulty in product(SCORES, range(1, 16, 2), (0, 3, 8, 20)):
        passes = d20 + classic(score) + bonus(level) + difficulty >= 20
        agree(
            f"check a str +{difficulty} using ogres",
            table(score, f"level = {level}\n{tiers}"),
            verdict(passes),
        )


def test_class_abilities():
    for percent, points in product(range(0, 110, 9), range(-5, 6)):
        context = table(9, f"skills = {{ art = {{ percent = {percent} }} }}")
        agree(f"check a art {points:+} using ogres", context, verdict(d100 <= percent + 5 * points))


def test_house_system():
    top = """[systems.own]
    roll = "3d6kh2 + classic - modern + ranks*2 + level - score"
    outcomes = [{ name = "low" }, { name = "mid", from = 0 }, { name = "high", from = 4 }]"""
    for score, bonus in product(SCORES, range(-3, 4)):
        total = d6.highest(3, 2) + classic(score) - (score - 10) // 2 + 4 + 1 - score + bonus
        names = total.map(lambda t: "high" if t >= 4 else "mid" if t >= 0 else "low")
        agree(f"check a art {bonus:+} using own", table(score, skill(2), top), names)


def test_attacks_and_saves():
    for score, armour in product(SCORES, range(-3, 22, 3)):
        sheets = f'thac0 = 17\nsaves = {{ fear = {armour} }}\n[[character]]\nname = "B"\nac = {armour}'
        roll = d20 + 3 + classic(score)
        for way, hits in {"descending": roll + armour >= 20, "ascending": roll >= armour}.items():
            context = table(score, sheets, f'[combat]\narmour_class = "{way}"')
            agree("attack a b str", context, verdict(hits, "hit", "miss"))
        agree("check a fear -2", context, verdict(d20 - 2 >= armour))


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
