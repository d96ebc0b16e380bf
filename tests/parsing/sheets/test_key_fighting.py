import pytest

from tablesession.model.sheet import Skill
from tablesession.parsing.sheets.sheet_keys import read_sheet, write_sheet
from tablesession.parsing.values import Problems


def sheet_of(**keys):
    problems = Problems()
    sheet = read_sheet({"name": "Brute", **keys}, "here", problems, monster=True)
    assert problems.errors == []
    assert read_sheet(write_sheet(sheet), "again", problems, monster=True) == sheet
    return sheet


def told(attack):
    return " ".join(
        filter(None, [f"{attack.routine}:{attack.count}", attack.name, attack.damage, attack.rider])
    )


@pytest.mark.parametrize(
    ("keys", "attacks"),
    [
        ({"damage": "1d3/1d3/1d6"}, ["1:1 1d3", "1:1 1d3", "1:1 1d6"]),
        ({"damage": "1d3 + disease"}, ["1:1 1d3 disease"]),
        ({"damage": "1d8+str"}, ["1:1 1d8+str"]),
        ({"damage": "1d6/2"}, ["1:1 1d6/2"]),
        ({"damage": "1d6 or by weapon"}, ["1:1 1d6"]),
        ({"damage": "13 (2d8+4)"}, ["1:1 2d8+4"]),
        ({"damage": "13 (2d8 + 4) slashing"}, ["1:1 2d8+4 slashing"]),
        ({"damage": "1-6+1-6"}, ["1:1 1d6+1d6"]),
        ({"att": 2, "damage": "1d4/1d4/1d8"}, ["1:1 1d4", "1:1 1d4", "1:1 1d8"]),
        ({"att": "gaze, tail", "damage": "gaze/1d8"}, ["1:1 gaze", "1:1 tail 1d8"]),
        ({"att": 2, "damage": "1d4"}, ["1:2 1d4"]),
        ({"att": 3, "damage": "1-3/1-3/1-6"}, ["1:2 1d3", "1:1 1d6"]),
        ({"att": "2 claws/bite", "damage": "1d3/1d3/1d6 + rot"}, ["1:2 claws 1d3", "1:1 bite 1d6 rot"]),
        ({"att": "2 claws/bite", "damage": "1d3/1d6"}, ["1:2 claws 1d3", "1:1 bite 1d6"]),
        ({"att": "2 claws, bite", "damage": "1d6 bite, 1d3 claw"}, ["1:2 claws 1d3", "1:1 bite 1d6"]),
        ({"att": "bite, gaze", "damage": "1d6 bite"}, ["1:1 bite 1d6", "1:1 gaze"]),
        ({"att": "bite, gaze", "damage": "1d6"}, ["1:1 bite 1d6", "1:1 gaze"]),
        ({"att": "bite or breath", "damage": "1d6"}, ["1:1 bite 1d6", "2:1 breath"]),
        ({"att": "bite or breath", "damage": "1d6 or 3d6"}, ["1:1 bite 1d6", "2:1 breath 3d6"]),
        ({"att": 2, "weapons": ["axe 1d6", "bow 1d8"]}, ["1:2 axe 1d6", "2:2 bow 1d8"]),
        ({"att": "4 claws", "damage": "1d6x4"}, ["1:4 claws 1d6"]),
        ({"att": "bite 1d4", "damage": "1d12"}, ["1:1 bite 1d4"]),
        (
            {"att": "bite 1d4", "weapons": ["axe 1d6", "bow 1d8"]},
            ["1:1 bite 1d4", "2:1 axe 1d6", "3:1 bow 1d8"],
        ),
        ({"damage": "1d8", "weapons": ["sword", "bow"]}, ["1:1 sword 1d8", "2:1 bow"]),
    ],
)
def test_the_attacks_that_keys_give_between_them(keys, attacks):
    assert [told(attack) for attack in sheet_of(**keys).all_attacks] == attacks


@pytest.mark.parametrize(
    ("keys", "field", "value"),
    [
        ({"ac": "15 (leather)"}, "ac", 15),
        ({"thac0": "19 [0]"}, "thac0", 19),
        ({"morale": "7 (9)"}, "morale", 7),
        ({"hd": "2* (9hp)"}, "hd", "2d8"),
        ({"hd": "2* (9hp)"}, "max_hp", 9),
        ({"hd": "2* (9hp)", "hp": 12}, "max_hp", 12),
        ({"hd": "1-3"}, "hd", "1d8"),
        ({"hd": "1-1"}, "hd", "1d8-1"),
        ({"hd": "1hp"}, "max_hp", 1),
        ({"saves": "F2"}, "save_as", "F2"),
        ({"saves": 13}, "saves", {"all": 13}),
        ({"saves": {"fort": "+3"}}, "saves", {"fort": "+3"}),
        ({"temp_hp": 4}, "temp_hp", 4),
        ({"skills": {"listen": "2 in 6"}}, "skills", {"listen": Skill(in_six=2)}),
        ({"skills": {"listen": "1-3"}}, "skills", {"listen": Skill(in_six=3)}),
        ({"skills": {"climb": 89}}, "skills", {"climb": Skill(ranks=89)}),
    ],
)
def test_a_part_of_a_stat_line_under_its_own_key(keys, field, value):
    assert getattr(sheet_of(**keys), field) == value


