"""Checks as a GM says them: deeds, totals, passive scores and contests."""

from fractions import Fraction

import pytest

FIFTH = """
system = "5e"
[[character]]
name = "Anna"
level = 3
hp = "4/30"
hit_die = "d10"
str = 16
dex = 10
con = 14
wis = 12
[[character]]
name = "Boris"
hp = 9
str = 8
dex = 18
wis = 16
[[monster]]
name = "Ogre"
hp = 30
str = 18
wis = 14
"""


@pytest.fixture
def fifth(new_game):
    game = new_game(party=FIFTH)
    game.do("add ogre")
    return game


@pytest.mark.parametrize(
    ("line", "outcome", "value"),
    [
        ("anna athletics = 11", None, 14),
        ("anna perception passive", None, 11),
        ("anna passive perception adv", None, 16),
        ("anna passive perception dc 12", "failure", 11),
        ("anna perception 13 dc 13", "success", 13),
        ("anna rolls 12 athletics dc 13", "failure", 12),
        ("anna con save 8 dc 10", "failure", 8),
        ("anna con save vs poison dc 12 = 10", "success", 12),
        ("anna athletics vs ogre athletics = 11 10", "tie", 14),
        ("anna athletics vs ogre str = 12 10", "success", 15),
        ("boris stealth vs ogre passive perception = 8", "success", 12),
        ("boris stealth vs passive perception = 7", "failure", 11),
        ("check anna forces the door dc 15 = 12", "success", 15),
        ("check boris listens at the door = 10", None, 13),
    ],
)
def test_a_modern_check(fifth, line, outcome, value):
    reply = fifth.do(line)
    assert (reply.outcome, reply.value) == (outcome, value)


def test_the_odds_of_a_contest(fifth):
    odds = fifth.do("odds anna athletics vs ogre athletics").odds
    assert odds == {"success": Fraction(171, 400), "tie": Fraction(19, 400), "failure": Fraction(210, 400)}


def test_a_sneaking_foe_meets_the_best_passive_score(fifth):
    fifth.do("set ogre dex 10")
    assert "needs 13" in fifth.says("ogre stealth vs passive perception")


@pytest.mark.parametrize("line", ["party stealth dc 12: 8 14", "party stealth dc 12 total 8, 14"])
def test_totals_go_to_the_rollers_in_order(fifth, line):
    fifth.do(line)
    assert fifth.table.passed == (fifth.creature("Boris").id,)


def test_totals_with_no_dc_leave_passed_and_failed_alone(fifth):
    fifth.do("party stealth dc 12: 8 14", "party perception")
    assert fifth.table.failed == (fifth.creature("Anna").id,)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("party stealth dc 12: 8 14 9", "3 totals for 2 rollers"),
        ("anna athletics 15", "What is 15?"),
        ("anna athletics vs ogre", "Against what of Ogre?"),
        ("anna athletics dc 12 vs ogre str", "two totals"),
        ("anna str vs anna dex", "both sides"),
        ("party stealth vs ogre perception", "one against one"),
    ],
)
def test_what_a_modern_check_refuses(fifth, line, reason):
    assert reason in fifth.refuses(line)


@pytest.mark.parametrize(
    ("said", "plain"),
    [
        ("anna str hard", "check anna str difficult"),
        ("anna str to bend the bars, very hard", "check anna str very difficult"),
        ("anna str to pull hard", "check anna str"),
        ("anna rope across the chasm", "check anna rope"),
        ("check cleo picks the lock", "check cleo locks"),
        ("cleo locks +10%", "check cleo locks +2"),
    ],
)
def test_a_check_in_other_words(game, said, plain):
    game.do("set cleo skills.locks 35%")
    assert game.do(f"odds {said}").odds == game.do(f"odds {plain}").odds


@pytest.mark.parametrize(
    ("line", "offer"),
    [
        ("check anna forces the door", "check anna str: forces the door"),
        ("check anna str+dex difficult vs guard to bend it", "time anna dex vs guard to bend it"),
        ("check cleo picks a lock before the guard", "time cleo dex picks a lock before the guard"),
        ("time cleo pick the lock", "time cleo dex pick the lock"),
    ],
)
def test_the_line_that_was_meant_is_offered(game, line, offer):
    game.do("threat guard 4r")
    reply = game.session.do(line)
    assert not reply.ok
    assert offer in reply.offers


def test_hit_dice_heal_run_out_and_come_back_in_a_night(fifth):
    assert "spend anna 1 hit die" in fifth.do("short rest").offers
    fifth.do("anna spends 2 hit dice = 3 7")
    assert fifth.hp("Anna") == 4 + 3 + 7 + 2 * 2
    assert "1 hit die left" in fifth.refuses("spend anna 2 hit dice")
    assert "1 hit die left" in fifth.refuses("spend anna four hit dice")
    assert "no hit_die" in fifth.refuses("boris spends a hit die")
    fifth.do("long rest", "damage anna 20", "spend anna 3 hd = 1 1 1")
    assert fifth.hp("Anna") == 10 + 3 + 3 * 2


def test_spent_hit_dice_are_saved(fifth):
    fifth.do("anna spends 2 hit dice", "save")
    fifth.path.with_name("copy.toml").write_bytes(fifth.path.read_bytes())
    fifth.reopen("copy.toml")
    assert "1 hit die left" in fifth.refuses("spend anna 2 hit dice")


@pytest.mark.parametrize(
    ("line", "in_six"),
    [
        ("anna listens at the door", 1),
        ("anna forces the door", 4),
        ("boris doors", 1),
        ("anna searches for secret doors", 1),
    ],
)
def test_anyone_in_ose_has_a_chance_in_six(new_game, line, in_six):
    game = new_game(party=FIFTH.replace("5e", "ose"))
    assert game.odds(line, "success") == Fraction(in_six, 6)


def test_a_label_does_not_swallow_what_another_does(game):
    game.refuses("check anna rope across the pit and boris forces the door")
