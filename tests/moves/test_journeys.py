from fractions import Fraction
from random import Random

import pytest

from tests.game import PARTY, Game
from tests.moves.test_nights import NIGHT, ODO, count, nights_in
from tests.moves.watching import REST
from tests.test_docs import blocks

DAY = 86400
DUNGEON = REST + '\n[wandering]\nevery = "2 turns"\nchance = "6 in 6"\n'


def forest(every="1 day", chance="2 in 6"):
    return f'\n[wandering.forest]\nevery = "{every}"\nchance = "{chance}"\ntable = ["wolves"]\n'


@pytest.fixture
def road(new_game):
    return new_game(NIGHT + ODO + DUNGEON + forest())


def test_the_dungeon_sleeps_through_travel(road):
    assert nights_in(road, "next", "travel 3 days") == 3
    assert (road["elapsed"], road.effects("Anna")) == (3 * DAY + 600, [])
    assert road.table.wandering_due == road["elapsed"] + 600


def test_a_monster_stops_a_journey_which_goes_on_with_its_checks(road):
    assert road.do("odds travel 3 days forest").undisturbed == Fraction(8, 27)
    assert "travel" in road.do("travel 3 days forest = 1").offers
    assert road.fired("travel = 6 6") == [("wandering check", 2 * DAY), ("wandering check", 3 * DAY)]
    assert count(road, "Odo", "iron rations") == 30
    assert "how many days" in road.refuses("travel")


@pytest.mark.parametrize(
    "between", [["travel"], ["fight", "end", "travel"], ["travel 1d 14h"], ["rest 8h through", "travel"]]
)
def test_a_journey_that_is_taken_up_again_has_each_night_once(new_game, between):
    game = new_game(NIGHT + ODO)
    assert nights_in(game, "threat ogre 34h", "travel 3 days", *between) == 3


def test_downtime_ends_hunger_and_heals_without_meals(new_game):
    game = new_game(NIGHT + DUNGEON + '\n[downtime]\nheal = "1"\n')
    game.do("travel 2 days", "gain anna 5 rations", "damage boris 15", "threat tax 50h", "downtime 4 days")
    assert (game["elapsed"], game.effects("Boris"), game.hp("Boris")) == (2 * DAY + 50 * 3600, [], 11)
    game.do("downtime")
    assert (game["elapsed"], game.hp("Boris"), count(game, "Anna", "rations")) == (6 * DAY, 17, 5)


@pytest.mark.parametrize(
    "line",
    [
        "travel 1 day forest",
        "travel forest 1 day",
        "travel through the forest for a day",
        "the party marches 1 day in the forest",
        "travel 1 day forest through",
    ],
)
def test_the_set_is_named_on_either_side_of_the_time(road, line):
    assert road.fired(f"{line} = 6") == [("wandering check", DAY)]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("travel 5 hours", "whole days"),
        ("travel 2 days forrest", "forest"),
        ("travel 2 days swamp", "swamp"),
        ("downtime 10000 weeks", "fewer days"),
    ],
)
def test_what_cannot_be_done_says_why(road, line, reason):
    assert reason in road.refuses(line)


def test_a_wait_of_days_under_the_rest_rule_offers_whole_days(new_game):
    assert {"downtime 2 days", "travel 2 days"} <= set(new_game(REST).do("wait 2 days").offers)


def test_a_long_quiet_journey_is_told_in_a_few_lines_that_name_the_day(new_game):
    game = new_game(NIGHT + ODO + forest(chance="0 in 6"))
    told = game.says("travel 10 days forest").splitlines()
    assert len(told) < 12 and "Day 11." in told[-3] and "2 left" in told[-2]


def test_a_broken_journey_is_saved(new_game):
    game = new_game(NIGHT + ODO)
    game.do("threat ogre 34h", "travel 3 days", "save")
    game.close()
    game.path.with_suffix(".tablesession").unlink()
    game.reopen()
    game.do("travel")
    assert (game["elapsed"], count(game, "Odo", "iron rations")) == (3 * DAY, 30)


@pytest.mark.parametrize(
    ("line", "offer"), [("travel 3", "travel 3 days"), ("downtime a month", "downtime 30 days")]
)
def test_days_are_offered_for_what_is_not_said_in_them(game, line, offer):
    assert offer in game.session.do(line).offers


def test_quiet_downtime_is_one_line(road):
    assert len(road.do("downtime 52 weeks").lines) <= 2


@pytest.mark.parametrize("seed", range(8))
def test_days_in_one_line_or_in_many_end_the_same(tmp_path, seed):
    chance = Random(seed)
    rules = NIGHT.replace('"2"', '"1d3"') + forest(chance.choice(["1 day", "7 hours", "2 days"]))
    legs = [chance.randint(1, 4) for _ in range(3)]
    start = [
        "damage party 4",
        f"threat ogre every {chance.randint(20, 90)}h",
        "effect anna blessed for 2 days",
    ]
    tables = []
    for name, days in (("one", [sum(legs)]), ("many", legs)):
        (tmp_path / name).mkdir()
        with Game(tmp_path / name, PARTY + ODO + DUNGEON + rules, source=Random(seed)) as game:
            game.do(*start)
            for leg in days:
                game.do(f"travel {leg} days forest")
                while game.table.days.journey:
                    game.do("travel")
            tables.append(game.table)
    assert tables[0] == tables[1]


def test_the_page_of_days_plays(new_game):
    game = new_game(party="".join(blocks("days.md", "toml")))
    game.do(*"".join(blocks("days.md", "text")).splitlines())
    assert (game.hp("Tam"), game.effects("Tam")) == (12, [])


def test_a_broken_journey_offers_a_ration_for_each_of_its_nights(game):
    game.do("set anna rations 5", "threat ambush 47 hours")
    assert "spend anna 1 ration" in game.do("travel 3 days").offers
    assert game.do("keep going").offers == ["spend anna 2 rations"]
