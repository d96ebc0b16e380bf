from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablesession.dice.notation import parse_dice
from tablesession.dice.odds import ways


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


def test_the_largest_roll_is_rolled_but_not_counted(game):
    reply = game.do("roll 1000d1000")
    assert 1000 <= reply.value <= 1_000_000 and reply.odds is None
    assert "too many dice" in game.says("odds roll 1000d1000")


def test_every_way_is_counted_once_and_the_totals_rise():
    assert list(ways(parse_dice("3-2d2")).items()) == [(-1, 1), (0, 2), (1, 1)]
    assert ways(parse_dice("3d2kh1")) == {1: 1, 2: 7}


@pytest.mark.parametrize(
    ("counted", "too_much"),
    [
        ("153d6", "154d6"),
        ("344d2", "345d2"),
        ("21d100", "22d100"),
        ("3d700", "3d701"),
        ("2d839kh1", "2d840kh1"),
        ("4d162kh3", "4d163kh3"),
        ("100d6kh27", "100d6kh28"),
        ("1000d379kh1", "1000d380kh1"),
        ("391d600kl1", "392d600kl1"),
        ("d198+d300", "d199+d300"),
        ("d141+d141+d141", "d142+d142+d142"),
        ("3d700+d3", "3d700+d4"),
        ("d50*100+d42", "d50*100+d43"),
        ("d1000*2+d2+d28", "d1000*2+d2+d29"),
        ("d200+d290+1+1+1", "d200+d291+1+1+1"),
    ],
)
def test_where_counting_stops(counted, too_much):
    assert ways(parse_dice(counted)) is not None
    assert ways(parse_dice(too_much)) is None
