"""Named moments wherever a time is read, and the calendar behind them."""

import tomllib
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablesession.commands.completion import completions
from tablesession.model.calendar import Clock, calendar_of
from tablesession.model.public import public_table
from tablesession.ui.panes.header import draw_header
from tablesession.ui.players import panes
from tablesession.words.durations import DAY, HOUR

CLOCK = """
[clock]
date = "3 Harvestmonth 1204"
months = { Harvestmonth = 30, Frostmonth = 31 }
weekdays = ["Moonday", "Fire Day", "Starday"]
dusk = "19:00"
moon = { days = 29, full = "15 Harvestmonth" }
"""


@pytest.fixture
def dated(new_game):
    return new_game(CLOCK)


def header(game, width=80):
    return "".join(span.text for span in draw_header(game.session, width).rows[0])


def test_a_wait_ends_at_the_named_moment(dated):
    days_and_hours = {
        "dawn": (1, 6),
        "sunset": (0, 19),
        "noon": (0, 12),
        "midnight": (1, 0),
        "tomorrow at 9pm": (1, 21),
        "fire day": (1, 0),
        "moonday at noon": (0, 12),
        "next moonday at noon": (3, 12),
        "the full moon": (12, 19),
        "1 Frostmonth": (28, 0),
        "dawn on the 2nd of frost": (29, 6),
        "2 Harvestmonth": (60, 0),
        "Frostmonth 1, 1205 10:00": (89, 10),
        "day 4": (3, 0),
    }
    for said, (day, hour) in days_and_hours.items():
        dated.do(f"wait until {said}")
        assert dated.table.moment == day * DAY + hour * HOUR, said
        dated.do("undo")


def test_threats_and_things_that_last_take_a_moment(dated):
    dated.do("threat wolves at dusk", "lasts ward until noon", "threat tax 3t", "set tax to midnight")
    dated.do("threat bell every dawn", "threat dawn patrol 1h")
    hours = {"wolves": 11, "ward": 4, "tax": 16, "bell": 22, "dawn patrol": 1}
    assert dated.left == {name: count * HOUR for name, count in hours.items()}
    dated.do("wait until dawn through")
    assert dated.left == {"bell": DAY}
    assert "threat rats at dusk" in dated.refuses("threat rats dusk")


def test_effects_and_conditions_end_at_a_moment(new_game):
    game = new_game('[conditions]\nhexed = "-1 until noon"')
    game.do("effect anna cursed until dawn", "effect anna hexed", "wait until 11:59")
    assert game.effects("Anna") == ["cursed", "hexed"]
    game.do("wait until 05:59 through")
    assert game.effects("Anna") == ["cursed"]
    game.do("wait 1 minute")
    assert game.effects("Anna") == []


def test_in_a_fight_dawn_is_whoever_is_called_so(new_game):
    game = new_game('[[character]]\nname = "Dawn"\nhp = 4')
    assert "for 22 hours" in game.says("effect anna cursed until dawn")
    game.start_fight()
    assert "until Dawn" in game.says("effect anna slow until dawn")
    assert "for 22 hours" in game.says("effect anna hexed until sunrise")


def test_a_wait_that_is_stopped_offers_the_same_day(dated):
    dated.do("threat wolves at midnight")
    line = "wait until Fire Day 4 Harvestmonth 1204 10:00"
    assert line in dated.says("wait until tomorrow at 10:00")
    dated.do(line)
    assert dated.table.moment == DAY + 10 * HOUR


def test_mistakes_name_their_cause(dated, game):
    assert "Harvestmonth has no day 31" in dated.refuses("wait until 31 Harvestmonth")
    assert "wait until 3 Frostmonth" in dated.refuses("wait until 3 Frostmnth")
    assert "already" in dated.refuses("wait until 3 Harvestmonth")
    assert "is a Fire Day" in dated.refuses("wait until starday 4 Harvestmonth")
    assert "Harvestmonth has no day 31" in dated.refuses("option date 31 Harvestmonth")
    assert 'no month "Thaw"' in dated.refuses("option moon 28 days, full 4 Thaw")
    assert "no moon" in game.refuses("wait until the full moon")
    assert "no weekdays" in game.refuses("wait until friday")


def test_the_date_is_shown_where_it_is_set(dated, game):
    assert "Moonday 3 Harvestmonth 1204, waxing moon" in header(dated)
    assert "3 Harvestmonth  08:00:00" in header(dated, 44)
    assert "Moonday 3 Harvestmonth 1204 08:00, turn 1, waxing moon" in dated.says("show")
    assert "Day 1  08:00:00" in header(game)


def test_the_players_see_the_date_and_the_moon(dated):
    def shown(width):
        row = panes.date(public_table(dated.table), width, 1).rows[0]
        return " ".join("".join(span.text for span in row).split())

    assert shown(80) == "Moonday 3 Harvestmonth 1204 · waxing moon · Turn 1"
    assert shown(40) == "Moonday 3 Harvestmonth 1204 · Turn 1"


def test_the_keys_are_saved_and_edits_are_merged(dated):
    dated.do("option dawn 05:00", "save")
    saved = tomllib.loads(dated.path.read_text(encoding="utf-8"))["clock"]
    assert saved == tomllib.loads(CLOCK)["clock"] | {"dawn": "05:00"}
    dated.edit("Harvestmonth = 30,", "Harvestmonth = 30, Feast = 1,")
    dated.do("wait 28 days")
    assert "1 Feast 1204" in header(dated)


def test_a_prepared_threat_may_come_at_a_moment(new_game):
    game = new_game('[[threat]]\nname = "Wolves"\nin = "dusk"\nrunning = true')
    assert game.left == {"Wolves": 10 * HOUR}


@given(st.dates(max_value=date(9000, 1, 1)), st.integers(0, 100_000))
def test_our_calendar_agrees_with_the_standard_library(first, days):
    later = first + timedelta(days)
    told = calendar_of(Clock(date=first.isoformat())).day(days * DAY)
    assert told == f"{later:%A} {later.day} {later:%B} {later.year}"


def test_moments_are_completed(dated):
    dated.do("threat wolves 3t")
    firsts = {
        "wait until da": "dawn",
        "rest until 1 Fr": "Frostmonth",
        "wait until the fu": "full moon",
        "effect anna cursed until du": "dusk",
        "threat rats at mi": "midnight",
        "lasts ward until St": "Starday",
        "set wolves until no": "noon",
    }
    assert {line: completions(line, dated.session.context())[1][:1] for line in firsts} == {
        line: [first] for line, first in firsts.items()
    }
