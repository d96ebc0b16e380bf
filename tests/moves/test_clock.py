import pytest

from tablesession.words.durations import Lengths, parse_duration

WANDERING = '[wandering]\nevery = "2 turns"\nresting = "4 hours"\nchance = "0 in 6"\n'
REST = '[rest]\nevery = "6 turns"\n'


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


def test_tasks_run_side_by_side_and_each_stops_the_clock(game):
    game.do("time anna int third door = 4 3 5", "time boris int minutes wall = 5")
    assert game["elapsed"] == 0 and game.left == {"wall": 300, "third door": 1800}
    assert game.fired("wait") == [("wall", 300)]
    assert game.do("wait 2h").offers == ["wait 1h 35m"]
    assert "Nothing on the track" in game.refuses("wait")


def test_a_race_takes_its_unit_from_the_threats_whole_duration(new_game):
    game = new_game('[[threat]]\nname = "ogre"\nin = "1d20 minutes"')
    game.do("threat patrol 2 turns", "wait 19m")
    assert "turns, as patrol is due in 6 rounds (its whole time" in game.says("odds time boris int vs patrol")
    assert "rounds, as ogre is new" in game.says("odds time boris int vs ogre")
    assert game.do("time boris int hours dig vs flood = 2 2").outcome == "same moment"
    assert game.left["flood"] == game.left["dig"] == 7200


def test_a_new_threats_die_may_be_left_off(game):
    game.do("time anna int vs guard total 2")
    assert game.left["Anna's task"] == 20 and game.left["guard"] in range(10, 61, 10)
    game.do("pause guard")
    assert "resume guard" in game.refuses("time cleo dex vs guard")


def test_quotes_make_a_label_literal(game):
    game.do('time boris int "turns vs total 3" = 1')
    assert game.left == {"turns vs total 3": 600}


@pytest.mark.parametrize("cause", ["damage anna 9", "attack anna boris", "time anna dex other", "dead anna"])
def test_a_task_is_paused_and_resume_is_offered(new_game, cause):
    game = new_game('[combat]\narmour_class = "descending"')
    game.do("time anna int door = 6 6 6")
    assert "resume door" in game.do(cause).offers
    game.do("wait 3t through")
    assert game.left["door"] == 3600


def test_only_one_task_runs_for_each_owner_and_none_for_the_fallen(game):
    game.do("time boris int door = 2", "time boris int chest = 3", "resume door")
    assert game.do("wait").offers == ["resume chest"]
    game.do("damage boris 30")
    assert "down" in game.refuses("resume chest")
    assert game.do("heal boris 15").offers == ["resume chest"]


def test_a_repeating_threat_rolls_anew_and_twins_are_numbered(game):
    game.do("threat bell every 1d6 rounds = 2", "threat bell 1t")
    assert game.fired("wait 7r through = 4 6") == [("bell", 20), ("bell", 60)]
    assert game.left == {"bell": 50, "bell 2": 530}


def test_wait_until_runs_to_the_next_such_hour(game):
    game.do("threat bell 1h")
    assert game.do("wait until 7:30").offers == ["wait until 07:30"]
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


def test_an_effect_ends_at_its_own_moment_and_stops_nothing(game):
    game.do("effect anna poisoned 3 turns")
    assert "08:30 Anna: poisoned ends" in game.says("rest 8h")
    assert game["elapsed"] == 8 * 3600


def test_lights_come_out_of_the_pack_until_it_is_empty(new_game):
    game = new_game('[lights]\nTorch = "1 hour 5 minutes"\n"glow moss" = "3 turns"')
    game.do("light anna", "light boris", "light glow", "light cleo lantern")
    assert game.left == {"glow moss": 1800, "torch": 3900, "torch 2": 3900, "lantern": 14400}
    assert "no torches left" in game.refuses("light anna")
    assert game.do("wait", "wait").offers == ["light anna torch", "light boris torch"]


def test_counters(game):
    game.do("gain party 2 ration", "spend anna 3 rat", "gain anna 5 silver arrows", "gain anna 1 silver")
    assert game["creatures"]["Anna"]["counters"] == {
        "torches": 1,
        "rations": 1,
        "silver arrows": 5,
        "silver": 1,
    }
    assert "Name only boris,cleo" in game.refuses("spend party 2 rations")


def test_a_wandering_hit_picks_from_its_table_and_offers_the_add(new_game):
    game = new_game('[wandering]\nchance = "2 in 6"\ntable = ["1d4 goblin", "a smell of smoke"]')
    assert game.do("wait 9t = 3 2 1").offers == ["add 1d4 goblin", "wait 5 turns"]
    assert not game.do("wandering now = 1 2").offers
    game.do("wandering off")
    assert game.fired("wait 9t") == []


def test_a_camp_keeps_its_own_interval_even_when_broken(new_game):
    game = new_game(WANDERING + REST)
    game.do("next", "threat wolves 3h", "rest 8h", "fight", "end")
    assert game.fired("rest") == [("wandering check", 15010), ("wandering check", 29410)]
    assert game.fired("wait") == [
        *[("wandering check", 30000 + n * 1200) for n in range(3)],
        ("rest due", 32410),
    ]


def test_a_rest_until_an_hour_still_ends_at_that_hour(game):
    game.do("threat wolves 1h", "rest until 12:00", "fight", "round", "end", "rest")
    assert game["elapsed"] == 4 * 3600


def test_a_broken_rest_is_forgotten_once_the_party_has_moved_on(game):
    game.do("threat wolves 1h", "rest 2h", "wait 3h", "rest")
    assert game["elapsed"] == 4 * 3600 + 600


def test_only_a_whole_turns_rest_clears_weariness(new_game):
    game = new_game(REST)
    game.do("away cleo", "wait 20t through", "threat rat 4m", "rest")
    assert (game.effects("Anna"), game.effects("Cleo")) == (["weary"], [])
    game.do("rest")
    assert game.effects("Anna") == [] and game["elapsed"] == 21 * 600


def test_watches_that_follow_one_another_are_one_camp(new_game):
    game = new_game(WANDERING)
    assert [at for _ in range(3) for _, at in game.fired("rest 3h")] == [4 * 3600, 8 * 3600]


def test_whoever_is_away_gets_no_rest(new_game):
    game = new_game(REST)
    game.do("wait 6t through", "away anna", "rest")
    assert (game.effects("Anna"), game.effects("Boris")) == (["weary"], [])


def test_a_plain_number_on_the_sheet_is_gained_and_spent_where_it_stands(new_game):
    game = new_game("[Dara]\nhp = 3\nxp = 2100\ntorches = 2")
    game.do("gain dara 50 xp", "light dara")
    assert game.creature("Dara").sheet.extra == {"xp": 2150, "torches": 1}
