from contextlib import suppress
from fractions import Fraction
from random import Random

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablesession.dice.notation import parse_dice
from tablesession.dice.odds import ways
from tablesession.refusal import Refusal
from tablesession.words.rolls import percent
from tests.game import PARTY, play, unsaved


@st.composite
def terms(draw):
    """Notation, and the same term for icepool."""
    count, sides = draw(st.integers(1, 6)), draw(st.sampled_from([1, 2, 4, 6, 8, 20]))
    keep, times = draw(st.integers(1, count)), draw(st.integers(1, 3))
    pool = icepool.d(sides).pool(count)
    text, die = draw(
        st.sampled_from(
            [
                (f"{count}d{sides}", pool.sum()),
                (f"{count}d{sides}kh{keep}", pool.highest(keep).sum()),
                (f"{count}d{sides}kl{keep}", pool.lowest(keep).sum()),
                (str(count), icepool.Die([count])),
            ]
        )
    )
    return (f"-{text}*{times}", die * -times) if draw(st.booleans()) else (f"+{text}*{times}", die * times)


@given(st.lists(terms(), min_size=1, max_size=2))
def test_odds_agree_exactly_with_icepool(parts):
    counts = ways(parse_dice("".join(text for text, _ in parts)))
    die = sum((die for _, die in parts), icepool.Die([0]))
    assert {total: Fraction(n, sum(counts.values())) for total, n in counts.items()} == dict(
        zip(die.outcomes(), die.probabilities(), strict=True)
    )


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("roll 5d6kh2+3 = 1 6 2 4 3", 13),
        ("roll 2d20kl1 = 17 4", 4),
        ("roll d8 - D4 = 1 3", -2),
        ("roll 1+3d6*10 = 1, 2, 3", 61),
        ("roll d% = 00", 100),
        ("roll 2d6=3 4", 7),
        ("roll 2d6+1 total 15", 15),
        ("roll 2d6+1 = total 9", 9),
        ("roll 7", 7),
    ],
)
def test_typed_dice(game, line, value):
    assert game.do(line).value == value


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("roll 2d6 3", '"3"'),
        ("roll 2d6 fire", '"fire"'),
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


def test_the_log_shows_what_was_kept_and_that_it_was_typed(game):
    assert "4d6 1 [4] [5] [6] + 1 = 16 (typed)" in game.says("roll 4d6kh3+1 = 1 4 5 6")
    assert "typed" not in game.says("roll 4d6kh3+1 =")


def test_the_largest_roll_is_rolled_but_not_counted(game):
    reply = game.do("roll 1000d1000")
    assert 1000 <= reply.value <= 1_000_000 and reply.odds is None
    assert "too many dice" in game.says("odds roll 1000d1000")


def test_a_percentage_never_rounds_to_certainty():
    chances = [Fraction(0), Fraction(1, 1000), Fraction(1, 8), Fraction(999, 1000), Fraction(1)]
    assert list(map(percent, chances)) == ["0%", "<1%", "13%", ">99%", "100%"]


def test_neither_previews_nor_refusals_use_up_the_seeded_dice(new_game):
    plain, disturbed = new_game(), new_game()
    disturbed.do("odds roll 9d1000")
    disturbed.refuses("add 1d4 goblin = 2 9 9")
    disturbed.refuses("threat bell 1d6 rounds later")
    assert plain.do("roll 9d1000").value == disturbed.do("roll 9d1000").value


_SCRAPS = [
    *"0123456789dd+-* %kh,=:\"'()[]/.",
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
