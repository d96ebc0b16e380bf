"""Stat lines in each style of book. Every monster here is made up."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablesession.model.settings import Settings
from tablesession.model.table import Table
from tablesession.parsing.adding.recruits import read_recruits
from tablesession.parsing.adding.stat_words import recruit_words
from tablesession.parsing.sheets.attack_text import read_attacks
from tablesession.parsing.sheets.attack_writing import write_attacks
from tablesession.parsing.sheets.sheet_keys import read_sheet, write_sheet
from tablesession.parsing.values import Problems

ASCENDING = '[combat]\narmour_class = "ascending"\n'

OLD_BLOCK = """\
*Large monstrosity, unaligned*

**Armor Class** 14 (natural armor)
**Hit Points** 45 (6d10 + 12)
**Speed** 30 ft., swim 20 ft.

| STR | DEX | CON | INT | WIS | CHA |
|:---:|:---:|:---:|:---:|:---:|:---:|
| 17 (+3) | 12 (+1) | 14 (+2) | 3 (−4) | 11 (+0) | 6 (−2) |

**Saving Throws** Str +5, Con +4
**Skills** Perception +2, Stealth +3
**Senses** darkvision 60 ft., passive Perception 12
**Challenge** 3 (1,700 XP)

***Silt.*** In mud its AC = 16, and it has 10 hit points more. It "sings" at 6" and DC = 8 + 2.

