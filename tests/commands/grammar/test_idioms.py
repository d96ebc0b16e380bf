from random import Random

import pytest
from msgspec.structs import replace

from tablesession.commands.catalogue import COMMANDS
from tablesession.commands.interpreter import command_line
from tablesession.refusal import Refusal
from tests.game import PARTY, play, unsaved
from tests.random_play import after

SCENE = ["threat guard 4 rounds", "damage anna 5", "light anna", "effect boris poisoned"]
FIGHT = ["add 2 goblin", "init anna 9 boris 8 cleo 7 goblins 1", "fight"]


def scene(*lines):
    context, _ = after([*SCENE, *lines], unsaved(PARTY), Random(0))
    return context


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("can cleo pick the lock with dex before the guard?", "time cleo dex pick the lock vs the guard"),
        ("how long does anna take to force the door, str", "time anna str force the door"),
        ("the roof falls in 1d4 turns = 2", "threat the roof falls in 1d4 turns = 2"),
        ("new threat: patrol in 20 minutes", "threat patrol in 20 minutes"),
        ("the smoke lasts 3 rounds", "lasts smoke 3 rounds"),
        ("very difficult dex check for anna", "check anna dex very difficult"),
        ("anna forces the door with str", "check anna str: forces the door"),
        ("is it raining? 1 in 6", "chance 1 in 6 is it raining"),
        ("we take a short rest", "rest short"),
        ("anna's torch goes out", "douse anna's torch"),
        ("two more goblins show up", "add two goblins"),
        ("2d6 damage to cleo", "damage cleo 2d6"),
        ("cleo falls in the pit for 1d6", "damage cleo 1d6 in the pit"),
        ("anna back to full hp", "heal anna full"),
        ("anna blinded for 3 rounds", "effect anna blinded for 3 rounds"),
        ("cure boris of poison", "clear boris poison"),
        ("50 xp to cleo", "gain cleo 50 xp"),
        ("new pc Tansy hp 5", "add pc Tansy hp 5"),
        ("cleo max hp 7", "set cleo max hp 7"),
        ("cleo +50xp", "gain cleo 50xp"),
        ("cleo listens 3in6", "chance 3in6 cleo listens"),
        ("how long anna int", "time anna int"),
        ("goblin x2", "add goblin x2"),
        ("roll party surprise", "surprise"),
        ("50 xp each", "gain pcs 50 xp"),
        ("wolves at dusk", "threat wolves at dusk"),
        ("a week of downtime", "downtime a week"),
        ("a turn passes", "wait a turn"),
        ("oops, undo that", "undo"),
        ("note: it is dark", "note it is dark"),
    ],
)
def test_an_idiom_is_its_commands_line(said, meant):
    assert command_line(said, scene()).strip() == meant
    play(said, scene())


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("anna is done", "next"),
        ("boris's turn", "next"),
        ("next round", "round"),
        ("the fight is over", "end"),
    ],
)
def test_idioms_of_a_fight(said, meant):
    assert command_line(said, scene(*FIGHT)).strip() == meant


@pytest.mark.parametrize(
    "said", ["cleo is done", "cleo's turn", "anna searched the room", "they take 3", "anna wakes in 2 turns"]
)
def test_what_only_resembles_an_idiom_is_refused(said):
    with pytest.raises(Refusal):
        play(said, scene(*FIGHT))


def test_a_fight_starts_with_the_monsters_that_are_named():
    table = play("start a fight with two goblins", scene()).table
    assert table.fight.round == 1
    assert [foe.name for foe in table.standing_foes] == ["Goblin 1", "Goblin 2"]


def test_a_start_that_fits_only_a_group_takes_the_number_after_it():
    hurt = play("damage gob 2 3", scene(*FIGHT)).table
    assert [foe.sheet.hp for foe in hurt.standing_foes] == [5, 2]
    with pytest.raises(Refusal):
        play("damage gob 2", scene(*FIGHT))


def test_morale_alone_is_the_foes():
    context = replace(scene(*FIGHT), selected=1)
    assert play("morale = 4 4", context).play.lines[0].text == "Goblins 1-2: morale"


def test_something_lasts_as_long_as_is_said():
    timer = play("the smoke lasts for 1d6 rounds = 4", scene()).table.timers[-1]
    assert (timer.name, timer.kind, timer.span) == ("smoke", "lasts", 40)


def test_an_idiom_fills_in_only_the_slots_of_its_pattern():
    for command in COMMANDS.values():
        for pattern, words in command.idioms.items():
            slots = {word.strip(':"') for word in words.split() if word.isupper()}
            assert slots <= {word.strip("[]") for word in pattern.split()}, pattern


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("party finds 300 gp", "split 300 gp"),
        ("we found 20 sp each", "gain party 20 sp each"),
        ("anna and boris find 11 gp", "split 11 gp among anna and boris"),
        ("anna finds a torch", "gain anna a torch"),
        ("loot 30 gp and 2 gems", "split 30 gp and 2 gems"),
        ("anna has 6 torches", "set anna torches 6"),
        ("anna has 3 hp left", "set anna hp 3"),
    ],
)
def test_what_several_find_is_shared_and_what_one_has_is_set(said, meant):
    assert play(said, scene()).table == play(meant, scene()).table != scene().table


@pytest.mark.parametrize("said", ["party finds the stairs", "party finds a door", "anna has 3 rounds"])
def test_a_thing_that_is_not_counted_is_not_found_or_had(said):
    with pytest.raises(Refusal):
        play(said, scene())
