"""Values as people write them on a sheet: what they are read as, and how they are saved after play."""

import pytest

from tablesession.model.sheet import Sheet
from tablesession.parsing.upgrades import upgrade_sheet
from tests.partyfile.saving.test_rewrite import saved
from tests.partyfile.texts import errors, notices, party

AL = '[[character]]\nname = "Al"\n'
HOB = '[[retainer]]\nname = "Hob"\n'
BO = '[[character]]\nname = "Bo"\nhp = 4\n'
FIVE = {"death": 11, "wands": 12, "paralysis": 14, "breath": 16, "spells": 15}


@pytest.mark.parametrize(
    ("keys", "hp", "hd"),
    [
        ('hp = "59 (7d10+21)"', 59, "7d10+21"),
        ('hit_points = "7d10 + 21 (59)"', 59, "7d10+21"),
        ('hp = "9 (2 HD)"', 9, "2d8"),
        ('hd = 3\nhp = "9 (2d8)"', 9, "3d8"),
        ('hp = "2-8"', None, "2d4"),
        ('stats = "AC 6, HD 2"', None, "2d8"),
    ],
)
def test_hit_points_beside_their_dice(keys, hp, hd):
    read = party(f'{HOB}{keys}\n[[monster]]\nname = "Ogre"\n{keys}')
    for sheet in (read.retainers[0], read.prep.monsters["Ogre"]):
        assert (sheet.max_hp, sheet.hd) == (hp, hd)


@pytest.mark.parametrize(
    ("keys", "fields"),
    [
        ('str = "+1"\ndex = "−1"', {"bonuses": {"str": 1, "dex": -1}}),
        ("str = +3 # a = +1\ndex = 0\nwis = 14", {"bonuses": {"str": 3, "dex": 0}, "abilities": {"wis": 14}}),
        ("stats = { Strength = 2, dex = -1 }", {"bonuses": {"str": 2, "dex": -1}}),
        ("str = +1\ndex = +1\nbonuses = { dex = 2 }", {"bonuses": {"str": 1, "dex": 2}}),
        ("str = 3\ndex = 0", {"abilities": {"str": 3, "dex": 0}}),
        ('mods = { str = +1 }\nx = "str = +1 "', {"extra": {"mods": {"str": 1}, "x": "str = +1"}}),
        ('str = "16 (+3)"\ndex = "-1 (8)"', {"abilities": {"str": 16, "dex": 8}}),
        ('str = "16 (+5)"', {"abilities": {"str": 16}, "bonuses": {"str": 5}}),
        ('str = "18/76"', {"abilities": {"str": 18}, "extra": {"exceptional strength": "76%"}}),
        ('class = "Fighter 5"', {"class_": "Fighter", "level": 5}),
        ('class = "3rd-level thief"', {"class_": "thief", "level": 3}),
        ('level = 6\nclass = "Fighter 5"', {"class_": "Fighter", "level": 6}),
        ('class = "Rogue 4 / Bard 1"', {"class_": "Rogue 4 / Bard 1"}),
        ('save = "F4"', {"save_as": "F4"}),
        ("save = 14", {"saves": {"all": 14}}),
        ("attack_bonus = 8", {"to_hit": 8}),
        ("ab = 1\nto_hit = 2", {"to_hit": 2, "extra": {"ab note": 1}}),
        ('save = "F4"\nsaves = { poison = 9 }', {"save_as": "F4", "saves": {"poison": 9}}),
        ('save = "DC 13"', {"extra": {"save": "DC 13"}}),
        ('arrows = "12/20"\nrations = "3/7"', {"extra": {"arrows": "12/20", "rations": "3/7"}}),
        ('class = "Fighter 5 (Champion)"', {"class_": "Fighter (Champion)", "level": 5}),
        ("inventory = { rope = 1 }", {"extra": {"inventory": {"rope": 1}}}),
        ("saves = { D = 11, W = 12, P = 14, B = 16, S = 15 }", {"saves": FIVE}),
        ("saves = [11, 12, 14, 16, 15]", {"saves": FIVE}),
        ('rages = "2/3"', {"counters": {"rages": 2}, "refills": {"rages": 3}}),
        ('xp = "7/20"\ncr = "1/2"', {"extra": {"xp": "7/20", "cr": "1/2"}}),
    ],
)
def test_what_a_value_is_read_as(keys, fields):
    assert party(AL + keys).characters == (Sheet("Al", **fields),)