### Actions
***Multiattack.*** The mudlark makes three attacks: one with its beak and two with its claws.
***Beak.*** *Melee Weapon Attack:* +5 to hit, reach 5 ft., one target. *Hit:* 8 (1d10 + 3) piercing damage.
***Claw.*** *Melee Weapon Attack:* +5 to hit, reach 5 ft., one target. *Hit:* 6 (1d6 + 3) slashing damage.
***Spit (Wet Only).*** *Ranged Weapon Attack:* +3 to hit, range 20/60 ft. *Hit:* 1 (1d4 − 1) acid damage.
"""
NEW_BLOCK = """\
Medium Fey, Chaotic Neutral
AC 15 Initiative +2 (12)
HP 33 (6d8 + 6)
Speed 30 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 10 +0 +0 Dex 15 +2 +4 Con 12 +1 +1
Int 8 −1 −1 Wis 13 +1 +1 Cha 16 +3 +5
Skills Stealth +6
CR 2 (XP 450; PB +2)
Actions
Multiattack. The piper makes two Thorn Flute attacks.
Thorn Flute. Melee Attack Roll: +4, reach 5 ft. Hit: 6 (1d8 + 2) Piercing damage plus 3 (1d6) Poison damage.
"""


def blows(sheet):
    """Each attack as `routine: count name bonus dice`."""
    told = []
    for each in sheet.all_attacks:
        bonus = None if each.bonus is None else f"{each.bonus:+}"
        parts = (f"{each.routine}:", str(each.count), each.name, bonus, each.damage)
        told.append(" ".join(part for part in parts if part))
    return "; ".join(told)


def added(game, line):
    game.do(f"add Newt: {line}")
    return game.table.creatures[-1].sheet


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (
            "AC 6 [13], HD 2* (9hp), Att 2 × claw (1d3), THAC0 18 [+1], SV D12 W13 P14 B15 S16 (2), ML 9",
            {"ac": 6, "hd": "2d8", "max_hp": 9, "thac0": 18, "morale": 9, "extra": {}},
        ),
        ("AC −2, HD 3+1**, Save F2, ML 7 (12)", {"ac": -2, "hd": "3d8+1", "save_as": "F2", "morale": 7}),
        ('AC 8; MV 6"; HD 2; hp 3 each; #AT 1; D 1-8; THACO 16', {"max_hp": 3, "thac0": 16, "damage": "1d8"}),
        ("HD 3; AC 7[12]; Atk bite (1d6); Move 12; Save 14; CL/XP 3/60", {"ac": 7, "saves": {"all": 14}}),
        ("HD 2 AC 7 1d6/1d6 F2 MV 12 ML 7 XP 200", {"ac": 7, "hd": "2d8", "save_as": "F2", "morale": 7}),
        ("HD 1-1 AC 6 1d6 F1 MV 6 ML 7", {"hd": "1d8-1", "damage": "1d6", "save_as": "F1"}),
        ("Hit Dice: 4 Armor Class: 5 [14] Attacks: Horn (1d8) Saving Throw: 13", {"ac": 5, "hd": "4d8"}),
        ("**AC** 5, **HD** 2**, **ML** 8", {"ac": 5, "hd": "2d8", "morale": 8}),
        ("AC5, HD2+2, hp11, ML8", {"ac": 5, "hd": "2d8+2", "max_hp": 11, "morale": 8}),
        ("AC = 5, HD = 2, ML = 8", {"ac": 5, "hd": "2d8", "morale": 8}),
        ("AL C, MV 90' (30'), AC 4, HD 3, #AT 1, DG 1d6, SV F3, ML 8", {"damage": "1d6", "save_as": "F3"}),
        ("AC 7, HD 8 + 1-4, ML steady (11)", {"hd": "8d8+1d4", "morale": 11}),
        ("hp 9; D 1-8; S 17, I 9, W 10, D 15, C 16, Ch 8", {"damage": "1d8", "extra": {}}),
        ("HD 3; To Hit: 17; Save 9, 8, or 6", {"thac0": 17, "to_hit": None, "saves": {"all": 9}}),
        ("hp 9 ea.; LVL/XP 2/50", {"extra": {"XP": 50, "LVL/XP": "2/50"}}),
        ("AC 7, HD 1-3", {"hd": "1d8"}),
        ("AC 7, HD 1-4 hp", {"hd": "1d4"}),
        ("AC 7, HD 1hp", {"max_hp": 1}),
        ("AC 7, HD ½*", {"hd": "1d4"}),
        ("AC 9, hp 4, S +1, D +2, C - 1, LV 2", {"bonuses": {"str": 1, "dex": 2, "con": -1}, "damage": None}),
        ("Init +1; AC 9; HD 2d8 (hp 7); SV Fort +2, Ref +1, Will -1", {"initiative": 1, "max_hp": 7}),
        ("AC 5; HD 2; SA drains 1 level, or save 12; ML 9", {"level": 1, "saves": {}, "morale": 9}),
        ("AC tough, hp 4, dv 3", {"ac": None, "dv": 3, "extra": {"AC note": "tough"}}),
        (
            "hp 4, XP 1,250, smell awful",
            {"tallies": {"XP": 1250}, "extra": {"XP": 1250, "notes": "smell awful"}},
        ),
    ],
)
def test_the_numbers_are_read(game, line, expected):
    sheet = added(game, line)
    assert {key: getattr(sheet, key) for key in expected} == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Att 2 claws/1 bite, D 1d4/1d4/1d10", "1: 2 claws 1d4; 1: 1 bite 1d10"),
        ("Att 2 tusks or 1 trample, D 2d6/2d6 or 4d8", "1: 2 tusks 2d6; 2: 1 trample 4d8"),
        ("Att 6 arms/1 beak, D 1d3×6/1d6", "1: 6 arms 1d3; 1: 1 beak 1d6"),
        ("#At 2 legs, 1 bite, Dam leg grab, 2d8 bite", "1: 2 legs; 1: 1 bite 2d8"),
        ("#At 2 claws, 1 bite, Dam 2d6 bite, 1d4 claw", "1: 2 claws 1d4; 1: 1 bite 2d6"),
        ("#AT 3; D 1-3/1-3/2-8", "1: 1 1d3; 1: 1 1d3; 1: 1 2d4"),
        ("#AT 2 claws + 1 bite; D 1-4 (x2)/2-12", "1: 2 claws 1d4; 1: 1 bite 2d6"),
        ("#AT 1; D 1d6, 1d4", "1: 1 1d6; 2: 1 1d4"),
        ("Actions Tail. Melee Attack Roll: +3. Hit: It takes 4 (1d6 + 1) fire damage.", "1: 1 tail +3 1d6+1"),
        ("#AT 2; Dmg 2-7", "1: 2 1d6+1"),
        ("#AT 3/2; Dmg 1d8+2 (long sword)", "1: 1 long sword 1d8+2"),
        ("#AT 1; D by weapon (1-6)", "1: 1 1d6"),
        ("#AT 3 (2 claws, bite), DG 1d3/1d3/1d6", "1: 2 claws 1d3; 1: 1 bite 1d6"),
        ("Atk 2 claws (1d4), bite (1d6); Move 12", "1: 2 claws 1d4; 1: 1 bite 1d6"),
        ("ATK 2 rend +4 (1d10), MV near, D +2", "1: 2 rend +4 1d10"),
        ("Atk bite +6 melee; Dmg 1d8", "1: 1 bite +6 1d8"),
    ],
)
def test_attacks_meet_their_damage(game, line, expected):
    assert blows(added(game, f"hp 5, {line}")) == expected


def test_a_long_block_is_read(new_game):
    sheet = added(new_game(ASCENDING), OLD_BLOCK.replace("\n", " "))
    assert (sheet.ac, sheet.max_hp, sheet.hd, sheet.tallies) == (14, 45, "6d10+12", {"XP": 1700})
    assert sheet.abilities == {"str": 17, "dex": 12, "con": 14, "int": 3, "wis": 11, "cha": 6}
    assert sheet.saves == {"str": 5, "con": 4}
    assert blows(sheet) == "1: 1 beak +5 1d10+3; 1: 2 claw +5 1d6+3; 2: 1 spit +3 1d4-1"
    assert "In mud its AC = 16" in sheet.extra["notes"]


def test_a_block_with_a_table_of_saves_is_read(new_game):
    sheet = added(new_game(ASCENDING), NEW_BLOCK.replace("\n", " "))
    assert (sheet.ac, sheet.max_hp, sheet.initiative, sheet.tallies) == (15, 33, 2, {"XP": 450})
    assert (sheet.abilities["cha"], sheet.saves["dex"], sheet.saves["int"]) == (16, 4, -1)
    assert blows(sheet) == "1: 2 thorn flute +4 1d8+2"


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Newts (3): HD 2; hp 9, 11, 7; #AT 1", [9, 11, 7]),
        ("3 Newts: HD 2; hp 4 each", [4, 4, 4]),
        ("Newts: HD 2; hp 5 (x2), 3", [5, 5, 3]),
        ("3 newts (hp 9, 11, 7)", [9, 11, 7]),
        ('3 Newts: MV 6 "; HD 1; hp 9, 11 = 2', [9, 11, 2]),
    ],
)
def test_hit_points_are_dealt_out(game, words, expected):
    game.do(f"add {words}")
    assert [game.hp(f"Newt {number}") for number in (1, 2, 3)] == expected


def test_faces_follow_a_stat_line_and_an_equation_does_not():
    assert [word.text for word in recruit_words("imp: SA x = y, HD 2 = 3 4").unread][-3:] == ["=", "3", "4"]
    assert recruit_words("imp: HD 2, ML = 8").left == 2


def test_the_first_alternative_is_taken_and_told(game):
    told = [line.text for line in game.session.do("add Newt: AC 6 or 4, HD 3 to 7").lines]
    assert "AC 6 or 4: took the first, 6" in told
    assert game.creature("Newt").sheet.hd == "3d8"


def test_the_preview_shows_what_was_read(game):
    seen = game.session.preview("add Newts (2): AC 6; hp 4, 5; Att bite; D 1-4; Save F2; ML 7; MV 9")
    assert seen.reading == (
        "Add 2 × Newt (new foe): hp 4 5, AC 6, morale 7 · bite (1d4) · saves as F2 · kept as text: MV 9"
    )


def test_a_missing_colon_is_offered(game):
    assert "add Newts: HD 2; hp 9, 11" in game.session.preview("add Newts HD 2; hp 9, 11").offers


def test_brackets_before_a_colon_are_part_of_the_name(game):
    game.do("add Gust (HD 8): AC 2, hp 30")
    assert game.table.creatures[-1].name == "Gust (HD 8)"


def test_a_newer_key_may_end_a_name(game):
    game.do("add 2 Dancing Weapons ac 5")
    assert game.creature("Dancing Weapon 2").sheet.ac == 5


_PIECES = (
    "AC |HD |hp |#AT |D |Att |Save |SV |ML |XP |THAC0 |AB |S |Str |LV |CL/XP |Challenge |Hit: |max_hp |name "
    '|Melee Attack Roll: |0|1|2|12|999|d6|d0|1-4|1/2|-|+|x|(|)|[|]|, |; |. | |*|/|:|=|"|or |F2|bite |½|²'
)


@given(st.lists(st.sampled_from(_PIECES.split("|")), max_size=25).map("".join))
def test_no_line_fails(text):
    """Whatever is read makes a sheet, which can be saved and read again."""
    recruits = read_recruits(recruit_words(f"Newt: {text};"), Table(Settings()), typed=True)
    problems = Problems()
    again = read_sheet(write_sheet(recruits.sheet), "", problems, monster=True)
    assert not problems.errors
    assert again.all_attacks == recruits.sheet.all_attacks


def test_high_descending_armour_is_refused(new_game):
    game = new_game('[combat]\narmour_class = "descending"')
    assert "option armour_class ascending" in game.refuses("add Newt: AC 13, hp 4")
    assert "option armour_class ascending" in game.refuses("add newt ac 13 hp 4")


def test_only_a_stat_line_may_be_very_long(game):
    assert added(game, "hp 4, SA " + "it hums and " * 800).max_hp == 4
    assert "at most 10,000" in game.refuses("add Newt: " + "x" * 10_000)
    assert "at most 2,000" in game.refuses("add " + "x" * 3000)


def test_a_monster_of_the_file_may_have_a_stat_line(new_game):
    game = new_game(
        ASCENDING + '[[monster]]\nname = "Newt"\nstats = "AC 6 [13], HD 2, ML 9"\nmorale = 5\n'
        '[[encounter]]\nname = "Pool"\nmonsters = ["2 newts (hp 9, 11)", "Efts (2): MV 6 \\"; hp 3 each"]'
    )
    game.do("fight pool")
    sheet = game.creature("Newt 2").sheet
    assert (sheet.ac, sheet.hd, sheet.morale, sheet.max_hp, game.hp("Eft 2")) == (13, "2d8", 5, 11, 3)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("(AC 7, HD 1-1, hp 4, MV (20'), Save NM, ML 7).", {"ac": 7, "max_hp": 4, "morale": 7}),
        ("A.C. 5, H.D. 2, h.p. 9, ML 8", {"ac": 5, "hd": "2d8", "max_hp": 9}),
        ("AC 7 (12), HP 2d8 (9)", {"ac_both_ways": (7, 12), "hd": "2d8", "max_hp": 9}),
        ("AC 7 (5), HP 1,020 (40d20 + 600)", {"ac_both_ways": None, "max_hp": 1020}),
        ("AC 5; hp 3 @ 9", {"max_hp": 9, "name": "Newt 3"}),
        ("HD 2; SV Fort +4, Ref -4, Will n/a", {"saves": {"fort": "+4", "ref": -4}}),
        ("HD 20d1 (8hp per HD)", {"max_hp": 20}),
        ("HD: 3, Morale: +1", {"morale": None}),
        ("Hit Dice: 2 Damage: 1d3/1d6, paralysis Save: F2", {"save_as": "F2"}),
    ],
)
def test_untidy_numbers(game, line, expected):
    sheet = added(game, line)
    assert {key: getattr(sheet, key) for key in expected} == expected


BEAK_AND_SPIT = (
    "Spit. Ranged Weapon Attack: +3 to hit. Hit: 2 (1d4) acid damage. "
    "Beak. Melee Weapon Attack: +5 to hit. Hit: 4 (1d8) piercing damage."
)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Att 2–6 × arm (1d6)", "1: 2 arm 1d6"),
        ("AC 4 Bite 1d8 MV 40'", "1: 1 Bite 1d8"),
        ("Dex +2, Hook +4 (1d6+2), Sling +3 1d4, CR 1", "1: 1 Hook +4 1d6+2; 2: 1 Sling +3 1d4"),
        ("bite +5 (1d8), 2 claws +5 (1d6)", "1: 1 bite +5 1d8; 1: 2 claws +5 1d6"),
        ("Multiattack. It makes two maul attacks. Maul +6 to hit, 9 (2d4+4), XP 9", "1: 2 Maul +6 2d4+4"),
        ("#AT 1, D 2-9 due to strength", "1: 1 1d8+1"),
        (
            f"Actions Multiattack. It makes two melee attacks. {BEAK_AND_SPIT}",
            "2: 1 spit +3 1d4; 1: 2 beak +5 1d8",
        ),
        (
            f"Actions Multiattack. It makes three ranged attacks or two melee attacks. {BEAK_AND_SPIT}",
            "1: 3 spit +3 1d4; 2: 2 beak +5 1d8",
        ),
        (
            f"Actions Multiattack. It can howl. It then makes one spit and two beak attacks. {BEAK_AND_SPIT}",
            "1: 1 spit +3 1d4; 1: 2 beak +5 1d8",
        ),
    ],
)
def test_untidy_attacks(game, line, expected):
    assert blows(added(game, f"hp 5, {line}")) == expected


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        (
            "ATK 1 sting +3 (1d4 + venom), LV 2 Venom. DC 12 CON or sleep.",
            ["damage anna 1d4", "save anna con dc 12"],
        ),
        (
            "Actions Beak. Melee Attack: +5. Hit: 4 (1d8) damage. The target makes a DC 11 Str save.",
            ["damage anna 1d8", "save anna str dc 11"],
        ),
        (
            "Actions Beak. Melee Attack Roll: +5. Hit: 4 (1d8) Piercing damage plus 3 (1d6) Fire damage.",
            ["damage anna 1d8+1d6"],
        ),
    ],
)
def test_a_hit_offers_all_that_is_printed(new_game, line, offers):
    game = new_game(ASCENDING)
    game.do("set anna ac 10 con 10", f"add Newt: hp 5, {line}")
    assert game.do("attack newt anna = 19").offers == offers


def test_size_kind_and_alignment_are_one_note(game):
    sheet = added(game, "Medium humanoid (newt), chaotic evil Armor Class 5 (hide) Hit Points 9")
    assert sheet.extra == {"Type": "Medium humanoid (newt), chaotic evil", "AC note": "5 (hide)"}


def test_a_multiattack_printed_last_is_rolled_first_and_saved_so(new_game):
    game = new_game(ASCENDING)
    sheet = added(game, f"hp 5 Actions Multiattack. It makes two beak attacks. {BEAK_AND_SPIT}")
    game.do("set anna ac 10")
    assert game.do("attack newt anna = 19 19").offers == ["damage anna 1d8+1d8"]
    assert read_attacks(write_attacks(sheet.attacks)) == sheet.attacks


@pytest.mark.parametrize(
    ("line", "keys"),
    [
        ("AC 13 [6]", {"ac": "6 [13]"}),
        ("AC 6, AAC 13", {"ac": "6 [13]"}),
        ("HD 2 (+3)", {"hd": "2d8", "to_hit": 3}),
        ("hp 2d6", {"hd": "2d6"}),
        ("hp 3/8", {"hp": 3, "max_hp": 8}),
        ("hp 9, max hp 4", {"max_hp": 9, "max_hp note": "4"}),
        ("hp 4, to hit +2", {"to_hit": 2}),
        ("THAC0 18, to hit +2", {"thac0": 18, "to hit note": "+2"}),
        ("hp 4, Save F2, Save F3", {"save_as": "F2", "Save note": "F3"}),
        ("hp 4, spear 1d6, sling 1d4", {"attacks": "spear (1d6) or sling (1d4)"}),
        ("hp 4, S +1, S +2", {"bonuses": {"str": 1}, "S note": "+2"}),
        ("hp 4, Skills keen nose", {"Skills note": "keen nose"}),
        ("AC 7, 11 hp, bite +4 (2d4+2)", {"ac": 7, "max_hp": 11, "attacks": "bite +4 (2d4+2)"}),
        (
            "Armor 8, Move 90', 3 Hit Dice, 14hp, bite 1d8",
            {"ac": 8, "hd": "3d8", "max_hp": 14, "Move": "90'"},
        ),
        ("6 HP 12 STR, +2 to hit, 1,200 XP", {"max_hp": 6, "str": 12, "to_hit": 2, "XP": 1200}),
        ("HD 2, 2 attacks, 1d6 damage", {"attacks": "2 x (1d6)"}),
        ("hp 9, 11 AC 5", {"max_hp": 9, "ac": 5}),
        ("HD 2, SA drains, 1 level, +2 to hit", {"SA": "drains, 1 level, +2 to hit"}),
        ("D 1-6; each carries 2-12 sp", {"damage": "1d6", "notes": "each carries 2-12 sp"}),
        ("Att 1 x spear (1d6), 3d6 gold pieces", {"attacks": "spear (1d6)", "notes": "3d6 gold pieces"}),
        ("Att spear (1d6) and 20 gp", {"attacks": "spear (1d6)", "Att note": "spear (1d6) and 20 gp"}),
        ("hp 9, 20 gp", {"max_hp": 9, "notes": "20 gp"}),
        ("hp 9, Fighter 8", {"class": "Fighter", "level": 8}),
        ("HP 21/35, ATK 3 slam +6/+7 (2d6/3d6), LV 5/8", {"max_hp": 21, "attacks": "3 x slam +6 (2d6)"}),
        ("HD 8/12, hp 36/54, D 1d8/1d8", {"max_hp": 36, "attacks": "(1d8), (1d8)"}),
        ("hp 9; Fort +5, Ref +2, Will -1", {"saves": {"fort": "+5", "ref": "+2", "will": -1}}),
        ("hp 9; Fort +5; Ref +2; Will -1", {"saves": {"fort": "+5", "ref": "+2", "will": -1}}),
        ("hp 9; BAB +3; D 1d6", {"to_hit": 3}),
    ],
)
def test_rarer_parts(line, keys):
    recruits = read_recruits(recruit_words(f"Newt: {line}"), Table(Settings()), typed=True)
    assert keys.items() <= write_sheet(recruits.sheet).items()


@pytest.mark.parametrize(
    ("line", "attacks"),
    [
        ("Attack: Claw +5 to hit, 7 (1d8+3) slashing", "Claw +5 (1d8+3 + slashing)"),
        ("Attack +5, Damage 7 (1d8+3)", "+5 (1d8+3)"),
        ("#AT 3 (1d6)", "3 x (1d6)"),
        ("Att bite, D 1-6 + 1-6 fire", "bite (1d6+1d6)"),
        ("Att bite 1d6, 2 gold claws (1d4)", "bite (1d6), 2 x gold claws (1d4)"),
        (
            "#AT 2 horns/1 bite or steam/1 tail, D 1d4/1d4/2d8 or steam/1d6",
            "2 x horns (1d4), bite (2d8), tail (1d6) or 2 x horns (1d4), steam, tail (1d6)",
        ),
        ("#AT 1 bite or steam/1 tail, D 2d8/1d6", "bite (2d8), tail (1d6) or steam, tail (1d6)"),
        ("#AT 1 horn/1 bite or 1 spit/1 tail, D 1/2 or 3/4", "horn (1), bite (2) or spit (3), tail (4)"),
        ("Atk +6/+1 melee (1d8, mace)", "mace +6 (1d8), mace +1 (1d8)"),
        ("Atk mace +6/+1, Dmg 1d8/×3", "mace +6 (1d8 + critical ×3), mace +1 (1d8 + critical ×3)"),
        (
            "Melee 2 claws +5 (1d4+2), bite +0 (1d6); Ranged sling +3 (1d4)",
            "2 x claws +5 (1d4+2), bite +0 (1d6) or sling +3 (1d4)",
        ),
    ],
)
def test_attacks_are_read_and_saved_alike(game, line, attacks):
    sheet = added(game, f"hp 5; {line}")
    assert write_attacks(sheet.attacks) == attacks
    assert read_attacks(attacks) == sheet.attacks


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("two beak attacks", "2: 1 spit; 1: 2 beak"),
        ("two beak attacks or three spit attacks", "2: 3 spit; 1: 2 beak"),
        ("two beak attacks. Or it makes three spit attacks", "2: 3 spit; 1: 2 beak"),
        ("two attacks, using Spit or Beak in any combination", "1: 2 spit; 2: 2 beak"),
        ("two beak attacks or uses its spit", "2: 1 spit; 1: 2 beak"),
    ],
)
def test_each_choice_of_a_multiattack_has_its_count(game, sentence, expected):
    sheet = added(game, f"AC 4, HP 20. Multiattack. It makes {sentence}. {BEAK_AND_SPIT}")
    assert "; ".join(f"{each.routine}: {each.count} {each.name}" for each in sheet.attacks) == expected


@pytest.mark.parametrize("line", ["6 HP, 1 Armor, spear (d8)", "WIL 8, 6hp, Armour 1"])
def test_armour_that_soaks_damage_is_no_armour_class(game, line):
    sheet = added(game, line)
    assert (sheet.max_hp, sheet.ac) == (6, None)


@pytest.mark.parametrize(
    ("armour", "line", "bonus"),
    [
        ("descending", "HD 8; AC 2[17]; Atk +1 longsword (1d8+1)", 9),
        ("descending", "HD 8; Att 1 × sword +1 (1d8+1)", 9),
        ("descending", "HD 8; Att 1 × sword +1 (1d8)", 9),
        ("descending", "HD 8; Att 1 × sword +1 (1d8+1); THAC0 14", 7),
        ("descending", "HD 8; Att bite +1 (1d8+1)", 1),
        ("descending", "HD 2; Att spear +3 (1d6)", 3),
        ("ascending", "HD 8; AC 17; Atk 2 +1 axes (1d8+1)", 8),
        ("ascending", "HD 8; AC 17; Atk axe +1 (1d8+1); Sv F8", 8),
        ("ascending", "Atk spear +1 melee (1d8+1); AC 13; HD 4d8", 1),
        ("ascending", "hp 9; Base Atk +3; Melee mace +5 (1d8+2)", 5),
    ],
)
def test_only_magic_adds_to_the_bonus_of_hit_dice(new_game, armour, line, bonus):
    game = new_game(f'[combat]\narmour_class = "{armour}"')
    added(game, line)
    assert game["creatures"]["Newt"]["attacks"][0]["bonus"] == bonus


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("AC 2, F8, #AT 1, D 1-8", "attacks at +0"),
        ("AC 2, Fighter 8, D 1-8", "attacks at +0"),
        ("#AT 3; D 1-4/1-8", "3 attacks have damage for 2: took 2"),
        ("#AT 2 claws; D 1-4/1-4/1-4", "2 attacks have damage for 3: took 2"),
        ("Att 1d4 × tentacle (1d6)", "1d4 × tentacle is taken as one attack"),
        ("#AT 1d4; D 1d6", "1d4 blows is taken as one attack"),
    ],
)
def test_a_doubtful_figure_is_told(game, line, told):
    assert told in game.says(f"add Newt: hp 5, {line}")


@pytest.mark.parametrize("label", ["", "SV "])
def test_the_five_saves_need_no_label(label):
    recruits = read_recruits(recruit_words(f"Newt: hp 4, {label}D12 W13 P14 B15 S16"), Table(Settings()))
    assert list(recruits.sheet.saves.values()) == [12, 13, 14, 15, 16]
