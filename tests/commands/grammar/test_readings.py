from random import Random

import pytest
from msgspec.structs import replace

from tablesession.commands.interpreter import Attempt
from tablesession.commands.preview import preview
from tests.game import PARTY, play, unsaved
from tests.random_play import after

CLASHES = """
[combat]
armour_class = "descending"
[[character]]
name = "Wai"
hp = 9
str = 9
skills = { hide = { ability = "str" } }
[[character]]
name = "Res"
hp = 9
[[character]]
name = "Che"
hp = 9
str = 9
"""
SCENE = [
    "add 3 goblin",
    "add 4 dwarf hp 9",
    "threat guard 4 rounds",
    "ruling climb: str",
    "damage anna 5",
    "effect boris prone",
    "away res",
]


@pytest.fixture(scope="module")
def scene():
    context, _ = after(SCENE, unsaved(PARTY + CLASHES), Random(0))
    return context


def selecting(context, name):
    (creature,) = [each for each in context.table.creatures if each.name == name]
    return replace(context, selected=creature.id)


def result(line, context):
    call = play(line, context)
    return call.command.name, call.table, call.play.lines, call.odds


def pairs(text):
    return [tuple(line.strip().split(" => ")) for line in text.strip().splitlines()]


SAME = pairs("""
    anna takes 3 => damage anna 3
    Anna and Boris take 3. => damage anna,boris 3
    goblin 2 takes 1d6 = 4 => damage g2 1d6 = 4
    the goblins are prone => effect goblins prone
    party gains 50 xp => gain party 50 xp
    anna attacks g1 => attack anna g1
    anna shoots at the goblin 1 => attack anna g1
    anna shoots g1 for 2 => damage g1 2
    anna hits g1 for 2 => damage g1 2
    anna deals 2 to g1 => damage g1 2
    cleo heals anna for 2 => heal anna 2
    anna heals 2 => heal anna 2
    anna kills g1 => dead g1
    kill g1 => dead g1
    dmg g1 2 => damage g1 2
    absent cleo => away cleo
    cleo dies => dead cleo
    cleo is dead => dead cleo
    cleo is away => away cleo
    res is back => back res
    res is no longer away => back res
    res returns => back res
    boris is no longer prone => clear boris prone
    boris is hit for 4 => damage boris 4
    boris is wounded -1 => effect boris wounded -1
    boris gets poisoned => effect boris poisoned
    boris is hit by a trap for 4 => damage boris 4 a trap
    cleo is not here => away cleo
    anna regains 2 rations => gain anna 2 rations
    anna str check difficult => check anna str difficult
    anna str plus 2 bonus => check anna str bonus 2
    anna loses 2 => damage anna 2
    anna loses 2 rations => spend anna 2 rations
    anna finds 20 gp => gain anna 20 gp
    anna str => check anna str
    anna str+dex difficult => check anna str+dex difficult
    anna rope => check anna rope
    anna climbs => check anna climb
    anna tries to climb => check anna climb
    anna makes a str check => check anna str
    cleo saves vs death ray => save cleo death ray
    roll anna str => check anna str
    anna rolls 1d6 => roll 1d6
    goblins roll morale => morale goblins
    roll for surprise => surprise
    anna dex untie vs guard => time anna dex untie vs guard
    g2 -3 => damage g2 3
    g2 −1d4 => damage g2 1d4
    anna +4 => heal anna 4
    anna +50 xp => gain anna 50 xp
    anna -1 rations => spend anna 1 rations
    2d6 => roll 2d6
    3d6! => roll 3d6!
    2 in 6 => chance 2 in 6
    2 rounds => wait 2 rounds
    two rounds pass => wait 2 rounds
    party rests => rest
    Next. => next
    damage anna 1. => damage anna 1
    wai takes 3 => damage wai 3
    wai 2r => wait 2r
    wai str => check wai str
    d4 => roll d4
    d4 takes 2 => damage d4 2
    a goblin => add goblin
""")


@pytest.mark.parametrize(("said", "meant"), SAME)
def test_a_line_as_it_is_said_does_what_its_command_does(scene, said, meant):
    assert result(said, scene) == result(meant, scene)


@pytest.mark.parametrize(("said", "meant"), SAME)
def test_the_line_with_its_dice_plays_the_same_again(scene, said, meant):
    attempt = Attempt(said, scene, Random(1))
    table = attempt.play().table
    again = play(attempt.with_dice(), scene, Random(2))
    assert (again.table, again.value) == (table, attempt.call.value)


@pytest.mark.parametrize(("said", "meant"), pairs("str => check anna str\n-2 => damage anna 2"))
def test_the_selected_creature_is_the_subject_where_none_is_named(scene, said, meant):
    assert result(said, selecting(scene, "Anna")) == result(meant, scene)


@pytest.mark.parametrize(
    "line",
    [
        "boris attacks",
        "boris shoots +1",
        "boris hits 5",
        "boris kills",
        "boris uses str",
        "boris finds a secret door",
        "boris is dead for 2 turns",
        "boris rests",
        "boris quits",
        "a goblin attacks boris",
        "the ghost arrives",
        "3",
    ],
)
def test_what_could_be_misread_is_refused_though_someone_is_selected(scene, line):
    assert preview(line, selecting(scene, "Anna")).problem


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("d4 -1", ["roll d4 -1", "damage d4 1"]),
        ("che str", ["check che str", "check str"]),
        ("anna 4", ["damage anna 4", "heal anna 4"]),
        ("anna takes 2 rations", ["gain anna 2 rations", "spend anna 2 rations"]),
        ("anna taks 4", ["anna takes 4"]),
        ("moarle goblins", ["morale goblins"]),
        ("kil g2", ["kill g2"]),
        ("g2 dazzled 3r", ["effect g2 dazzled 3r"]),
        ("c takes 4", []),
        ("1d4/round", []),
        ("anna is down", ["set anna hp 0"]),
        ("anna str plus 2 penalty", ["anna str bonus 2", "anna str penalty 2"]),
    ],
)
def test_a_line_that_is_unclear_is_refused_with_what_it_may_mean(scene, line, offers):
    seen = preview(line, selecting(scene, "Anna"))
    assert seen.problem
    assert list(seen.offers) == offers


def test_an_amount_never_joins_the_name_before_it(game):
    game.do("add ghoul hp 9", "add ghoul hp 11", "ghoul takes 2", "ghoul -2", "anna hits ghoul for 2")
    assert (game.hp("Ghoul"), game.hp("Ghoul 2")) == (3, 11)


def test_the_dead_deal_no_damage(game):
    game.do("anna dies")
    assert "Anna: dead" in game.refuses("anna hits boris for 3")


def test_a_note_keeps_its_full_stop(game):
    assert game.says("note It is done.").splitlines()[0].endswith("It is done.")


def test_asking_for_the_recap_says_where_it_is(game):
    assert "`tablesession log PARTY.toml`" in game.refuses("recap for the players")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("roll 4d6 keep 2 highest 3", "has two numbers"),
        ("anna gains 2 three gp", "follows another number"),
        ("anna str bonus -2", "without a sign"),
        ("wait 1.5 turns 2 minutes", "mixes a fraction"),
        ("goblins 1 and 9 take 2", "There is no Goblin 9"),
    ],
)
def test_numbers_that_do_not_agree_are_refused(scene, line, reason):
    assert reason in preview(line, scene).problem
