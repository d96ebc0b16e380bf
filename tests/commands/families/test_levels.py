import tomllib
from fractions import Fraction

import pytest

from tablesession.refusal import Unusable

PARTY = """
system = "ose"
[[character]]
name = "Hild"
class = "fighter"
hp = "5/8"
con = 16
xp = 1900
[[character]]
name = "Mab"
class = "Magic User"
hp = 3
con = 3
to_hit = 4
next_level = 2500
[[character]]
name = "Pip"
hp = 4
con = 13

[classes.Fighter]
hit_die = "d8"
next_level = [2000, 4000]
to_hit = [1, 2]
weapons = ["sword 1d8", "bow 1d6"]
gear = ["6 torches", "rope"]
saves = { death = [12, 12, 10], wands = 13 }
languages = ["Common", "Dwarvish"]

[classes.Magic-User]
hit_die = "d4"
thac0 = 19
next_level = [2000, 5000]
spells = [["sleep"], ["sleep", "sleep"], ["sleep", "sleep", "web"]]
"""


@pytest.fixture
def game(new_game):
    return new_game(party=PARTY)


def sheet(game, name):
    return game.creature(name).sheet


def entry(game, at):
    return tomllib.loads(game.path.read_text())["character"][at]


def test_a_level_adds_the_die_and_the_con_bonus_to_both_hit_points(game):
    assert game.odds("level hild", "10") == Fraction(1, 8)
    game.do("level hild = 5")
    assert (sheet(game, "Hild").level, sheet(game, "Hild").health) == (2, "12/15")


def test_a_level_gives_at_least_one_hit_point(game):
    assert game.odds("level mab", "1") == 1
    game.do("level mab = 1")
    assert sheet(game, "Mab").health == "4/4"


@pytest.mark.parametrize(
    "line",
    ["hild levels up", "level up hild", "Hild gains a level", "hild goes up a level", "hild levelled up"],
)
def test_wordings(game, line):
    game.do(f"{line} = 5")
    assert sheet(game, "Hild").health == "12/15"


@pytest.mark.parametrize(("line", "most"), [("level pip", 4), ("level pip = 3", 8), ("level pip d6 = 2", 7)])
def test_with_no_hit_die_on_the_sheet(game, line, most):
    game.do(line)
    assert (sheet(game, "Pip").level, sheet(game, "Pip").max_hp) == (2, most)


def test_a_number_is_not_guessed_at(game):
    assert game.session.do("level hild 4", None).offers == ["level hild = 4", "set hild level 4"]
    assert sheet(game, "Hild").level == 1
    game.do("hild level 4")
    assert (sheet(game, "Hild").level, sheet(game, "Hild").max_hp) == (4, 8)


@pytest.mark.parametrize("line", ["gain hild 100 xp", "set hild xp 2000", "set hild next_level 1900"])
def test_reaching_the_next_level_offers_it(game, line):
    assert "level hild" in game.do(line).offers


def test_each_level_is_offered_until_the_list_ends(game):
    assert not game.do("gain hild 99 xp").offers
    assert "level hild" in game.do("gain hild 9000 xp").offers
    assert not game.do("damage hild 1").offers
    assert "level hild" in game.do("level hild").offers
    assert not game.do("level hild").offers
    assert not game.do("gain hild 9000 xp").offers


def test_a_sheets_own_next_level_serves_once(game):
    assert not game.do("gain mab 2000 xp").offers
    assert "level mab" in game.do("gain mab 500 xp").offers
    game.do("level mab")
    assert not game.do("gain mab 500 xp").offers
    assert sheet(game, "Mab").next_level == 5000


def test_the_values_follow_the_level_and_the_class(game):
    hild = sheet(game, "Hild")
    assert (hild.to_hit, len(hild.weapons), hild.counters["torches"]) == (1, 2, 6)
    assert hild.extra["languages"] == ["Common", "Dwarvish"]
    game.do("set hild level 9")
    assert (sheet(game, "Hild").to_hit, sheet(game, "Hild").saves) == (2, {"death": 10, "wands": 13})
    game.do("set hild class Magic-User")
    hild = sheet(game, "Hild")
    assert (hild.to_hit, hild.thac0, hild.weapons, hild.counters["web"]) == (None, 19, (), 1)
    game.do("undo", "undo", "add pc Wat class Fighter level 2")
    assert [sheet(game, name).to_hit for name in ("Hild", "Wat")] == [1, 2]


def test_a_characters_own_value_wins(game):
    game.do("set hild to_hit 7", "set mab spells light", "level hild and mab")
    assert sheet(game, "Hild").to_hit == 7
    mab = sheet(game, "Mab")
    assert (mab.to_hit, mab.thac0, list(mab.counters)) == (4, None, ["light"])
    game.do("set hild to_hit none")
    assert sheet(game, "Hild").to_hit == 2


def test_edits_of_the_class_and_of_the_entry_are_followed(game):
    game.edit("to_hit = [1, 2]", "to_hit = [3, 4]")
    assert sheet(game, "Hild").to_hit == 3
    game.edit("con = 16", "con = 16\nto_hit = 3")
    game.do("level hild")
    assert sheet(game, "Hild").to_hit == 3
    game.edit("[classes.Fighter]", "[classes.Knight]")
    assert sheet(game, "Hild").next_level == 4000  # the game's own