@pytest.mark.parametrize(
    ("attacks", "notices"),
    [
        (2, ["here: 2 attacks have damage for 3: took 3."]),
        (3, []),
        ("2 claws", ["here: no attack takes the damage 1d8."]),
    ],
)
def test_a_count_that_disagrees_with_the_damage_is_told(attacks, notices):
    problems = Problems()
    read_sheet({"name": "Brute", "attacks": attacks, "damage": "1d4/1d4/1d8"}, "here", problems)
    assert problems.notices == notices


def test_an_unreadable_value_under_a_newer_key_stays_a_note():
    assert sheet_of(attacks="3/2", save_as="a ghost").extra == {"attacks": "3/2", "save_as": "a ghost"}


PARTY = """
[combat]
armour_class = "ascending"

[[character]]
name = "Hild"
hp = 8
str = 16
ac = "4 [15]"
thac0 = "19 [0]"
saves = "D12 W13 P14 B15 S16"
weapons = ["Axe  1-8 + str", "bow 1d6"]
skills = { listen = "1-2" }

[[monster]]
name = "Imp"
ac = "6 [13]"
hd = "2* (9hp)"
attacks = "2 claws (1d3 + itch) or spit +4"
"""


def test_two_armour_classes_follow_the_table(new_game):
    game = new_game(party=PARTY)
    game.do("add imp", "add Orc hp 3", 'set orc ac "7 [12]"')
    assert [each["ac"] for each in game["creatures"].values()] == [15, 13, 12]
    game.do("save")
    game.reopen()
    assert [each["ac"] for each in game["creatures"].values()] == [15, 13, 12]
    game.do("option armour_class descending")
    assert [each["ac"] for each in game["creatures"].values()] == [4, 6, 7]


def test_saving_keeps_the_words_of_what_has_not_changed(new_game):
    game = new_game(party=PARTY)
    game.do(
        'set hild weapons "Axe 1d8+str, sling 1d4"', "set hild saves.death 9", "set hild listen 3", "save"
    )
    text = game.path.read_text(encoding="utf-8")
    for kept in ('ac = "4 [15]"', 'thac0 = "19 [0]"', '"Axe  1-8 + str"', 'listen = "3 in 6"'):
        assert kept in text
    before = game.creature("Hild").sheet
    game.reopen()
    assert game.creature("Hild").sheet == before
    assert before.saves == {"death": 9, "wands": 13, "paralysis": 14, "breath": 15, "spells": 16}


def test_show_and_json_give_attacks_as_they_are_rolled(new_game):
    game = new_game(party=PARTY)
    game.do("add imp")
    assert "Attacks: Axe (1d8+2), or bow (1d6)" in game.says("show hild")
    assert "Attacks: 2 × claws +1 (1d3 + itch), or spit +4" in game.says("show imp")
    assert "Saves: death 12, wands 13" in game.says("show imp")
    imp = game["creatures"]["Imp"]
    assert (imp["hd"], imp["max_hp"], imp["saves"]["spells"]) == ("2d8", 9, 16)
    claws = {"name": "claws", "count": 2, "bonus": 1, "damage": "1d3", "rider": "itch", "routine": 1}
    assert imp["attacks"][0] == claws


def test_an_edit_of_the_file_takes_the_whole_of_a_key(new_game):
    game = new_game(party=PARTY.replace("hp = 8", 'hp = 8\ndamage = "1d6"'))
    game.do("set hild damage 1d3/1d3")
    game.edit('damage = "1d6"', 'damage = "1d8"')
    assert game.creature("Hild").sheet.all_attacks[0].damage == "1d8"
    assert "bow (1d10)" in game.edit("bow 1d6", "bow 1d10")
    game.do("set hild ac 17")
    game.edit("str = 16", "str = 17")
    assert game.creature("Hild").sheet.ac == 17


def test_hit_points_outlast_the_hit_dice_that_gave_them(new_game):
    game = new_game('[[retainer]]\nname = "Mule"\nhd = "2 (9hp)"\nsaves = "F1"')
    game.do("set mule hd 3", "set mule save_as F2", "save")
    game.reopen()
    assert (game.hp("Mule"), game.creature("Mule").sheet.save_as) == (9, "F2")


def test_a_newer_key_does_not_end_a_name(new_game):
    game = new_game('[[encounter]]\nname = "Hall"\nmonsters = ["Dancing Weapons hp 4 ac 5"]')
    game.do("fight hall")
    assert game.hp("Dancing Weapons") == 4