@pytest.mark.parametrize(
    ("word", "key", "value"),
    [
        ("attack", "attacks", '"club +2 (2d6)"'),
        ("weapon", "weapons", '"mace (1d6)"'),
        ("Inventory", "gear", '["6 torches", "rope"]'),
        ("equipment", "gear", '"rope, 2 spikes"'),
    ],
)
def test_another_word_for_a_key(word, key, value):
    assert party(f"{AL}{word} = {value}") == party(f"{AL}{key} = {value}")


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        (HOB + 'hd = "1-4"', '"1-4" is a range, and the first is taken'),
        (HOB + 'hd = "3 to 5"', "the first is taken"),
        (AL + 'str = "18/00"', "plays as 18"),
        (AL + 'class = "Fighter 5"\nlevel = 6', "the class says level 5"),
        (AL + "aac = 14", 'Did you mean ac = "5 [14]"?'),
        (AL + "attack = 2", "Did you mean to_hit?"),
        (AL + 'save = "the princess"', "kept as a note. Did you mean saves?"),
        (AL + "thac0 = 19\nab = 5", 'kept as a note, "ab note"'),
        (AL + 'arrows = "12/20"', "Did you mean arrows = 12?"),
        (AL + 'class = "Rogue 4 / Bard 1"', "so the level is 1"),
        (AL + 'class = "Fighter/Thief 3/4"', "so the level is 1"),
        (AL + 'attack_bonus = 5\nweapon = "sword +5 (1d8+3)"', "which makes +10"),
        (AL + 'stats = "AC 6, HD 2"', "only a note on a character"),
    ],
)
def test_what_is_in_doubt_opens_with_a_notice(text, notice):
    assert notice in " ".join(notices(text))


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (AL + "saves = [8, 9]", "a list of five"),
        ('[calendar]\nmonths = ["Frost"]', "[calendar], months: "),
        ('[calendar]\ndate = "1 Frost"', "[calendar], date: "),
        ('[[room]]\nname = "A, b"\ntreasure = { ruby = "50 gp" }', 'room "A, b", treasure: '),
        ('[[room]]\nnumber = 3\nmonsters = ["0 orcs"]', 'room "3", monsters'),
    ],
)
def test_a_mistake_is_placed_as_the_file_has_it(text, error):
    assert error in errors(text)


def test_months_may_share_a_length():
    clock = party('[calendar]\nmonths = ["Frost", "Thaw", "Feast 5"]\ndays_per_month = 28').settings.clock
    assert clock.months == ("Frost 28", "Thaw 28", "Feast 5")


def test_a_treasure_may_be_a_table():
    text = '[[room]]\nname = "A"\ntreasure = { gp = 300, gems = "1d4", items = ["sword +1"] }'
    assert party(text).prep.encounters["A"].treasure == "300 gp\n1d4 gems\nsword +1"


WEAPONS = 'weapons = [\n  "sword 1d8", # cursed\n  "bow 1d6", # elven\n]'


