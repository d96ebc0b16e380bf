from fractions import Fraction

import pytest

PARTY = """
system = "5e"
[[character]]
name = "Dagna"
hp = 22
ac = 17
abilities = { str = 16, dex = 10, con = 14 }
saves = { con = 6 }
weapons = ["hammer +5 1d8+3"]
[[character]]
name = "Oriel"
hp = 15
abilities = { dex = 16, con = 10 }
skills = { stealth = { ability = "dex", ranks = 4 } }
[[monster]]
name = "Hag"
stats = "Armor Class 17 Hit Points 80 DEX 12 (+1) Skills Arcana +3, Sleight of Hand +5"
"""


@pytest.fixture
def game(new_game):
    game = new_game(party=PARTY)
    game.do("add hag")
    return game


@pytest.mark.parametrize(
    ("line", "bonus"),
    [
        ("dagna con dc 15", 2),
        ("dagna con save dc 15", 6),
        ("dagna makes a con saving throw dc 15", 6),
        ("dagna makes a saving throw con dc 15", 6),
        ("dagna makes a dc 15 constitution saving throw", 6),
        ("check dagna save con dc 15", 6),
        ("con save for dagna dc 15", 6),
        ("DC 15 Constitution saving throw for Dagna", 6),
        ("dagna athletics dc 15", 3),
        ("check oriel stealth dc 15", 7),
        ("check oriel sleight of hand dc 15", 3),
        ("hag sleight of hand dc 15", 5),
    ],
)
def test_the_bonus_that_counts(game, line, bonus):
    assert game.do(f"{line} = {15 - bonus}").outcome == "success"
    assert game.do(f"{line} = {14 - bonus}").outcome == "failure"


@pytest.mark.parametrize(
    ("line", "roll"),
    [
        ("set dagna athletics +5", "dagna athletics"),
        ("set dagna str save +5", "dagna str save"),
        ("add pc Mira hp 9 dex 16 acrobatics +5", "mira acrobatics"),
    ],
)
def test_a_typed_bonus_is_the_whole_of_it(game, line, roll):
    game.do(line)
    assert game.odds(f"check {roll} dc 16", "success") == Fraction(1, 2)


@pytest.mark.parametrize(("line", "hours"), [("short rest", 1), ("we take a long rest", 8)])
def test_rests(game, line, hours):
    game.do(line)
    assert game.table.elapsed == hours * 3600


@pytest.mark.parametrize(
    ("line", "hp", "offers"),
    [
        ("dagna crits hag", 80, ["damage hag 2d8+3"]),
        ("dagna hits hag with a natural 20", 80, ["damage hag 2d8+3"]),
        ("dagna hits hag with a 19", 80, ["damage hag 1d8+3"]),
        ("dagna attacks hag, 17 to hit", 80, ["damage hag 1d8+3"]),
        ("dagna crits hag for 14", 66, []),
        ("dagna rolls 16 to hit hag", 80, []),
        ("dagna 22 to hit hag for 9 slashing", 71, []),
    ],
)
def test_called_attacks(game, line, hp, offers):
    assert list(game.do(line).offers) == offers
    assert game.hp("Hag") == hp


def test_until_the_end_of_its_next_turn(game):
    game.do(
        "init dagna 15 hag 10 oriel 5", "fight", "hag is frightened until the end of its next turn", "next"
    )
    assert game.effects("Hag") == ["frightened"]
    game.do("next")
    assert game.effects("Hag") == []


def test_three_failed_death_saves(game):
    game.do("oriel takes 15", "oriel death save = 1")
    assert "dead oriel" in game.do("oriel takes 1").offers
    game.do("heal oriel 2")
    assert game.effects("Oriel") == []


def test_three_passed_death_saves(game):
    game.do("oriel takes 15", *(f"save oriel death = {face}" for face in (10, 9, 10, 19)))
    assert game.effects("Oriel") == ["stable"]


def test_a_natural_20_on_a_death_save(game):
    game.do("oriel takes 15", "save oriel death = 4", "save oriel death = 20")
    assert (game.hp("Oriel"), game.effects("Oriel")) == (1, [])


def test_massive_damage(game):
    assert "dead oriel" in game.do("oriel takes 30").offers
    assert "dead dagna" not in game.do("dagna takes 43").offers


def test_concentration(game):
    game.do("hag concentrates on fog")
    assert "save hag con dc 10: concentration" in game.do("hag takes 4").offers
    assert "save hag con dc 12: concentration" in game.do("hag takes 25").offers
    game.do("hag takes 60")
    assert game.effects("Hag") == []


@pytest.mark.parametrize(
    "line", ["oriel dexterity (stealth) check dc 18", "DC 18 Dexterity (Stealth) check for Oriel"]
)
def test_a_skill_as_books_print_it(game, line):
    assert game.do(f"{line} = 11").outcome == "success"
    assert game.do(f"{line} = 10").outcome == "failure"


def test_spell_slots(game):
    game.do("set oriel slots 4/1/2", "oriel casts hold person on hag at 2nd level")
    game.do("cast oriel shield with a level 1 slot")
    assert game.creature("Oriel").sheet.counters == {"slot1": 3, "slot2": 0, "slot3": 2}
    assert "cast oriel web at level 3" in game.refuses("oriel casts web at level 2")
    assert "cast oriel sleep at level 1" in game.refuses("oriel casts sleep")
    assert "oriel web at level 1" not in game.refuses("oriel casts web")
    assert "Offered" not in game.refuses("oriel casts guidance")
    game.do("long rest")
    assert game.creature("Oriel").sheet.counters == {"slot1": 4, "slot2": 1, "slot3": 2}


def test_hit_dice_bring_no_older_saves(game):
    game.do("add orc hd 2d8 dex 12")
    assert "wands" not in game.says("show orc")
    assert "no save against poison" in game.refuses("save orc poison")
