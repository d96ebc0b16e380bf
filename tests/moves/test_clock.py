from random import Random

import pytest

from tablesession.dice.roller import Roller
from tablesession.moves import clock
from tablesession.moves.play import Play
from tablesession.moves.source import Expected, Source
from tablesession.refusal import Refusal
from tablesession.views.track import Coming, coming
from tablesession.words.durations import LONGEST, Lengths, parse_duration
from tests.moves.watching import REST, WANDERING, play_on, texts


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [("3 rounds", 30), ("2T", 1200), ("45s", 45), ("1h30m", 5400), ("1 hour 30 min", 5400), ("2d", 172_800)],
)
def test_durations(game, typed, seconds):
    game.do(f"threat bell {typed}")
    assert game.left == {"bell": seconds}


@pytest.mark.parametrize("short", [False, True])
def test_a_spelt_time_reads_back_exactly(short):
    for lengths in (Lengths(), Lengths(6, 600), Lengths(60, 3600)):
        for seconds in [*range(1, 700), *range(701, 400_000, 997), *range(600, 200_000, 600)]:
            assert parse_duration(lengths.spell(seconds, short=short)).least(lengths) == seconds


@pytest.mark.parametrize(
    "line", ["threat bell 3", "threat bell 3 ronds", "threat bell 0r", "threat 3r", "wait 3"]
)
def test_a_time_is_never_half_read(game, line):
    assert game.refuses(line)


def test_wait_until_runs_to_the_next_such_hour(game):
    game.do("threat bell 1h")
    assert game.do("wait until 07:30").offers == ["wait until 07:30"]
    game.do("wait until 07:30", "wait until 6pm")
    assert game["elapsed"] == 34 * 3600


@pytest.mark.parametrize("threat", ["every round", "every 1d6 rounds"])
def test_a_wait_of_too_many_events_is_refused(game, threat):
    game.do(f"threat drip {threat}")
    assert "10,000" in game.refuses("wait 365 days through")
    assert "10,000" in game.session.preview("wait 365 days through").problem
    assert len(game.fired("wait 365 days")) == 1


def test_the_limit_on_events_is_exact(game):
    game.do("threat drip every 1s")
    game.refuses("wait 10001s through")
    assert len(game.fired("wait 10000s through")) == 10_000


def test_events_of_one_second_come_in_a_fixed_order(new_game):
    game = new_game(WANDERING + '[rest]\nevery = "3 turns"')
    game.do("threat guard 2t", "time boris int door = 2", "effect anna slow 2t")
    reply = game.do("wait")
    assert [event.name for event in reply.fired] == ["door", "guard", "wandering check", "rest due"]
    assert texts(reply)[0] == "Anna: slow ends"


def test_the_next_stop_is_a_running_timer_or_rest_falling_due(new_game):
    game = new_game(WANDERING + REST)
    game.do("wait 1m", "threat early 1t", "threat late 7t", "pause early", "effect anna slow 1r")
    assert clock.next_stop(game.table) == (3000, "rest due")
    assert clock.next_stop(game.table, resting=True) == (4260, "late")
    game.do("wait")
    assert clock.next_stop(game.table) == (4260, "late")


def test_what_was_announced_before_the_wait_does_not_stop_it(game):
    game.do("effect anna slow 1r")
    play = play_on(game)
    play.announce("Earlier news", "alert")
    assert clock.advance(play, 60) == 60


@pytest.mark.parametrize("repeating", ["threat drip every 2 turns", "wandering on"])
def test_a_hopeless_wait_is_refused_before_any_time_passes(new_game, monkeypatch, repeating):
    monkeypatch.setattr(clock, "MOST_EVENTS", 3)
    game = new_game(WANDERING)
    game.do("wandering off", "wait 1m", repeating, "threat idle every 1s", "pause idle")
    play = play_on(game)
    with pytest.raises(Refusal, match="more than 3 events"):
        clock.advance(play, 4 * 1200, through=True)
    assert play.table is game.table
    assert clock.advance(play, 4 * 1200 - 1, through=True) == 4 * 1200 - 1


def test_events_that_were_not_certain_are_counted_as_they_come(game, monkeypatch):
    monkeypatch.setattr(clock, "MOST_EVENTS", 2)
    game.do("threat bell 1r", "threat gong 2r", "threat horn 3r")
    assert "more than 2 events" in game.refuses("wait 3r through")
    assert len(game.fired("wait 2r through")) == 2


def test_a_preview_looks_only_sixty_events_ahead(game):
    game.do("threat drip every 1s")
    play = Play(game.table, Roller(Random(0)), previewing=True)
    with pytest.raises(clock.SeenEnough):
        clock.advance(play, 100, through=True)
    assert play.table.elapsed == 61


def test_the_clock_ends_at_a_hundred_thousand_years(game):
    play = play_on(game)
    assert clock.advance(play, 100 * LONGEST) == 100 * LONGEST
    with pytest.raises(Refusal, match="100,000 years"):
        clock.advance(play, 1)


def test_a_slow_source_is_asked_again_only_when_its_answer_may_differ(game, monkeypatch):
    asked = []

    def next_due(table, pace):
        asked.append(table.elapsed)
        return 25 if table.elapsed < 25 else None

    slow = Source(next_due, lambda play, pace: play.fire("slow"), reads=lambda table: table.creatures)
    monkeypatch.setattr(clock, "SOURCES", [*clock.SOURCES, slow])
    game.do("threat drip every 1s", "effect anna dazed 1r")
    assert ("slow", 25) in game.fired("wait 1m through")
    assert asked == [0, 10, 25]


def test_one_record_puts_a_new_source_on_the_clock_and_the_track(game, monkeypatch):
    def next_due(table, pace):
        return (table.elapsed // 30 + 1) * 30

    def expected(table, pace):
        left = next_due(table, pace) - table.elapsed
        return [Expected("tide", left, stops=True, longest_gap=30), Expected("unseen", left, on_track=False)]

    tide = Source(
        next_due, lambda play, pace: play.announce("THE TIDE TURNS", "alert"), lambda _: None, expected
    )
    monkeypatch.setattr(clock, "SOURCES", [*clock.SOURCES, tide])
    assert "THE TIDE TURNS" in game.says("wait 1h")
    assert clock.next_stop(game.table) == (60, "tide")
    assert coming(game.table) == [Coming("tide", "routine", 30)]
    assert "10,000" in game.refuses("wait 9 days through")


def test_the_track_lists_the_soonest_first_and_the_paused_last(new_game):
    game = new_game(WANDERING + REST)
    game.do("wait 1m", "threat idle 1r", "pause idle", "threat patrol every 1t", "time boris int door = 1")
    game.do("light anna", "time cleo int = 3 3")
    assert coming(game.table) == [
        Coming("Boris: door", "task", 600, short_name="door"),
        Coming("patrol", "threat", 600, note="every 1 turn", short_name="patrol"),
        Coming("wandering", "routine", 1140),
        Coming("Cleo's task", "task", 1800, short_name="Cleo's task"),
        Coming("rest due", "routine", 2940),
        Coming("torch", "light", 3600, short_name="torch"),
        Coming("idle", "threat", 10, paused=True, short_name="idle"),
    ]


def test_a_repeat_in_the_last_second_of_a_wait_is_certain(game, monkeypatch):
    monkeypatch.setattr(clock, "MOST_EVENTS", 1)
    game.do("threat bell every 1r", "threat gong every 1r")
    play = play_on(game)
    with pytest.raises(Refusal, match="events"):
        clock.advance(play, 10, through=True)
    assert play.fired == []