@pytest.mark.parametrize(
    ("before", "line", "after"),
    [
        (WEAPONS, "set al axe 1d8", WEAPONS.replace("\n]", '\n  "axe (1d8)",\n]')),
        (WEAPONS, "set al sword 1d8+1", WEAPONS.replace("sword 1d8", "sword (1d8+1)")),
        (WEAPONS, "give al bo sword", 'weapons = [\n  "bow 1d6", # elven\n]\n# "sword 1d8", # cursed'),
        (
            'gear = [\n  "rope", # cursed\n  "pole", # cursed\n]',
            "give al bo rope",
            'gear = [\n  "pole", # cursed\n]\n# "rope", # cursed',
        ),
        ('attacks = [\n  "bite 1d6", # rabid\n]  # x', "set al attacks none", '# x\n# "bite 1d6", # rabid'),
        ('ac = "12 (15 with mage armor)"', "set al ac 14", 'ac = "14 (15 with mage armor)"'),
        ('ac = "6 [13] (shield)"', "set al ac 4", 'ac = "4 (shield)"'),
        ('ac = "6 (15)"', "set al ac 4", "ac = 4"),
        ('morale = "7 (9 with chief)"', "set al morale 8", 'morale = "8 (9 with chief)"'),
        ('class = "Fighter 5" # Sue', "set al level 6", 'class = "Fighter" # Sue\nlevel = 6'),
        ('class = "Fighter 5"', 'set al class "Thief 2"', 'class = "Thief"\nlevel = 2'),
        ('class = "Fighter 5"\nstr = +1', "set al ac 4", 'class = "Fighter 5"\nstr = +1\nac = 4'),
        ("str = +1", "set al str 16", "bonuses = { str = 1 }\nstr = 16"),
        ("str = +1", "set al dex 3", "bonuses = { str = 1 }\ndex = 3"),
        ("stats = { str = -1 }", "set al bonuses.str 2", "stats = {}\nbonuses = { str = 2 }"),
        ('str = "18/76"', "set al str 17", 'str = 17\n"exceptional strength" = "76%"'),
        ('str = "16 (+3)"', "set al str 18", "str = 18"),
        ("ab = 1", "set al to_hit 2", "ab = 2"),
        ("ab = 1", "set al thac0 17", "thac0 = 17"),
        ("ab = 1\nto_hit = 2", "set al to_hit none", '"ab note" = 1'),
        ("ab = 1\nto_hit = 2", "set al ac 4", "ab = 1\nto_hit = 2\nac = 4"),
        ('save = "F4"', "set al save_as F5", 'save = "F5"'),
        ('save = "F4"', "set al saves.poison 9", 'save = "F4"\nsaves = { poison = 9 }'),
        ("save = 14", "set al saves.poison 9", "save = { all = 14, poison = 9 }"),
        ('attack = "club (2d6)"', "set al attacks 2", 'attacks = "2"'),
        ('inventory = ["6 torches"]', "spend al 1 torch", 'inventory = ["5 torches"]'),
        ('rages = "3/3"', "spend al 1 rage", 'rages = "2/3"'),
        ('rages = "3/3"', "gain al 2 gp", 'rages = "3/3"\ncounters = { gp = 2 }'),
        ("", "set al rages 3/3", 'counters = { rages = "3/3" }'),
        (
            "saves = { D = 11, W = 12, P = 14, B = 16, S = 15 }",
            "set al saves.death 9",
            "saves = { D = 9, W = 12, P = 14, B = 16, S = 15 }",
        ),
        (
            "saves = { D = 11, W = 12, P = 14, B = 16, S = 15 }",
            "set al saves.death none",
            "saves = { wands = 12, paralysis = 14, breath = 16, spells = 15 }",
        ),
    ],
)
def test_a_change_is_saved_and_nothing_else_is_lost(tmp_path, before, line, after):
    text = saved(tmp_path, f"{AL}{before}\n{BO}", line)
    assert text.partition(BO)[0].removeprefix(AL).strip() == after


@pytest.mark.parametrize(
    ("before", "line", "after"),
    [
        ('hp = "59 (7d10+21)"', "damage hob 9", 'hp = "50/59"\nhd = "7d10+21"'),
        ('stats = "AC 6, hp 9"', "damage hob 2", 'stats = "AC 6, hp 9"\ncur_hp = 7'),
        ('stats = "AC 6, hp 9"', "set hob ac none", "hp = 9"),
        ('stats = "hp 9, THAC0 18"\nab = 4', "set hob to_hit none", "hp = 9"),
    ],
)
def test_a_retainer_in_shorthand_is_saved(tmp_path, before, line, after):
    assert saved(tmp_path, f"{BO}{HOB}{before}\n", line).partition(HOB)[2].strip() == after


def test_a_typed_word_for_a_key_is_not_passed_off_as_a_note(new_game):
    game = new_game(party=AL)
    assert "Did you mean to_hit?" in game.refuses("set al ab 3")
    assert "read as to_hit" in game.refuses('set al "ab" 3')
    assert "bonuses" in game.refuses("set al str -1")


