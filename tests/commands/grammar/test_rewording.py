from random import Random

import pytest

from tablesession.commands.interpreter import command_line
from tablesession.commands.preview import preview
from tests.game import SAMPLE, play, unsaved
from tests.random_play import after

SCENE = ["add 4 goblin hp 5 ac 7", "add 3 bandit raider hp 9 ac 5", "damage hild 5", "effect wren poisoned"]


@pytest.fixture(scope="module")
def scene():
    return after(SCENE, unsaved(SAMPLE), Random(0))[0]


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("hild attacked g1", "attack hild g1"),
        ("wren shot g2", "attack wren g2"),
        ("hild will attack g1", "attack hild g1"),
        ("hild is attacking g1", "attack hild g1"),
        ("hild is going to attack g1", "attack hild g1"),
        ("hild is attacked by g1", "attack g1 hild"),
        ("hild has taken 3", "damage hild 3"),
        ("hild got hit for 3", "damage hild 3"),
        ("hild is hit by g1 for 3", "damage hild 3"),
        ("hild was hit by falling rocks for 3", "damage hild 3 falling rocks"),
        ("hild healed by osric for 3", "heal hild 3"),
        ("g1 killed", "dead g1"),
        ("g1 is killed by hild", "dead g1"),
        ("hild gave wren a torch", "give hild wren a torch"),
        ("hild is lighting a torch", "light hild a torch"),
        ("hild is hiding", "effect hild hiding"),
        ("wren isn't poisoned anymore", "clear wren poisoned"),
        ("we waited 2 turns", "wait 2 turns"),
        ("alright, hild just takes 3", "damage hild 3"),
        ("hild, take 3", "damage hild 3"),
        ("ask hild for a str check", "check hild str"),
        ("hild must save vs poison", "save hild vs poison"),
        ("osric heals himself for 2", "heal osric 2"),
        ("hild 3 damage", "damage hild 3"),
        ("3 damage hild", "damage hild 3"),
        ("g1 g2 g3 take 3", "damage g1-3 3"),
        ("g1 through g3 take 3", "damage g1-3 3"),
        ("g1,2,4 take 3", "damage g1,g2,g4 3"),
        ("g1 attacks hild and hits for 2", "damage hild 2"),
        ("hild climbed", "check hild climb"),
        ("mab has died", "dead mab"),
        ("bandits take 2", "damage b1-3 2"),
        ("goblin two takes 2", "damage g2 2"),
        ("the cleric heals the fighter 3", "heal hild 3"),
        ("/r 1d20+5", "roll d20+5"),
        ("hild str? = 3", "check hild str = 3"),
        ("two d6", "roll 2d6"),
        ("1/6", "chance 1 in 6"),
        ("50/50", "chance 1 in 2"),
        ("flip a coin", "chance 1 in 2"),
    ],
)
def test_a_reworded_line_does_what_its_command_does(scene, said, meant):
    one, other = play(said, scene), play(meant, scene)
    assert (one.table, one.play.lines) == (other.table, other.play.lines)


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        ("how many hp does hild have?", "show hild"),
        ("hild is poisoned?", "show hild"),
        ("hild hp", "show hild"),
        ("look at g2", "show g2"),
        ("who is poisoned", "show party"),
        ("how long until the guard arrives", "show"),
        ("what are the odds of hild str", "odds hild str"),
        ("how do i attack", "help attack"),
    ],
)
def test_a_question_is_answered_and_changes_nothing(scene, asked, answer):
    assert command_line(asked, scene) == answer
    assert play(asked, scene).table == scene.table


@pytest.mark.parametrize(
    ("said", "offer"),
    [
        ("hild doesn't take 3", None),
        ("hild will die", None),
        ("hild saved vs poison", None),
        ("hild g1 damage 5", None),
        ("no talking", None),
        ("g1 hit for 3", None),
        ("oops hild takes 4", "fix the hild takes 4"),
        ("kill g1 g2", "kill g1,g2"),
        ("g1+g2 take 3", "g1,g2 take 3"),
        ("another goblin dies", "g1 dies"),
        ("does g1 see hild?", "chance 1 in 2 does g1 see hild"),
        ("dmaage hidl 3", "damage hild 3"),
        ("prone g1", "g1 prone"),
        ("can hild hit g1", "hild attacks g1"),
        ("the rest of the goblins flee", "goblins flee"),
        ("three goblins attack hild", "g1-3 attack hild"),
        ("wait 2 turns while they search", "wait 2 turns"),
        ("roll d20 >= 15", "roll d20"),
    ],
)
def test_what_is_not_sure_is_refused(scene, said, offer):
    seen = preview(said, scene)
    assert seen.problem
    assert offer is None or seen.offers[0] == offer


@pytest.mark.parametrize("said", ["hild hums", "hild have", "hire a boat", "that was odd"])
def test_plain_english_is_taken_for_no_slip(scene, said):
    assert "Did you mean" not in preview(said, scene).problem
