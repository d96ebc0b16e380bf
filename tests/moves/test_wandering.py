import pytest

from tablesession.moves import wandering
from tests.moves.watching import WANDERING, play_on, texts, told


def test_a_wandering_hit_picks_from_its_table_and_offers_the_add(new_game):
    game = new_game('[wandering]\nchance = "2 in 6"\ntable = ["1d4 goblin", "a smell of smoke"]')
    assert game.do("wait 9t = 3 2 1").offers == ["add 1d4 goblin", "wait 5 turns"]
    assert not game.do("wandering now = 1 2").offers
    game.do("wandering off")
    assert game.fired("wait 9t") == []


@pytest.mark.parametrize(
    ("entry", "offers"),
    [
        ("ambush", ["fight ambush"]),
        ("a goblin", ["add goblin"]),
        ("An goblin", ["add goblin"]),
        ("goblins", ["add goblins"]),
        ("2 wolves", ["add 2 wolves"]),
        ("ogre HP 9", ["add ogre HP 9"]),
        ("a draught", []),
        ("dead goblin", []),
        ("2 turns of silence", []),
        ("a maniac laughs", []),
    ],
)
def test_monsters_are_offered_and_scenery_is_not(new_game, entry, offers):
    game = new_game(
        f'[wandering]\ntable = ["{entry}"]\n[[encounter]]\nname = "ambush"\nmonsters = ["2 goblin"]'
    )
    play = play_on(game, 1)
    assert wandering.check(play) is True
    assert told(play)[0] == (f"WANDERING: {entry}", "alert")
    assert play.offers == offers
    assert len(play.roller.rolls) == 1


def test_a_check_finds_something_at_or_under_its_chance(new_game):
    game = new_game('[wandering]\nchance = "2 in 6"')
    assert texts(game.do("wandering now = 2"))[0] == "WANDERING: something comes"
    miss = game.do("wandering now = 3")
    assert (miss.outcome, miss.banner) == ("no", [])
    assert texts(miss)[0].endswith(": nothing")


def test_the_tables_die_is_shown_and_need_not_be_typed(new_game):
    game = new_game('[wandering]\ntable = ["smoke", "wind", "bats"]')
    for face, entry in enumerate(["smoke", "wind", "bats"], 1):
        found, dice = texts(game.do(f"wandering now = 1 {face}"))
        assert found == f"WANDERING: {entry}"
        assert ", then " in dice
    assert game.do("wandering now = 1").outcome == "yes"


def test_checks_can_find_something_only_if_they_are_on_and_have_a_chance(new_game):
    assert not wandering.can_find(new_game(WANDERING).table)
    game = new_game('[wandering]\nchance = "1 in 6"')
    assert wandering.can_find(game.table)
    game.do("wandering off", "wait 1m")
    assert not wandering.can_find(game.table)
    game.do("wandering on")
    assert game.table.wandering_due == 1260


def test_checks_need_their_settings(game):
    assert "option wandering on" in game.refuses("wandering on")
