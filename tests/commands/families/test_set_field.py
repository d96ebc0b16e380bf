import pytest

from tablesession.model.sheet import Sheet, Skill
from tests.newer_keys import DEFENCE, KIT, reserve


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("strength 17", "   17   10"),
        ("hp 3/12", "hp 3/12"),
        ("max_hp 4", "hp 4/4"),
        ("rope 4", "rope 4"),
        ("skill pick locks 35%", "pick locks 35%"),
        ("saves.fear 12", "fear 12"),
        ("torches 9", "torches 9"),
        ("class Hedge Witch", "Hedge Witch 1"),
        ("normal dex, con", "dex normal, con normal"),
        ("mood [b]dark", "mood: [b]dark"),
        ("ac none", "4d6\nAttacks"),
        ("damage none", "AC 5\nSkills"),
    ],
)
def test_set(game, words, shown):
    game.do(f"set anna {words}")
    assert shown in game.says("show anna")


@pytest.mark.parametrize("words", ["strenght 9", "str high", "name Boris", "torches -1", "hp 9/3", "level"])
def test_set_refuses(game, words):
    assert game.refuses(f"set anna {words}")


@pytest.mark.parametrize(
    ("lines", "fields"),
    [
        (["hp 4"], {"hp": 4, "max_hp": 9}),
        (["hp 12"], {"hp": 12, "max_hp": 12}),
        (["hp 4", "max_hp 20"], {"hp": 4, "max_hp": 20}),
        (["max_hp 1"], {"hp": 1, "max_hp": 1}),
        (["hp none"], {"hp": None, "max_hp": None}),
        (["hp none", "max_hp 6"], {"hp": 6, "max_hp": 6}),
        (["hd 2"], {"hd": "2d8", "max_hp": 9}),
        (["to_hit +3", "thac0 12"], {"to_hit": None, "thac0": 12}),
        (["thac0 12", "to hit +3"], {"to_hit": 3, "thac0": None}),
        (["thac0 12", "to_hit none"], {"thac0": 12}),
        (["level 4", "lvl none"], {"level": 1}),
        (["name ANNA"], {"name": "ANNA"}),
        (["bonus strength +2"], {"bonuses": {"str": 2}}),
        (["rope wis"], {"skills": {"rope": Skill("wis", 2)}}),
        (["rope 30%", "rope 3"], {"skills": {"rope": Skill("dex", 3, 30)}}),
        (["rope none", "skills.hide 30%", "HIDE 40"], {"skills": {"hide": Skill(percent=40)}}),
        (["counter TORCHES none"], {"counters": {"rations": 2}}),
        (["saves.hp 3"], {"saves": {"hp": 3}, "hp": 9}),
        (['"levle" 3'], {"extra": {"levle": "3"}, "level": 1}),
        (["mood dark", "MOOD none"], {"extra": {}}),
    ],
)
def test_what_set_does_to_a_sheet(game, lines, fields):
    game.do(*(f"set anna {line}" for line in lines))
    sheet = game.table.creatures[0].sheet
    assert {name: getattr(sheet, name) for name in fields} == fields


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("anna hp +2", "not a change"),
        ("anna torches +2", "not a change"),
        ("anna max_hp 0", "at least 1"),
        ("anna name none", "needs a name"),
        ("anna, cleo name Twin", "cannot both be called"),
        ("anna torchs 2", "Did you mean torches?"),
        ("anna skills", "Which of the skills?"),
        ("anna", "Set what?"),
    ],
)
def test_a_refusal_names_its_cause(game, line, reason):
    assert reason in game.refuses(f"set {line}")


def test_set_refuses_what_a_saved_party_could_not_hold(game):
    game.do("set anna normal dex con", "set anna armor_type hide")
    assert "both aspect and normal" in game.refuses("set anna aspect dex")
    assert "mean the same" in game.refuses('set anna "armour type" mail')


def test_the_log_tells_both_numbers_of_hit_points(game):
    assert game.says("set anna hp 4").endswith("Anna: hp is now 4/9")


def test_a_timer_is_set_by_the_start_of_its_name(game):
    game.do("light torch", "set tor 55m")
    assert list(game.left.values()) == [55 * 60]


def test_a_newer_key_is_strict_at_the_prompt_and_replaces_its_old_note(new_game, monkeypatch):
    reserve(monkeypatch, KIT, DEFENCE)
    game = new_game('[[character]]\nname = "Dag"\nDefence = "high"\nkit = 2.5')
    assert "whole number" in game.refuses("set dag defence low")
    game.do("set dag level 2", "save copy.toml")
    game.reopen("copy.toml")
    assert game.creature("Dag").sheet.extra == {"Defence": "high", "kit": 2.5}
    game.do("set dag defence 3", "set dag baggage none")
    assert game.creature("Dag").sheet == Sheet("Dag", level=2, dv=3)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("set anna's hp to 5", "Anna: hp is now 5/9"),
        ("set cleo death ray 9", "Cleo: the save death ray is now 9"),
        ("set cleo poison save to 9", "Cleo: the save poison is now 9"),
        ("set anna rope 3", "Anna: the skill rope is now 3"),
        ("set boris, anna torches 3", "Boris: the counter torches is now 3"),
        ("set anna mood dark", "Anna: the note mood is now dark"),
        ("set anna name party", "also a word for several"),
    ],
)
def test_set_says_what_it_changed(game, line, told):
    assert told in game.says(line)


def test_what_set_cannot_take_comes_with_offers(game):
    game.do("set anna saves.rope 12")
    assert game.session.do("set anna rope 3").offers == ["set anna skills.rope 3", "set anna saves.rope 3"]
    assert game.session.do("set anna hp = 5").offers == ["set anna hp 5"]


@pytest.mark.parametrize("words", ['name ""', '"" 4'])
def test_an_empty_name_is_refused(game, words):
    assert "name" in game.refuses(f"set anna {words}")


@pytest.mark.parametrize(
    ("name", "line"), [("Old Nan", "rename old nan Gran"), ("Imp 2", "rename imp 2 Gran")]
)
def test_rename_reads_the_whole_of_the_old_name(game, name, line):
    game.do(f'add ally "{name}" hp 3', line)
    assert game.hp("Gran") == 3


def test_scores_by_their_initials_are_scores(game):
    game.do("set cleo S 8 I 12 W 7 D 17 C 11 Ch 14")
    sheet = game.creature("Cleo").sheet
    assert sheet.abilities == {"str": 8, "int": 12, "wis": 7, "dex": 17, "con": 11, "cha": 14}
    assert sheet.extra == {}
