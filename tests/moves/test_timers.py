import pytest

from tests.moves.watching import texts, told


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
def test_a_task_is_paused_and_resume_is_offered_to_those_who_can(new_game, cause):
    game = new_game('[combat]\narmour_class = "descending"')
    game.do("time anna int door = 6 6 6")
    offers = game.do(cause).offers
    assert ("resume door" in offers) == game.creature("Anna").can_act
    game.do("wait 3t through")
    assert game.left["door"] == 3600


def test_only_one_task_runs_for_each_owner_and_none_for_the_fallen(game):
    game.do("time boris int door = 2", "time boris int chest = 3", "resume door")
    assert game.do("wait").offers == ["resume chest"]
    game.do("damage boris 30")
    assert "down" in game.refuses("resume chest")
    assert game.do("heal boris 15").offers == ["resume chest"]


def test_twins_take_the_lowest_free_number_whatever_their_case(game):
    game.do("threat Bell 1r", "threat bell 2r", "threat bell 3r", "remove bell 2", "threat bell 4r")
    assert game.left == {"Bell": 10, "bell 3": 30, "bell 2": 40}


def test_a_threat_tells_its_time_and_its_dice(game):
    assert texts(game.do("threat bell 2r")) == ["bell: due in 2 rounds"]
    first, dice = texts(game.do("threat gong every 2d6 rounds = 3 1"))
    assert first == "gong: due in 4 rounds, then every 2d6 rounds"
    assert "2d6" in dice
    assert (game.table.timers[1].span, game.table.timers[1].least) == (40, 20)
    game.do("threat guard = 6")
    assert game.left["guard"] == 60


@pytest.mark.parametrize(
    ("threat", "time", "span", "least"),
    [("2t", "3r", 1200, 30), ("2r", "1t", 600, 600), ("every 2t", "3r", 1200, 1200)],
)
def test_setting_the_time_left_changes_the_least_time_unless_it_repeats(game, threat, time, span, least):
    game.do(f"threat bell {threat}", "wait 1r", f"set bell {time}")
    [bell] = game.table.timers
    assert (bell.span, bell.least) == (span, least)
    assert bell.due == 10 + game.table.settings.seconds(time)


def test_a_paused_timer_keeps_its_time_even_when_that_is_set(game):
    game.do("threat bell 5r", "wait 1r")
    assert texts(game.do("pause bell")) == ["bell: paused with 4 rounds left"]
    assert game.fired("wait 4r") == []
    game.do("set bell 2r", "wait 1t")
    assert texts(game.do("resume bell")) == ["bell: goes on, 2 rounds left"]
    assert game.fired("wait") == [("bell", 670)]


@pytest.mark.parametrize(("fall", "remedy"), [("damage boris 20", "`heal`"), ("dead boris", "`back`")])
def test_a_fall_stops_only_that_creatures_tasks(game, fall, remedy):
    game.do("time boris int door = 1", "light boris", "time cleo int lock = 2 2", fall)
    assert [timer.name for timer in game.table.timers if not timer.running] == ["door"]
    assert remedy in game.refuses("resume door")
    game.do("pause torch", "resume torch")


def test_resuming_a_task_pauses_its_workers_other_one(game):
    game.do("time boris int door = 2", "time boris int chest = 3")
    assert game.do("resume door").offers == ["resume chest"]
    assert [timer.running for timer in game.table.timers] == [True, False]


def test_a_leavers_task_is_dropped_and_the_light_stays(game):
    game.do("threat bell 1t", "time cleo int lock = 2 2", "time boris int door = 1", "light boris")
    assert ("door: dropped", "quiet") in told(game.do("remove boris"))
    assert [(timer.name, timer.owner, timer.shown) for timer in game.table.timers] == [
        ("bell", None, None),
        ("lock", 3, None),
        ("torch", None, None),
    ]


@pytest.mark.parametrize(
    ("bearer", "first", "shown"),
    [("goblin", "hide anna", False), ("boris", "hide boris", False), ("goblin", "reveal torch", True)],
)
def test_a_light_that_was_secret_stays_so_without_its_bearer(game, bearer, first, shown):
    game.do("add goblin", f"light {bearer}", first, f"remove {bearer}")
    [torch] = game.table.timers
    assert (torch.owner, torch.shown) == (None, shown)