def test_save_writes_only_what_is_the_characters_own(game):
    game.do("level hild = 5", "add pc Wat class Fighter", "save")
    assert entry(game, 0) == {
        "name": "Hild",
        "class": "fighter",
        "hp": "12/15",
        "con": 16,
        "xp": 1900,
        "level": 2,
    }
    assert entry(game, 3) == {"name": "Wat", "class": "Fighter"}


def test_what_was_spent_of_a_class_stays_spent_in_a_copy(game):
    game.do("spend hild 2 torches", "spend mab 1 sleep", "level mab", "save", "save copy.toml")
    before = game.table
    game.reopen("copy.toml")
    assert game.table == before
    assert sheet(game, "Hild").counters["torches"] == 4
    assert sheet(game, "Mab").refills == {"sleep": 2}


@pytest.mark.parametrize("keys", ['to_hit = [1, "much"]', "level = 3"])
def test_a_mistake_in_a_class_names_its_place(new_game, keys):
    with pytest.raises(Unusable, match=r"\[classes.Elf\], (to_hit|level)"):
        new_game(f"[classes.Elf]\n{keys}", party=PARTY)


@pytest.mark.parametrize(
    "lines",
    [
        ["damage wat 3"],
        ["damage wat 3", "heal wat 3", "level wat"],
        ["option armour_class ascending"],
        ["give wat pip all"],
        ["give hild wat 2 torches", "gain wat 1 lantern"],
        ["cast mab sleep", "camp", "level mab"],
        ["set wat saves.death 3", "set wat str none", "set wat weapons club 1d4"],
        ["set wat class none"],
    ],
    ids=lambda lines: lines[0],
)
def test_a_game_with_classes_saves_and_opens_as_it_was(new_game, lines):
    guard = """
        [classes.Guard]
        hp = [6, 11]
        ac = "6 [13]"
        str = 12
        gear = ["2 torches", "rope"]
        weapons = ["spear 1d6"]
        saves = { death = 12 }
        [[retainer]]
        name = "Wat"
        class = "Guard"
    """
    game = new_game(guard, party=PARTY)
    game.do(*lines, "save")
    before = game.table
    game.path.with_name("copy.toml").write_text(game.path.read_text())
    game.reopen("copy.toml")
    assert game.table == before


def fresh(new_game, system, character, more=""):
    game = new_game(party=f'system = "{system}"\n{more}')
    game.do(f"add pc Pim {character}", "add orc hp 9 ac 9")
    return game


@pytest.mark.parametrize(
    ("system", "character", "figures"),
    [
        ("ose", "thief 3", (19, None, "T3", "d4", 4800)),
        ("ose", "magic-user 6", (17, None, "M6", "d4", 80000)),
        ("ose", "fighter 14", (10, None, "F14", "2", None)),
        ("ose", "fighter 4 to_hit 1 hit_die d10", (None, 1, "F4", "d10", 16000)),
        ("ose", "fighter 0", (None, None, None, None, None)),
        ("ose", "fighter hd 2", (None, None, None, None, None)),
        ("5e", "fighter 5", (None, 3, None, "d10", 14000)),
        ("5e", 'rogue 5 weapons "rapier +7 1d8+4"', (None, None, None, "d8", 14000)),
        ("ocho", "fighter 3", (None, None, None, None, None)),
    ],
)
def test_a_packaged_game_gives_a_class_what_the_sheet_leaves_out(new_game, system, character, figures):
    sheet = fresh(new_game, system, character).creature("Pim").sheet
    assert (sheet.thac0, sheet.to_hit, sheet.save_as, sheet.hit_die, sheet.next_level) == figures


@pytest.mark.parametrize(
    ("system", "more", "weapon", "faces_that_hit"),
    [
        ("ose", "", "sword 1d8", 12),
        ("ose", "", "short bow 1d6", 14),
        ("ose", "", "dagger 1d4", 12),
        ("ose", "thac0 19", "sword 1d8", 11),
        ("5e", "", "sword 1d8", 15),
        ("5e", "", "dagger 1d4", 18),
    ],
)
def test_a_games_class_adds_the_weapons_ability(new_game, system, more, weapon, faces_that_hit):
    game = fresh(new_game, system, f'fighter 1 str 13 dex 18 {more} weapons "{weapon}"')
    assert game.odds("pim attacks orc", "hit") * 20 == faces_that_hit


def test_the_files_class_wins_over_the_games_and_neither_is_saved(new_game):
    game = fresh(new_game, "ose", "thief 2 hp 6", '[classes.Thief]\nhit_die = "d6"\nnext_level = [10]')
    sheet = game.creature("Pim").sheet
    assert (sheet.hit_die, sheet.next_level, sheet.thac0) == ("d6", None, 19)
    game.do("level pim = 5", "save")
    assert game.creature("Pim").sheet.save_as == "T3"
    assert not any(key in game.path.read_text() for key in ("thac0", "save_as", "weapon_rule"))


def test_a_fixed_gain_of_hit_points_has_no_con_bonus(new_game):
    game = fresh(new_game, "ose", "fighter 9 hp 50 con 18")
    game.do("pim levels up to 10")
    assert game.hp("Pim") == 52
