import pytest

from tablesession.model.calendar import Clock, calendar_of
from tablesession.refusal import Refusal
from tablesession.words.durations import DAY, Lengths, parse_duration, parse_time_of_day


@pytest.mark.parametrize(
    ("seconds", "long", "short"),
    [
        (10, "1 round", "1r"),
        (120, "12 rounds", "12r"),
        (180, "3 minutes", "3m"),
        (290, "29 rounds", "29r"),
        (310, "5m 10s", "5m 10s"),
        (600, "1 turn", "1t"),
        (14_400, "24 turns", "24t"),
        (15_000, "4h 10m", "4h 10m"),
        (DAY, "1 day", "1d"),
    ],
)
def test_a_length_is_said_as_a_gm_would_and_reads_back(seconds, long, short):
    assert Lengths().spell(seconds) == long
    assert Lengths().spell(seconds, short=True) == short
    assert parse_duration(long).least(Lengths()) == seconds


@pytest.mark.parametrize(
    ("text", "written", "least", "most"),
    [
        ("1h30m", "1 hour 30 minutes", 5400, 5400),
        ("1d4-2 rds", "d4-2 rounds", 10, 20),
        ("1 week", "1 week", 7 * DAY, 7 * DAY),
    ],
)
def test_durations_are_read(text, written, least, most):
    duration = parse_duration(text)
    assert str(duration) == written
    assert (duration.least(Lengths()), duration.most(Lengths())) == (least, most)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3 ages", "Cannot read"),
        ("1d4h30m", "mixes dice"),
        ("0r", "no time"),
        ("2-2r", "no time"),
        ("365001 days", "1,000 years"),
    ],
)
def test_what_is_no_duration_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse_duration(text).most(Lengths())


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("noon", "12:00"),
        ("12am", "00:00"),
        ("12 pm", "12:00"),
        ("9.30pm", "21:30"),
        ("24:00", "00:00"),
        ("6:05:09", "06:05:09"),
    ],
)
def test_times_of_day(text, time):
    assert calendar_of(Clock()).day_and_time(DAY + parse_time_of_day(text)) == f"Day 2 {time}"


@pytest.mark.parametrize("text", ["6", "13pm", "25:00", "6:60"])
def test_what_is_no_time_of_day_is_refused(text):
    with pytest.raises(Refusal, match="time of day"):
        parse_time_of_day(text)
