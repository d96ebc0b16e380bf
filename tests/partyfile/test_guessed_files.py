"""Party files as they are typed without the manual."""

import pytest

from tests.partyfile.texts import HILD, errors, notices, party

ASH = 'name = "Ash"\nhp = 5\n'
BO = 'name = "Bo"\nhp = 7\n'
TWO = f"[[character]]\n{ASH}[[character]]\n{BO}"
CLEAN = f'name = "Keep"\nsystem = "ose"\n{TWO}'
GUESSES = [
    f'title = "Keep"\ngame = "OSE"\ngm = "Sam"\nsession = 4\n[[pc]]\n{ASH}[[pc]]\n{BO}',
    f'[campaign]\nname = "Keep"\nsystem = "B/X"\n[[players]]\n{ASH}[[players]]\n{BO}',
    f'ruleset = "ose"\n[party]\nname = "Keep"\n[[party.members]]\n{ASH}[[party.members]]\n{BO}',
    'campaign = "Keep"\n[settings]\nsystem = "ose"\n[party.Ash]\nhp = 5\n[party.Bo]\nhp = 7\n',
    f'name = "Keep"\nrules = "Old School Essentials"\n[[party]]\n{ASH}[[party]]\n{BO}[notes]\nhook = "mill"',
    f'game = "Fridays"\ntitle = "Part 2"\nversion = "1"\n{CLEAN}',
    CLEAN.replace('"ose"', '"ose."'),
    f"```toml\n{CLEAN}```\n",
    'name = "Keep"\nsystem = "ose"\nheroes = [{\n  name = "Ash",  # tall\n  hp = 5,\n}, {name="Bo", hp=7}]',
]


@pytest.mark.parametrize("text", GUESSES)
def test_a_guess_reads_as_the_clean_file_and_can_be_saved(new_game, text):
    assert (party(text), notices(text)) == (party(CLEAN), [])
    game = new_game(party=text)
    game.do("damage ash 2", "gain ash 5 xp", "add pc Cy hp 3", "remove bo", "option name Gaol")
    game.do("option system 5e", "option rest on", "save", "damage cy 1", "save")
    saved = party(game.path.read_text())
    assert [(sheet.name, sheet.hp) for sheet in saved.characters] == [("Ash", 3), ("Cy", 2)]
    assert (saved.settings.name, saved.settings.game) == ("Gaol", "5e")
    assert game.path.read_text().count("# tall") == text.count("# tall")


def test_a_fence_within_a_note_stays_text():
    note = "```\nruin\n```"
    read = party(f'```\n[[room]]\nname = "Hall"\nnotes = """\n{note}\n"""\n```\n')
    assert read.prep.encounters["Hall"].notes == note


def test_settings_in_other_words_are_read_and_saved_in_their_place(new_game):
    game = new_game(
        party=HILD + '[initiative]\ntype = "group"\ndie = "d8"\n[wandering_monsters]\nmonsters = ["orc"]\n'
        '[settings.clock]\nstart_time = 21:30\n[settings.combat]\nac = "descending"\n'
    )
    settings = game.table.settings
    assert (settings.initiative.mode, settings.initiative.roll) == ("side", "d8")
    assert (settings.wandering.table, settings.start) == (("orc",), 21.5 * 3600)
    game.do("option mode individual", "option wandering table rat, bat", "option ac ascending", "save")
    for line in ('type = "individual"', 'monsters = ["rat", "bat"]', 'ac = "ascending"'):
        assert line in game.path.read_text()


def test_a_lone_retainer_may_be_joined_by_another(new_game):
    game = new_game(party=HILD + '[retainer]\nname = "Hob"\nhp = 3\n')
    game.do("add retainer Nan hp 2", "damage hob 1", "save")
    assert [each.name for each in party(game.path.read_text()).retainers] == ["Hob", "Nan"]


