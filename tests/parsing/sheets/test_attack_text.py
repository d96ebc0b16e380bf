import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablesession.model.attack import Attack
from tablesession.parsing.sheets.attack_text import (
    read_attacks,
    read_damage,
    read_weapons,
)
from tablesession.parsing.sheets.attack_writing import write_attacks, write_weapons
from tablesession.refusal import Refusal


@pytest.mark.parametrize(
    ("text", "attack"),
    [
        ("2 x claw (1d3)", Attack("claw", 2, damage="1d3")),
        ("2×claw 1d3", Attack("claw", 2, damage="1d3")),
        ("Two claws 1-3", Attack("claws", 2, damage="1d3")),
        ("claw x2 1d3", Attack("claw", 2, damage="1d3")),
        ("claw (1d3) x2", Attack("claw", 2, damage="1d3")),
        ("a bite (2-7)", Attack("bite", damage="1d6+1")),
        ("bite +3 melee (1d6)", Attack("bite", bonus=3, damage="1d6")),
        ("bite −1 (1d6 − 1)", Attack("bite", bonus=-1, damage="1d6-1")),
        ("bite (+2 to hit) 1d6", Attack("bite", bonus=2, damage="1d6")),
        ("bite (+2, 1d6)", Attack("bite", bonus=2, damage="1d6")),
        ("+2 bite 1d6", Attack("bite", bonus=2, damage="1d6")),
        ("sword +1 1d8+Strength", Attack("sword", bonus=1, damage="1d8+str")),
        ("two-handed sword 1d10", Attack("two-handed sword", damage="1d10")),
        ("two handed sword 1d10", Attack("two handed sword", damage="1d10")),
        ("10' pole 1d4", Attack("10' pole", damage="1d4")),
        ("1 hook (close/far) +4 (2d6)", Attack("hook", bonus=4, damage="2d6")),
        ("sting 1d4 plus poison", Attack("sting", damage="1d4", rider="poison")),
        ("sting 1d4 + poison, save or die", Attack("sting", damage="1d4", rider="poison, save or die")),
        ("touch (1d6 + strength drain)", Attack("touch", damage="1d6", rider="strength drain")),
        ("touch (1d6 + 1d4 rounds of pain)", Attack("touch", damage="1d6", rider="1d4 rounds of pain")),
        ("touch (1d6 + 1 level drained)", Attack("touch", damage="1d6", rider="1 level drained")),
        ("gaze (sleep for 2d4 turns)", Attack("gaze", rider="sleep for 2d4 turns")),
        ("1 x club (1d6 + 2 or by weapon + 2)", Attack("club", damage="1d6+2")),
        ("club 1d6 or by weapon", Attack("club", damage="1d6")),
        ("nip (1)", Attack("nip", damage="1")),
        ("nip 2 points", Attack("nip", damage="2")),
        ("1-4 arms (1d6)", Attack("1-4 arms", damage="1d6")),
        ("1d4 arms", Attack("1d4 arms")),
        ("claws (2) 1d4", Attack("claws", 2, damage="1d4")),
        ("sling (range 40-80) 1d4", Attack("sling", damage="1d4", rider="range 40-80")),
        ("bow 1d6, range 50/100/150", Attack("bow", damage="1d6", rider="range 50/100/150")),
        ("bite +4 to hit, 1d6+2 piercing", Attack("bite", 1, 4, "1d6+2", "piercing")),
        ("bite 1d6 and poison", Attack("bite", damage="1d6", rider="poison")),
        ("bite (1d6 + rot (slow))", Attack("bite", damage="1d6", rider="rot (slow)")),
        ("3", Attack(count=3)),
        ("club +6, 13 (2d8+4)", Attack("club", 1, 6, "2d8+4")),
        ("club +6, 2 (1d4)", Attack("club", 1, 6, "1d4")),
        ("club, 13 (2d8+4)", Attack("club", damage="2d8+4")),
        ("2 claws 7 (1d8+3) plus 3 (1d6) fire", Attack("claws", 2, None, "1d8+3", "1d6 fire")),
        ("8 (1d4)", Attack(count=8, damage="1d4")),
        ("bite (2-8 + 1-4)", Attack("bite", damage="2d4+1d4")),
        ("bite 1-8 plus 1-6 fire", Attack("bite", damage="1d8", rider="1d6 fire")),
        ("bite (1d8 + 1-4 rounds of pain)", Attack("bite", damage="1d8", rider="1-4 rounds of pain")),
        ("+4 mace (1d8+2)", Attack("mace", bonus=4, damage="1d8+2")),
        ("mace 1d8/19-20", Attack("mace", damage="1d8", rider="critical 19-20")),
    ],
)
def test_one_attack(text, attack):
    assert read_attacks(text) == (attack,)


