from fractions import Fraction
from random import Random

from tablesession.dice.roller import Roller
from tablesession.dice.terms import die
from tablesession.rules.check import Check, Throw, by_value, odds, resolve
from tests.rules.tables import check_for, table


def test_the_party_checks_one_each(game):
    reply = game.do("check party str = 1 7 7")
    assert (
        reply.outcome is None
        and reply.banner[0].text == "passed Anna · failed Boris, Cleo  ·  The party: Str"
    )


def two_dice(first, second):
    return Check("", (Throw(die(first)), Throw(die(second))), lambda _: "any")


def test_odds_are_counted_up_to_20_000_cases():
    assert odds(two_dice(100, 200)) == {"any": 1}
    assert odds(two_dice(59, 339)) is None
    assert odds(by_value("", Throw(die(1000, 1000)))) is None


def test_odds_come_best_first_and_leave_out_what_cannot_happen():
    assert list(odds(check_for("str using skill-score", table(10)))) == ["good", "ordinary", "failure"]


def test_a_result_keeps_its_rolls_and_its_first_value():
    result = resolve(two_dice(6, 8), Roller(Random(0), [2, 7]))
    assert [roll.total for roll in result.rolls] == [2, 7]
    assert result.values == (2, 7)
    assert result.value == 2


def test_a_throw_that_is_not_made_is_not_counted():
    again = Throw(die(6), only_after=lambda values: values == (6,))
    check = Check("", (Throw(die(6)), again), lambda values: f"{len(values)} thrown")
    assert odds(check) == {"1 thrown": Fraction(5, 6), "2 thrown": Fraction(1, 6)}
