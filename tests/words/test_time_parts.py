import pytest

from tablesession.parsing.clock.durations import duration_words
from tablesession.parsing.typed.line import Words
from tablesession.words.durations import Lengths, parse_duration, starts_with_duration


@pytest.mark.parametrize(
    ("text", "least", "most"),
    [
        ("an hour", 3600, 3600),
        ("a turn", 600, 600),
        ("two turns", 1200, 1200),
        ("forty-five minutes", 2700, 2700),
        ("half an hour", 1800, 1800),
        ("a half-hour", 1800, 1800),
        ("three quarters of an hour", 2700, 2700),
        ("half a turn", 300, 300),
        ("a third of a round", 4, 4),
        ("1.5 hours", 5400, 5400),
        ("1½ hours", 5400, 5400),
        ("2 1/2 turns", 1500, 1500),
        ("an hour and a half", 5400, 5400),
        ("two and a half turns", 1500, 1500),
        ("1 hour and 30 minutes", 5400, 5400),
        ("1 hour, 30 minutes", 5400, 5400),
        ("1d4x10 minutes", 600, 2400),
        ("(1d4+1)*10 minutes", 1200, 3000),
        ("2-8 rounds", 20, 80),
        ("1d12h", 3600, 12 * 3600),
        ("2d6d", 2 * 86400, 12 * 86400),
    ],
)
def test_times_as_they_are_said(text, least, most):
    duration = parse_duration(text)
    assert (duration.least(Lengths()), duration.most(Lengths())) == (least, most)
    assert parse_duration(str(duration)).most(Lengths()) == most
    words = Words(f"{text} vs guard")
    assert duration_words(words) == words.left - 2


@pytest.mark.parametrize(
    "text", ["a second door", "a round shield", "a day's ride", "third round", "a d", "(2 turns", "one ring"]
)
def test_plain_english_is_no_time(text):
    assert duration_words(Words(text)) == 0


def test_the_d_of_dice_is_no_day():
    assert not starts_with_duration("1d4 goblins")
