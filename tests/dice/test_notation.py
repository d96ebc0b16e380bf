from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablesession.dice.notation import parse_dice, parse_formula
from tablesession.dice.terms import Dice, Term, die, modifier
from tablesession.refusal import Refusal, Unfinished
from tests.game import PARTY, play, unsaved


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("roll 2d6 3", '"3"'),
        ("roll 2d6+", "dice"),
        ("roll 0d6", "at least one"),
        ("roll 3d6kh4", "keep 1 to 3"),
        ("roll d1001", "1,000 sides"),
        ("roll 600d6+401d6", "at most 1,000"),
        ("roll d" + "9" * 1900, "smaller"),
        ("roll 2d6 = 4", "Too few"),
        ("roll 2d6 = 4 4 4", "Too many"),
        ("roll 2d6 = 0 4", "no 0"),
        ("roll 2d6 = four", "not a whole number"),
        ("damage anna 3 = 3", "No dice"),
        ("note " + "x" * 2000, "2,000"),
    ],
)
def test_refusals_name_their_cause(game, line, cause):
    assert cause in game.refuses(line)


_SCRAPS = [
    *"0123456789dd+-* %kh,=:\"'()[]/.",
    *"!fx",
    " adv",
    "kl",
    "1000",
    "t",
    "r",
    "hp ",
    "HD ",
    "AC ",
    "é",
    "٣",
    "²",
    "½",
]


@given(st.integers(0, 2**32))
def test_any_scrap_of_dice_time_or_stats_is_read_or_refused(seed):
    random, context = Random(seed), unsaved(PARTY)
    for start in ["roll ", "roll 2d", "threat bell 1", "add imp ", "add imp: HD ", "check anna str"] * 20:
        line = start + "".join(random.choices(_SCRAPS, k=random.randint(0, 8)))
        with suppress(Refusal):
            call = play(line, context, random)
            assert call.play.lines and (call.odds is None or sum(call.odds.values()) == 1), line


@pytest.mark.parametrize(
    ("text", "written", "count", "least", "most"),
    [
        ("1d6", "d6", 1, 1, 6),
        (" D% ", "d100", 1, 1, 100),
        ("d1", "d1", 1, 1, 1),
        ("4d6d", "4d6kh3", 4, 3, 18),
        ("4d6 drop the lowest", "4d6kh3", 4, 3, 18),
        ("5d6 keep 2 lowest", "5d6kl2", 5, 2, 12),
        ("2d20dh", "2d20kl1", 2, 1, 20),
        ("2 * 1d6", "d6*2", 1, 2, 12),
        ("1d6 × 1,000", "d6*1000", 1, 1000, 6000),
        ("(1d8+4)x2", "(d8+4)*2", 1, 10, 24),
        ("10-(d4+1)", "10-d4-1", 1, 5, 8),
        ("1d20+-5", "d20-5", 1, -4, 15),
        ("d20 plus 2 with advantage", "2d20kh1+2", 2, 3, 22),
        ("4df", "4dF", 4, -4, 4),
        ("d66", "d66", 1, 11, 66),
        ("d6!", "d6!", 1, 1, 126),
        ("2–8", "2d4", 2, 2, 8),
        ("0-9", "d10-1", 1, 0, 9),
        ("2-7 x 10", "(d6+1)*10", 1, 20, 70),
        ("1-66", "d066", 1, 1, 66),
        ("10-3", "10-3", 0, 7, 7),
        ("5-5", "5-5", 0, 0, 0),
        ("2-8+d6", "2-8+d6", 1, -5, 0),
        ("0", "0", 0, 0, 0),
        ("4d6kh3 + 1", "4d6kh3+1", 4, 4, 19),
        ("2d20kl", "2d20kl1", 2, 1, 20),
        ("3d6kh3", "3d6", 3, 3, 18),
        ("-d4", "-d4", 1, -4, -1),
        ("d20 − 2d4×3", "d20-2d4*3", 3, -23, 14),
        ("+2*5-3", "2*5-3", 0, 7, 7),
        ("d6*0", "d6*0", 1, 0, 0),
        ("1+d6*0", "1+d6*0", 1, 1, 1),
        ("1000d1000", "1000d1000", 1000, 1000, 1_000_000),
        ("999999999", "999999999", 0, 999_999_999, 999_999_999),
        ("-999999999", "-999999999", 0, -999_999_999, -999_999_999),
    ],
)
def test_dice_are_read_and_written(text, written, count, least, most):
    dice = parse_dice(text)
    assert str(dice) == written
    assert (dice.count, dice.least, dice.most) == (count, least, most)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("d6 d6", 'Cannot read "d6" as dice. They look like 2d6+1, 4d6kh3 or d%.'),
        ("d6+luck", 'Cannot read "luck" as dice. They look like 2d6+1, 4d6kh3 or d%.'),
        ("d6^2", 'Cannot read "^2" as dice. They look like 2d6+1, 4d6kh3 or d%.'),
        ("1001d6", "That is 1,001 dice; a roll takes at most 1,000."),
        ("1000000000", "That could come to more than 999,999,999; use smaller numbers."),
        ("-1000000000", "That could come to more than 999,999,999; use smaller numbers."),
        ("100000000000", "Numbers go up to 999,999,999; use a smaller one."),
        ("d0", "A die has 1 to 1,000 sides, not 0."),
        ("d1001", "A die has 1 to 1,000 sides, not 1,001."),
        ("d1!", "A d1 would explode for ever. Use a die of 2 sides or more."),
        ("4dF!", "Only ordinary dice explode, not 4dF."),
        ("4d6!k3", "Only ordinary dice can be kept or dropped, not 4d6!."),
        ("2d6d2", "Drop at least one die, and fewer than the 2 that are rolled."),
        ("d6/0", "Nothing can be divided by 0."),
        ("1d4/1d4", "Divide by a number, not by d4. Roll separate dice one at a time."),
        ("(" * 31 + "1" + ")" * 31, "Dice take at most 30 brackets, divisions and products."),
        ("0d6", "Roll at least one die."),
        ("3d6kh0", "Of 3 dice you can keep 1 to 3, not 0."),
    ],
)
def test_what_is_not_dice_is_refused(text, reason):
    with pytest.raises(Refusal) as caught:
        parse_dice(text)
    assert str(caught.value) == reason


@pytest.mark.parametrize("text", ["", "d6+", "d6-", "d6*"])
def test_dice_that_stop_short_are_a_prompt(text):
    with pytest.raises(Unfinished, match="Give dice or a number"):
        parse_dice(text)


def test_a_formulas_words_keep_their_names_and_signs():
    dice = parse_formula("d6 - low*2 + low + high", {"low": -1, "high": 3})
    assert str(dice) == "d6 + 1 low*2 - 1 low + 3 high"
    assert dice.least == 5


def test_a_formula_takes_brackets_and_division():
    dice = parse_formula("(d20 + level) / 2 + level/2", {"level": 5})
    assert str(dice) == "(d20 + 5 level)/2 + 5 level/2"
    assert dice.bounds == (5, 14)


def test_adding_leaves_out_a_zero():
    assert die(6).plus(modifier(0, "Str"), modifier(-2)) == Dice((Term(1, 6), Term(2, times=-1)))
    assert modifier(0).sign == "+"
