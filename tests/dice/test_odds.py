from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablesession.dice.notation import parse_dice
from tablesession.dice.odds import EXPLOSIONS_COUNTED, ways
from tablesession.dice.roller import Roller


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


@st.composite
def pools(draw):
    """Notation of every kind of like dice, and the same for icepool."""
    count, sides = draw(st.integers(2, 4)), draw(st.sampled_from([2, 4, 6]))
    some = draw(st.integers(1, count - 1))
    one = icepool.d(sides)
    pool = one.pool(count)
    choices = {
        f"{count}d{sides}k{some}": lambda: pool.highest(some).sum(),
        f"{count}d{sides}dl{some}": lambda: pool.highest(count - some).sum(),
        f"{count}d{sides}d{some}": lambda: pool.highest(count - some).sum(),
        f"{count}d{sides}dh": lambda: pool.lowest(count - 1).sum(),
        f"{some}d{sides}!": lambda: some @ one.explode(depth=EXPLOSIONS_COUNTED),
        f"{count}dF": lambda: count @ icepool.Die([-1, 0, 1]),
        "d66": lambda: 10 * icepool.d6 + icepool.d6,
        f"({count}-{count * sides})": lambda: icepool.Die([count - count * sides]),
    }
    text = draw(st.sampled_from(list(choices)))
    return text, choices[text]()


@st.composite
def sums(draw):
    (left, first), (right, second) = draw(pools()), draw(pools())
    number = draw(st.integers(1, 4))
    choices = {
        f"{left} + -{right}": lambda: first - second,
        f"({left}+{right}) x {number}": lambda: (first + second) * number,
        f"({left}-{right})/{number}": lambda: (first - second) // number,
        f"{left}-{right}/{number}": lambda: first - second // number,
        f"{number} × {left}/2*3": lambda: number * first // 2 * 3,
        f"{left}/-{number}": lambda: first // -number,
        f"d3*({right}−{number})": lambda: icepool.d3 * (second - number),
    }
    text = draw(st.sampled_from(list(choices)))
    return f"0+{text}", choices[text]()  # only at the very start is 2-8 a range


def chances(text):
    counts = ways(parse_dice(text))
    return {total: Fraction(count, sum(counts.values())) for total, count in counts.items()}


def by_icepool(die):
    return dict(zip(die.outcomes(), die.probabilities(), strict=True))


@given(sums())
def test_arithmetic_on_every_kind_of_dice_agrees_with_icepool(drawn):
    text, die = drawn
    assert chances(text) == by_icepool(die)


@given(sums(), st.integers(0, 2**32))
def test_dice_read_back_as_written_and_their_faces_give_the_same_total(drawn, seed):
    dice = parse_dice(drawn[0])
    assert ways(parse_dice(str(dice))) == ways(dice)
    rolled = Roller(Random(seed)).roll(dice)
    assert dice.least <= rolled.total <= dice.most
    again = Roller(Random(0), [face for faces in rolled.faces for face in faces])
    assert again.roll(dice).total == rolled.total
    again.finish()


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("d20+5 adv", icepool.d20.highest(2) + 5),
        ("d20+d4 with disadvantage", icepool.d20.lowest(2) + icepool.d4),
        ("d20 adv dis", icepool.d20),
        ("3-18", 3 @ icepool.d6),
        ("2-7", icepool.d6 + 1),
        ("2d66", 2 @ (10 * icepool.d6 + icepool.d6)),
    ],
)
def test_advantage_ranges_and_digits_agree_with_icepool(text, die):
    assert chances(text) == by_icepool(die)


@pytest.mark.parametrize("text", ["(d4-d6)/2*3", "d4*(d3-2)", "7-3d4dl/2", "d66/4"])
def test_typing_every_face_gives_the_odds(text):
    dice = parse_dice(text)
    sides = []
    for term in dice.leaves:
        if term.sides:
            sides += [term.sides] * (2 if term.kind == "digits" else term.count)
    every = product(*(range(1, top + 1) for top in sides))
    totals = Counter(Roller(Random(0), faces).roll(dice).total for faces in every)
    assert totals == ways(dice)
    assert dice.bounds == (min(totals), max(totals))


@pytest.mark.parametrize("text", ["1000d6!", "d1000!", "100d66", "1000dF", "d1000*d1000", "1000d6/2"])
def test_every_kind_of_dice_has_a_limit_to_its_odds(text):
    assert ways(parse_dice(text)) is None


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
