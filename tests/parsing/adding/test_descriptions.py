import pytest

from tablesession.parsing.sheets.sheet_keys import write_sheet

THIEF = {"class": "Thief", "level": 3, "hp": 9, "ac": 6, "weapons": ["short sword (1d6)", "sling (1d4)"]}


def written(creature):
    keys = write_sheet(creature.own_sheet)
    return {key: value for key, value in keys.items() if key not in ("name", "max_hp")}


@pytest.mark.parametrize("start", ["add pc", "new character", "hire"])
@pytest.mark.parametrize(
    "said",
    [
        ", Thief 3, hp 9, AC 6, short sword 1d6, sling 1d4",
        ": Thief 3 hp 9 ac 6 short sword 1d6 sling 1d4",
        " thief 3 hp 9 ac 6 short sword 1d6 sling 1d4",
        " (Thief 3) AC 6 hp 9 short sword (1d6) or sling (1d4)",
        " (T3, 9hp, AC 6), weapons: short sword 1d6, sling 1d4",
        ", level 3 thief, 9 hp, 6 ac, short sword: 1d6, 1d4 sling",
        " - Thief 3 - HP: 9 - AC: 6 - short sword 1d6 - sling 1d4",
        ". Thief 3. HP 9. AC 6. short sword 1d6 damage; sling 1d4.",
        " is a 3rd level thief with 9 hit points and armor class 6, a short sword 1d6 and a sling 1d4",
        " short sword 1d6 sling 1d4 hp 9 ac 6 class Thief 3",
    ],
)
def test_one_sheet_however_it_is_said(game, start, said):
    game.do(f"{start} Pip{said}")
    assert written(game.creature("Pip")) == THIEF


@pytest.mark.parametrize(
    ("said", "keys"),
    [
        ("longbow, sword, chain mail", {"weapons": ["longbow", "sword"], "gear": ["chain mail"]}),
        ("rapier +5 to hit, 1d8+3", {"weapons": ["rapier +5 (1d8+3)"]}),
        ("katana 1d10, bite 1d4", {"weapons": ["katana (1d10)"], "attacks": "bite (1d4)"}),
        ("loyalty 9, works for Osk, half share", {"loyalty": 9, "notes": "works for Osk", "share": 0.5}),
        ("morale 7, 1 gp a day", {"morale": 7, "notes": "1 gp a day"}),
        ("hp 3, owes 40 gp, lost her sword", {"hp": 3, "notes": "owes 40 gp; lost her sword"}),
        ("afraid of level 3 spells", {"notes": "afraid of level 3 spells"}),
        ("40 gp, 7,200 xp, +5% xp", {"gp": 40, "xp": 7200, "xp_bonus": 5}),
        ("luck 3d6, 1d6x10 gp = 1 2 3 4", {"luck": 6, "gp": 40}),
        ("50' rope, 6 torches, chaotic", {"gear": ["50' rope", "6 torches"], "alignment": "chaotic"}),
        (
            "spells: sleep, magic missile, dagger",
            {"spells": ["sleep", "magic missile"], "weapons": ["dagger"]},
        ),
        (
            "Beastmaster 4, open locks 25%",
            {"class": "Beastmaster", "level": 4, "skills": {"open locks": {"percent": 25}}},
        ),
        (
            "human, fighter 2, STR 16 (+2), DEX +1",
            {"class": "Human fighter", "level": 2, "str": 16, "bonuses": {"dex": 1}},
        ),
        ("Att 2 claws (1d3), bite (1d6), MV 12", {"attacks": "2 x claws (1d3), bite (1d6)", "MV": "12"}),
    ],
)
def test_each_phrase_finds_its_place(game, said, keys):
    game.do(f"add retainer Pip, {said}")
    assert written(game.creature("Pip")) == keys


def test_every_keystroke_has_a_preview(game):
    line = "add pc Pip (Thief 3): 9 hp, sling +1 (1d4), gear: rope"
    previews = [game.session.preview(line[:end]) for end in range(1, len(line) + 1)]
    assert not previews[-1].problem


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("Hill Wolf. AC 7, HD 2, bite +2 (1d6)", ["add Hill Wolf. AC 7, HD 2, bite +2 (1d6)"]),
        ("monster Ash Rat: AC 7, hp 4", ["add Ash Rat: AC 7, hp 4"]),
        ("Pip, Thief 3, hp 9, AC 6", ["add pc Pip, Thief 3, hp 9, AC 6", "add Pip, Thief 3, hp 9, AC 6"]),
    ],
)
def test_a_pasted_stat_line_is_told_where_it_goes(game, line, offers):
    assert "[[monster]]" in game.refuses(line)
    assert list(game.session.do(line).offers) == offers


def test_a_rooms_key_is_no_stat_line(game):
    assert "[[room]]" in game.refuses("2. The Vault. Iron door. Inside: 900 gp.")


def test_what_is_kept_as_a_note_is_said(game):
    assert "kept as text: works for Osk" in game.says("hire Berta hp 5 works for Osk")


@pytest.mark.parametrize("name", ["Kira the Great", "John Light", "Bran Hammer", "St. John"])
def test_a_name_is_whole(game, name):
    game.do(f"add pc {name} hp 4")
    assert written(game.creature(name)) == {"hp": 4}


@pytest.mark.parametrize("said", ["Newt hp 9 2 claws 1d3 bite 1d6", "Newt: hp 9, 2 claws 1d3, bite 1d6"])
def test_a_foes_bare_attacks_are_one_routine(game, said):
    game.do(f"add {said}")
    assert written(game.creature("Newt")) == {"hp": 9, "attacks": "2 x claws (1d3), bite (1d6)"}


def test_a_signed_number_changes_the_maximum(game):
    game.do("add pc Pip hp 9", "pip max hp +6")
    assert game.creature("Pip").sheet.max_hp == 15
    assert "spend pip 2 max hp" in game.session.do("pip max hp -2").offers


def test_known_kinds_come_together(game):
    game.do("add imp hp 2", "add imp and 2 goblins")
    assert [foe.name for foe in game.table.standing_foes] == ["Imp", "Imp 2", "Goblin 1", "Goblin 2"]


@pytest.mark.parametrize(
    ("line", "keys"),
    [
        ("set pip Thief 3, 9 hp, ac 6, short sword 1d6, sling 1d4", THIEF),
        ("set pip half share", {"share": 0.5}),
        ("set pip spells sleep and purify food and water", {"spells": ["sleep", "purify food and water"]}),
        ("pip memorizes sleep and light", {"spells": ["sleep", "light"]}),
        ("pip has 40 gp", {"gp": "40"}),
        ("pip has a luck token", {"gear": ["luck token"]}),
        ("pip has a sword and shield", {"gear": ["sword", "shield"]}),
        ("everyone has 7 rations", {"gear": ["7 rations"]}),
        (
            "set pip sling 3; set pip weapons sword 1d6, sling 1d4",
            {"sling": "3", "weapons": ["sword (1d6)", "sling (1d4)"]},
        ),
    ],
)
def test_a_sheet_is_changed_in_the_same_words(game, line, keys):
    game.do("add pc Pip", line)
    assert written(game.creature("Pip")) == keys


@pytest.mark.parametrize("given", ["set anna xp 1200", "gain anna 1200 xp"])
def test_xp_is_shown_once_beside_the_next_level(game, given):
    game.do(given, "set anna next_level 2000")
    shown = game.says("show anna")
    assert "xp 1,200, next level at 2,000" in shown
    assert shown.count("xp") == 1