def test_a_sheet_of_format_1_is_read_as_its_file_now_is():
    saves = dict(zip("DWPBS", FIVE.values(), strict=True))
    old = {"name": "Al", "class_": "Fighter 5", "saves": saves, "extra": {"ab": 2, "save": "her"}}
    new = {"name": "Al", "class_": "Fighter", "level": 5, "to_hit": 2, "saves": FIVE}
    assert upgrade_sheet(old) == new | {"extra": {"save": "her"}}


@pytest.mark.parametrize(
    ("moved", "name"),
    [
        ("counters = { gp = 5 }", "gp"),
        ("gold = 5", "gold"),
        ("purse = { gold = 5 }", "gold"),
        ('gear = ["5 gp"]', "gp"),
    ],
)
def test_a_count_that_is_moved_in_the_file_keeps_what_play_made_it(new_game, moved, name):
    game = new_game(party=BO + "gp = 5\n")
    game.do("gain bo 40 gp")
    assert "is still 45" in game.edit("gp = 5", moved)
    assert game.creature("Bo").sheet.tallies == {name: 45}
    game.do("spend bo 1 gp")
    game.edit(moved, "gp = 5")
    assert game.creature("Bo").sheet.tallies == {"gp": 44}
    game.do("save")


def test_a_natural_key_wins_over_a_stat_line_as_its_usual_key_does():
    line = 'stats = "HD 2, Att claw (1d3), SV D12 W13 P14 B15 S16"\n'
    [hob] = party(f'{HOB}{line}attack = "bite 1d6"\nsave = "F4"').retainers
    assert ([attack.name for attack in hob.attacks], hob.save_as, hob.saves) == (["bite"], "F4", {})


def test_a_stat_line_still_gives_the_maximum_after_wounds_are_saved(new_game):
    game = new_game(party=f'{BO}{HOB}stats = "AC 6, HD 2, hp 9"\n')
    game.do("damage hob 3", "save")
    game.edit("hp 9", "hp 12")
    assert game.creature("Hob").sheet.health == "6/12"


def test_a_subclass_has_the_figures_of_its_class(new_game):
    game = new_game(party=f'system = "5e"\n{AL}class = "Fighter 5 (Champion)"')
    assert game.creature("Al").sheet.to_hit == 3


def test_a_new_score_says_that_the_bonus_stays(new_game):
    assert "Al's bonus stays +3" in new_game(party=AL + "str = +3").says("set al str 18")


@pytest.mark.parametrize(
    ("line", "old", "new", "weapons"),
    [
        ("set al sling 1d4", "sword 1d8", "sword 1d10", ["sword 1d10", "bow 1d6", "sling 1d4"]),
        ("give al bo sword", "bow 1d6", "bow 1d8", ["bow 1d8"]),
        ("set al sling 1d4", "sword 1d8", "axe 1d8", ["axe 1d8", "bow 1d6", "sling 1d4"]),
        ("set al bow 1d4", '"sword 1d8", "bow 1d6"', '"bow 1d6", "sword 1d8"', ["bow 1d4", "sword 1d8"]),
        ("set al sling 1d4", 'weapons = ["sword 1d8", "bow 1d6"]', "", ["sling 1d4"]),
    ],
)
def test_an_edit_of_one_weapon_leaves_the_others_as_play_has_them(new_game, line, old, new, weapons):
    game = new_game(party=f'{AL}weapons = ["sword 1d8", "bow 1d6"]\n{BO}')
    game.do(line)
    assert "Al: weapons" in game.edit(old, new)
    assert [f"{each.name} {each.damage}" for each in game.creature("Al").sheet.weapons] == weapons
    game.do("save")


@pytest.mark.parametrize(("strength", "bonuses"), [("+2", {"str": 2, "dex": 1}), ("16", {"dex": 1})])
def test_an_edit_of_one_bonus_leaves_the_others_as_play_has_them(new_game, strength, bonuses):
    game = new_game(party=AL + "str = +3\ndex = 0\n")
    game.do("set al bonuses.dex 1")
    game.edit("+3", strength)
    assert game.creature("Al").sheet.bonuses == bonuses
    game.do("save")
