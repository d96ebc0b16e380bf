from random import Random

import pytest

from tablesession.names.timers import timer_called
from tablesession.refusal import Refusal
from tests.game import PARTY, play, unsaved
from tests.random_play import after


def scene(*lines):
    context, _ = after(["threat guard 4 rounds", "light anna", *lines], unsaved(PARTY), Random(0))
    return context


@pytest.mark.parametrize(
    ("line", "rounds"),
    [
        ("extend guard 2 rounds", 6),
        ("delay the guard by 2r", 6),
        ("the guard is distracted for 1d4 rounds = 3", 7),
        ("guard comes 1 round sooner", 3),
        ("shorten guard 3r", 1),
    ],
)
def test_time_is_added_to_a_timer_or_taken_off(line, rounds):
    table = scene(line).table
    assert timer_called(table, "guard").left(table.elapsed) == rounds * table.lengths.round


def test_a_paused_timer_stays_paused():
    table = scene("stop the guard", "wait 1r", "extend guard 1r").table
    guard = timer_called(table, "guard")
    assert not guard.running
    assert guard.left(table.elapsed) == 5 * table.lengths.round


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("shorten guard 4r", "only 4 rounds left"),
        ("extend guard", "By how long"),
        ("boris puts out the lantern", "no burning light"),
        ("anna is invisible until she attacks", "stays until `clear`"),
        ("extend gaurd 1r", "Did you mean guard"),
        ("time anna str hard vs guard", "No bonus touches"),
        ("time anna str vs guard very difficult", "No bonus touches"),
    ],
)
def test_refusals_name_their_cause(line, told):
    with pytest.raises(Refusal, match=told):
        play(line, scene())


def test_timers_in_plain_words():
    assert timer_called(scene("cancel the guard").table, "guard") is None
    assert scene("skip to the guard").table.elapsed == 40
    assert scene("wait for guard", "we search the room for 20 minutes").table.elapsed == 1240
    assert not timer_called(scene("anna puts her torch out").table, "torch").running
    assert timer_called(scene("douse", "anna relights her torch").table, "torch").running


def test_an_ability_before_half_is_a_save():
    blast = "anna and boris take 8 fire, dex for half = 1 7"
    table = scene("set anna hp 20/20", "set boris hp 20/20", blast).table
    assert [member.sheet.hp for member in table.party[:2]] == [16, 12]


@pytest.mark.parametrize("crew", ["anna and boris", "anna, boris"])
def test_all_who_are_listed_work_at_a_task(crew):
    task = timer_called(scene(f"{crew} dig str vs guard").table, "dig")
    assert len(task.owners) == 2


def test_an_effect_ends_for_all_who_bear_it():
    table = scene("anna and boris are blessed", "boris is prone", "bless ends").table
    assert [effect.name for member in table.party for effect in member.effects] == ["prone"]


def test_damage_every_turn_is_an_effect():
    poison = "anna takes 2 damage every turn for 3 turns"
    table = scene("remove guard", "set anna hp 9/9", poison, "wait 5t through").table
    assert table.party[0].sheet.hp == 3


@pytest.mark.parametrize("command", ["extend", "shorten", "set"])
def test_the_dice_of_a_rolled_time_are_logged(game, command):
    game.do("threat guard 4 rounds")
    assert "d4 [3]" in game.says(f"{command} guard 1d4 rounds = 3")
