import pytest

KINDS = """
[[monster]]
stats = "Giant Crab: AC 2, HD 3"
[[monster]]
stats = "Orc Chief AC 5, HD 4, XP 175. Spells: sleep, magic missile, web"
"""
FIFTH = 'system = "5e"\n[[character]]\nname = "Anna"\nclass = "Barbarian"\nlevel = 4\nhp = 40\nstr = 18\n'


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("add 2 crabs", ["Giant Crab 1", "Giant Crab 2"]),
        ("add goblin, chief", ["Goblin", "Orc Chief"]),
        ("add 2 orcs", ["Orc 1", "Orc 2"]),
        ("add 2 crabs hp 3", ["Crab 1", "Crab 2"]),
    ],
)
def test_a_prepared_kind_by_one_word(new_game, line, names):
    game = new_game(KINDS)
    game.do(line)
    assert [foe.name for foe in game.table.on_side("foes")] == names


def test_stats_give_the_name_and_every_spell(new_game):
    chief = new_game(KINDS).table.prep.monsters["Orc Chief"]
    assert (chief.ac, chief.names_listed("spell")) == (5, ["sleep", "magic missile", "web"])


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("dead anna / boris loots anna's body", "Anna gives Boris 1 torch and 2 rations"),
        ("boris gets a scimitar (1d8) / show boris", "Attacks: scimitar (1d8)"),
        ("set boris weapons oar 1d6 / set boris weapons axe 1d8", "in place of oar"),
        (
            "set boris weapons axe 1d8 fire, dart (1 + poison) / show boris",
            "(1d8 fire), or dart (1 + poison)",
        ),
        ("boris is paid 10 gp by the duke", "Boris gains 10 gp"),
        ("boris gets paid 10 gp by the duke", "Boris gains 10 gp"),
        ("boris is given a rope", "Boris gains 1 rope"),
        ("gain anna 10 gp / boris gets paid 4 gp by anna", "Anna gives Boris 4 gp"),
        ("damage boris 9 / boris hp +6", "17/20"),
        ("boris xp 500 / show boris", "500"),
        ("boris gets a half share", "share is now 1/2"),
        ("boris spells: sleep, web / cast boris web", "web left: 0"),
        ("boris class is Fighter 4 /Thief 3 / show boris", "level 4"),
    ],
)
def test_what_is_understood(game, lines, told):
    *before, line = lines.split(" / ")
    for each in before:
        game.do(each)
    assert told in game.says(line)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("loot anna's body", "Offered: give anna boris all"),
        ("loot the guard's corpse", "What is on the dead?"),
        ("boris takes +1 axe 1d8", "Offered: set boris weapons also +1 axe 1d8"),
        ("party is paid 100 gp", "Offered: split 100 gp"),
        ("boris int 17", "Offered: set boris int 17"),
        ("boris checks loyalty", "Offered: set boris loyalty 7"),
        ("boris has a plan", 'Cannot place "has a plan"'),
        ("prep Newt: AC 8, HD 4", "Offered: edit\nOffered: add Newt: AC 8, HD 4"),
    ],
)
def test_what_is_asked_about(game, line, told):
    assert told in game.refuses(line)


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("set anna weapons +1 greataxe 1d12+5; show anna", "+1 greataxe +7 (1d12+5)"),
        ("set anna weapons +1 greataxe +9 1d12+5; show anna", "+1 greataxe +9 (1d12+5)"),
        ("add pc Zed, Rogue 4 / Bard 1, +1 dagger 1d4; show zed", "Rogue 4 / Bard 1, level 5"),
        ("add pc Zed, Rogue 4/Bard 1, +1 dagger 1d4; show zed", "+1 dagger +4"),
        ("anna spends 1 hit die; level anna; show anna", "hit dice 4/5"),
        ("add Monk: hp 1, CR 1/2; fight; kill monk; end", "Offered: split 100 xp"),
        ("add Monk: hp 1, Challenge 2 (7 XP); fight; kill monk; end", "Offered: split 7 xp"),
        ("damage anna 40; anna death save 12", "1 passed, 0 failed"),
        ("damage anna 4; long rest", "heals 4 (rest)"),
        ("set anna slots 2; anna has spell slots 4 3", "4 slot1, 3 slot2"),
    ],
)
def test_under_fifth_edition(new_game, lines, told):
    game = new_game(party=FIFTH)
    *before, line = lines.split("; ")
    game.do(*before)
    assert told in game.says(line)


def test_a_number_in_a_correction_picks_the_command(game):
    game.do("dmg boris 5", "damage boris 1d6")
    assert "Offered: fix 2 dmg anna 5" in game.refuses("oops the 5 damage was to anna not boris")


def test_a_fix_names_a_lesser_difference(game):
    game.do("check party str", "note hello")
    assert "differs only in who passed the last roll" in game.says("fix 2 none")


def test_a_total_after_a_name_may_be_a_gain(game):
    game.do("gain boris 9 xp")
    assert "Offered: set boris xp 50\nOffered: gain boris 50 xp" in game.refuses("boris xp 50")


def test_nobody_is_offered_anothers_spell(game):
    game.do("set anna spells web", "set boris spells sleep")
    assert "anna" not in game.refuses("boris casts web")


def test_strength_adds_to_bare_melee_dice_under_ose(new_game):
    game = new_game(party=FIFTH.replace("5e", "ose").replace("Barbarian", "Fighter"))
    game.do("set anna weapons sword 1d8, axe 1d6+1, bow 1d6", "add orc ac 9 hp 9")
    assert "sword +6 (1d8+3), or axe +6 (1d6+1), or bow +3 (1d6)" in game.says("show anna")
    assert "Offered: damage orc 1d8+3" in game.says("attack anna orc sword = 15")