@pytest.mark.parametrize("key", ['retainer = "Mirel"', "hireling = true", 'role = "Retainer"'])
def test_a_retainer_who_is_only_a_note_is_pointed_out(key):
    (notice,) = notices(HILD + key)
    assert "[[retainer]]" in notice


def test_what_a_grouping_holds_in_vain_is_pointed_out():
    (notice,) = notices(f"[party]\ngold = 30\n{TWO}")
    assert '"gold" is kept, but has no part in play' in notice


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f'name = "Keep"\narmour_class = "descending"\n{TWO}', "goes under [combat]"),
        (f'[settings]\nstart = "9pm"\n{TWO}', "goes under [clock]"),
        (f'[settings]\nsytem = "ose"\n{TWO}', "Did you mean system?"),
        (f'initiative = "side"\n{TWO}', "[initiative], and below it mode"),
        ('characters = ["Ash"]', "a [[characters]] heading"),
        ('[[encounter]]\nname = "Gate"\nmonster = "orc"\nnumber = 3', "a count before its monster"),
        ('[[room]]\nname = "Gate"\nmonstres = "orc"', "Did you mean monsters?"),
    ],
)
def test_what_cannot_be_read_is_told_where_it_goes(text, cause):
    assert cause in errors(text)


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ('number = 5\nname = "Crypt"', "5 Crypt"),
        ('number = "2a"\nname = "Crypt"', "2a Crypt"),
        ('number = 5\nname = "5. Crypt"', "5. Crypt"),
        ("id = 5", "5"),
    ],
)
def test_a_number_leads_the_name_of_a_room(keys, name):
    assert list(party(f"[[room]]\n{keys}").prep.encounters) == [name]


def test_a_room_keeps_the_keys_of_the_gms_own_in_its_notes():
    read = party(
        '[[room]]\nname = "Hall"\ntext = "Dark."\nexits = ["north", "east"]\nlocked = true\nloot = "9 gp"'
    )
    hall = read.prep.encounters["Hall"]
    assert (hall.notes, hall.treasure) == ("Dark.\nExits: north, east\nLocked: yes", "9 gp")


@pytest.mark.parametrize(
    ("written", "monsters"),
    [
        ('"15 goblins, 4 gnoll raiders, 1 ogre"', ("15 goblins", "4 gnoll raiders", "1 ogre")),
        ('["1d4+1 orcs and an ogre"]', ("1d4+1 orcs", "an ogre")),
        ('{ orc = 3, ogre = "1d2" }', ("3 orc", "1d2 ogre")),
        ('[{ name = "orc", hp = 5, count = 3 }]', ("3 orc hp 5",)),
        ('"Rat: AC 7, HD 1, 2 attacks"', ("Rat: AC 7, HD 1, 2 attacks",)),
    ],
)
def test_the_monsters_of_a_room(written, monsters):
    assert (
        party(f'[[room]]\nname = "Hall"\nmonsters = {written}').prep.encounters["Hall"].monsters == monsters
    )


@pytest.mark.parametrize("key", ["rounds = 6", 'after = "6 rounds"\ndescription = "Water"'])
def test_when_a_threat_arrives(key):
    assert party(f'[[threat]]\nname = "Flood"\n{key}').prep.threats["Flood"].once == "6 rounds"


@pytest.mark.parametrize(
    ("written", "saved"),
    [
        ("hp = { cur = 5, max = 8 }", "hp = { cur = 3, max = 8 }"),
        ("hp = { max = 5 }", "hp = { max = 5, current = 3 }"),
        ("[character.hp]\nnow = 5\nmaximum = 8", "[character.hp]\nnow = 3\nmaximum = 8"),
    ],
)
def test_hit_points_in_a_table_are_saved_in_it(new_game, written, saved):
    game = new_game(party=f'[[character]]\nname = "Ash"\n{written}\n')
    game.do("damage ash 2", "save")
    assert saved in game.path.read_text()