@pytest.mark.parametrize(
    ("value", "routines"),
    [
        ("2 claws/1 bite", [("claws", 1), ("bite", 1)]),
        ("claw 1d4 and bite 1d6 or rock 2d6", [("claw", 1), ("bite", 1), ("rock", 2)]),
        ("[2 × claw (1d4), 1 × bite (1d8)] or breath", [("claw", 1), ("bite", 1), ("breath", 2)]),
        ("claw (1d4, save or die) or weapon (1d6)", [("claw", 1), ("weapon", 2)]),
        ("bite 1d4 or weapon", [("bite", 1), ("weapon", 2)]),
        (["claw 1d8", "bite 1d8"], [("claw", 1), ("bite", 1)]),
        ([{"name": "claw"}, {"name": "rock", "routine": 5}], [("claw", 1), ("rock", 2)]),
        ("2 claws (1d4) + bite (1d6)", [("claws", 1), ("bite", 1)]),
        ("horns 1d4/1d6", [("horns", 1), ("horns", 1)]),
        ({"claw": "1d4", "bite": {"damage": "1d6", "bonus": 1}}, [("claw", 1), ("bite", 1)]),
        ("[bite 1d8 or spit 1d6], tail 1d4", [("bite", 1), ("tail", 1), ("spit", 2), ("tail", 2)]),
        ("None", []),
    ],
)
def test_routines(value, routines):
    assert [(attack.name, attack.routine) for attack in read_attacks(value)] == routines


@pytest.mark.parametrize("text", ["2 claws/1 bite (1d3/1d3/1d6)", "2 claws, bite 1-3/1-6"])
def test_dice_in_a_row_go_to_the_names_before_them(text):
    assert read_attacks(text) == (Attack("claws", 2, damage="1d3"), Attack("bite", damage="1d6"))


def test_a_table_gives_every_part():
    table = {"name": "bow", "damage": "1-6 + poison", "ability": "Dexterity", "uses": "arrows", "bonus": "+1"}
    assert read_weapons([table]) == (Attack("bow", 1, 1, "1d6", "poison", "dex", uses="arrows"),)


def test_a_number_of_weapons_is_no_number_of_attacks():
    assert read_weapons(["20 darts 1d4"]) == (Attack("20 darts", damage="1d4"),)


def test_a_number_in_damage_is_points():
    assert read_damage("1/2 + rot") == (Attack(damage="1"), Attack(damage="2", rider="rot"))


@pytest.mark.parametrize(
    "value",
    [
        "bite (1d6",
        "3/2",
        "see the map",
        "only when hungry",
        {"first": "club"},
        {"melee": 2},
        "gun d4+2w",
        "bite 1d6+",
        "500 claws",
        "bite 8-1",
        "bite 1d0",
        "spear 1d6, carries 2d6 sp",
        "spear +2/+4 1d6",
        True,
        [{"dmg": "1d6"}],
        "a" * 3000,
    ],
)
def test_what_cannot_be_read_is_refused(value):
    with pytest.raises(Refusal):
        read_attacks(value)


PIECES = [
    "2",
    "x",
    "claw",
    "1d6",
    "+",
    "+1",
    "(",
    ")",
    "or",
    ",",
    "/",
    "1-8",
    "str",
    "save",
    "[",
    "-",
    "by weapon",
]


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=8).map(" ".join), min_size=10, max_size=10))
def test_whatever_is_read_is_written_to_read_the_same(texts):
    for text in texts:
        for read, write in ((read_attacks, write_attacks), (read_weapons, write_weapons)):
            try:
                attacks = read(text)
            except Refusal:
                continue
            assert read(write(attacks)) == attacks
