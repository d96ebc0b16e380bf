from itertools import product

import icepool
import pytest
from icepool import d8, d100

from tests.game import play
from tests.rules.oracle import SCORES, agree, verdict
from tests.rules.tables import OGRES, check_for, glances, skill, table, told, tones

DIFFICULTIES = {"e": 1, "standard": 0, "d": -1, "very difficult": -2, "arduous": -3, "n": -4}


def ocho_passes(face, score, shift):
    target = {score <= 4: 1, 5 <= score <= 8: 2, 9 <= score <= 12: 3, 13 <= score <= 16: 4, score >= 17: 5}[
        True
    ]
    return face == 1 or (face != 8 and face <= target + shift)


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


def test_a_second_d8_follows_only_an_eight_and_never_rescues(game):
    assert game.do("check anna str = 8 1").outcome == "failure"
    assert game.do("check anna str = 8 8").outcome == "calamity"
    assert "second d8" in game.says("check anna str = 8")
    assert "Too many" in game.refuses("check anna str = 7 8")


def test_two_abilities_are_told_apart_and_the_failing_one_is_named(game):
    reply = game.do("check anna str+dex = 4 4")
    assert [(line.text[:3], line.tone) for line in reply.lines[1:3]] == [
        ("Str", "first die"),
        ("Dex", "second die"),
    ]
    assert reply.lines[-1].text == "FAILURE: Dex failed"
    assert "Dex" in game.refuses("check anna str+dex = 4")


def test_a_modifier_tied_to_a_percentile_skills_ability_counts(new_game):
    assert new_game(OGRES).odds("check dag hide dex:+2", "success") * 100 == 50


def both():
    return table(14, f"dex = 10\n{skill(1)}", 'system = "ocho"')


@pytest.mark.parametrize(
    ("text", "title", "needs"),
    [
        ("str", "A: Str", ["needs ≤4", "an 8 is a calamity"]),
        ("art nigh impossible", "A: art, nigh-impossible -4", ["needs ≤1 (4-4)", "an 8 is a calamity"]),
        ("str+dex easy +3", "A: Str+Dex, easy +1, bonus +3", ["needs ≤7 (4+4)", "needs ≤7 (3+4)"]),
        ("str+dex dex:idiom", "A: Str+Dex, Dex: idiom +1", ["needs ≤4", "needs ≤4 (3+1)"]),
        (
            "str+dex easy str:d",
            "A: Str+Dex, Str: easy +1, difficult -1, Dex: easy +1",
            ["needs ≤4", "needs ≤4 (3+1)"],
        ),
    ],
)
def test_the_title_and_each_target_are_told(text, title, needs):
    check = check_for(text, both())
    assert check.title == title
    assert [throw.needs for throw in check.throws] == needs


@pytest.mark.parametrize(
    ("faces", "ending"),
    [("4 3", "SUCCESS"), ("5 3", "FAILURE: Str failed"), ("8 8", "CALAMITY: Str and Dex failed")],
)
def test_the_verdict_names_each_ability_that_failed(faces, ending):
    assert told(f"check a str+dex = {faces}", both())[-1] == ending


def test_only_a_check_of_one_ability_has_a_value():
    assert play("check a str = 8 3", both()).value == 8
    assert play("check a str+dex = 2 3", both()).value is None


def test_a_difficulty_counts_once_on_a_percentile_skill_with_no_ability():
    context = table(9, "skills = { art = { percent = 40 } }")
    agree("check a art easy using ocho", context, verdict(d100 <= 45))


def test_tones_and_glances():
    assert tones("str", both()) == [("success", "good"), ("failure", "bad"), ("calamity", "alert")]
    assert [throw.tone for throw in check_for("str", both()).throws] == ["plain", "plain"]
    assert glances("ocho", both()) == ("d8", "≤4", "1")
