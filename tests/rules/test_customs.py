from fractions import Fraction

import pytest


@pytest.fixture
def table_of(new_game):
    def start(system, calling="Thief", level=3, more=""):
        hero = f'name = "Pip"\nclass = "{calling}"\nlevel = {level}\nhp = 9\nac = 9\n'
        scores = "str = 10\ndex = 16\ncon = 14\nint = 12\nwis = 14\ncha = 10\n"
        friend = '[[character]]\nname = "Osk"\nhp = 9\nstr = 10\ndex = 10'
        return new_game(party=f'system = "{system}"\n[[character]]\n{hero}{scores}{more}\n{friend}')

    return start


def test_a_thiefs_skills_follow_the_level(table_of):
    game = table_of("ose")
    chances = {
        "pip hides in shadows": 20,
        "pip tries to move silently": 30,
        "pip picks the lock": 25,
        "pip picks pockets": 30,
        "pip finds traps": 20,
        "pip removes the trap": 20,
        "pip climbs the wall": 89,
        "pip listens at the door": 50,
    }
    assert {line: 100 * game.odds(line, "success") for line in chances} == chances
    game.do("set pip level 6")
    assert game.odds("pip hides in shadows", "success") == Fraction(36, 100)
    game.do("save")
    assert "hide" not in game.path.read_text()


def test_those_who_are_no_thieves_keep_their_own_ways(table_of):
    game = table_of("ose")
    assert game.odds("osk looks for traps", "success") == Fraction(1, 6)
    assert "check osk dex: sneak" in game.refuses("osk sneaks")


def test_a_sheets_skill_wins_under_any_name(table_of):
    game = table_of("ose", more='skills = { stealth = "70%", hear_noise = "5 in 6" }')
    assert game.odds("pip creeps past the guard", "success") == Fraction(70, 100)
    assert {"sneak", "listen"}.isdisjoint(game.creature("Pip").sheet.skills)


@pytest.mark.parametrize(("calling", "in_six"), [("Dwarf", 2), ("Elf", 2), ("Halfling", 2), ("Fighter", 1)])
def test_listening(table_of, calling, in_six):
    assert table_of("ose", calling).odds("pip listens", "success") == Fraction(in_six, 6)


@pytest.mark.parametrize(
    ("stats", "worth"),
    [("HD 1-1", 5), ("HD 1", 10), ("HD 2+2", 25), ("HD 7+1", 450), ("HD 13", 1350), ("HD 4, XP 3", 3)],
)
def test_xp_by_hit_dice(table_of, stats, worth):
    game = table_of("ose")
    assert f"split {worth} xp" in game.do(f"add Newt: {stats}", "fight", "damage newt 200", "end").offers


@pytest.mark.parametrize(
    ("level", "faces", "outcome"),
    [
        (1, "3 3", "failure"),
        (1, "3 4", "up to 1 hd"),
        (1, "5 6", "up to 2* hd"),
        (3, "1 1", "up to 2 hd"),
        (3, "4 5", "up to 3 hd"),
        (14, "1 1", "up to 9 hd"),
    ],
)
def test_turning(table_of, level, faces, outcome):
    assert table_of("ose", "Cleric", level).do(f"pip turns undead = {faces}").outcome == outcome


def test_turning_destroys_the_weakest_and_needs_a_table(table_of):
    told = table_of("ose", "Cleric", 4).says("pip turns undead = 1 1 2 3")
    assert "5 hit dice of them are turned, and those of up to 1 HD are destroyed" in told
    table_of("ose", "Dwarf").refuses("pip turns undead")
    assert "no table for turning" in table_of("5e").refuses("turning pip")


def test_a_missile_uses_what_the_sheet_counts(table_of):
    arms = 'weapons = ["longbow 1d6", "crossbow 1d6", "sling 1d4"]\ngear = ["2 arrows", "3 precious stones"]'
    game = table_of("ose", more=arms)
    game.do("add rat ac 9", "attack pip rat crossbow", "attack pip rat sling", "attack pip rat longbow")
    assert game.creature("Pip").sheet.counters == {"arrows": 1, "precious stones": 3}
    game.do("attack pip rat longbow")
    assert "has no arrows" in game.refuses("attack pip rat longbow")


def test_whole_days_of_rest_offer_the_healing_of_downtime(table_of):
    game = table_of("ose")
    assert not any("heal" in offer for offer in game.do("damage pip 7", "rest 23 hours").offers)
    assert "heal pip 2d3 each" in game.do("rest 2 days").offers


def test_shadowdark_has_hit_dice_and_leaves_attacks_alone(table_of):
    sheet = table_of("shadowdark", "Priest", more='weapons = ["sling 1d4"]').creature("Pip").sheet
    assert (sheet.hit_die, sheet.all_attacks[0].ability) == ("d6", None)


def test_morale_as_a_check(table_of):
    game = table_of("shadowdark")
    game.do("add 4 Rat: AC 13, HP 4, S -1, D +2, C +0, I -3, W +1, Ch -2", "add ogre hp 9 morale 7")
    assert game.odds("morale rats", "holds") == Fraction(7, 20)
    assert game.odds("morale ogre", "holds") == Fraction(21, 36)
    assert not game.do("remove ogre", "fight", "damage r1 9").offers
    assert list(game.do("damage r2 9").offers) == ["morale rats"]


def test_the_death_timer(table_of):
    game = table_of("shadowdark")
    assert "effect pip dying 1d4+2 rounds" in game.do("damage pip 20").offers
    run_out = game.do("pip is dying 2 rounds", "wait 2 rounds")
    assert "dead pip" in run_out.offers
    assert [line.text for line in run_out.banner if "Pip" in line.text] == ["Pip: dying, and the time is up"]
    game.do("pip is dying 2 rounds", "pip is stable")
    assert game.effects("Pip") == ["stable"]
    game.do("heal pip 1")
    assert game.effects("Pip") == []


def test_a_spell_is_kept_unless_its_check_fails(table_of):
    game = table_of("shadowdark", "Priest", more='spells = ["cure wounds"]')
    assert "spend pip 1 cure wounds" in game.do("damage osk 6", "pip casts cure wounds").offers
    assert game.odds("pip casts cure wounds tier 2", "success") == Fraction(11, 20)
    assert "cure wounds tier 1 total 8" in game.refuses("pip casts cure wounds total 8")
    game.do("pip casts cure wounds, dc 11, total 11", "pip casts cure wounds tier 1 on osk for 1d6 = 9 2")
    assert (game.hp("Osk"), game.creature("Pip").sheet.counters) == (5, {"cure wounds": 1})
    game.do("pip casts cure wounds tier 1 on osk for 1d6 = 8")
    assert (game.hp("Osk"), game.creature("Pip").sheet.counters) == (5, {"cure wounds": 0})


def test_proficiency(table_of):
    game = table_of("5e", "Rogue", more='proficient = ["Dexterity saves"]\nskills = { arcana = 1 }')
    game.do("pip is proficient in stealth and arcana", "pip is an expert in insight")
    bonuses = {"stealth": 5, "dex save": 5, "dex": 3, "con save": 2, "insight": 6, "arcana": 1}
    assert {what: 20 * game.odds(f"pip {what} dc 21", "success") for what in bonuses} == bonuses
    game.do("set pip level 5")
    assert game.odds("pip stealth dc 21", "success") == Fraction(6, 20)
    assert "Did you mean perception" in game.refuses("pip is proficient in percepton")


def test_a_broken_journey_says_what_is_left(table_of):
    game = table_of("ose")
    game.do("option wandering on", "threat storm 3 hours")
    assert "`travel 1 day main`" in game.says("travel 3 days")
    assert "2d 21h of travel still to go" in game.says("status")
    assert "ends that day of travel, with 2 days still to go" in game.says("camp through")
    assert "it is now Day 4" in game.says("travel")


def test_next_cut_short_speaks_of_the_turn(table_of):
    reply = table_of("ose").do("time pip 2 rounds untie", "next")
    assert reply.lines[-1].text.endswith("9m 40s of the turn left")
    assert not reply.offers


@pytest.mark.parametrize("line", ["douse pip", "pause pip", "wait 1 hour through"])
def test_only_the_last_light_leaves_the_party_in_the_dark(table_of, line):
    game = table_of("shadowdark")
    game.do("light pip torch", "light osk lantern")
    assert "dark" not in game.says("douse osk")
    assert "in the dark" in game.says(line)


def test_an_ancestry_before_the_class_keeps_the_classes_rules(game):
    game.do("option system shadowdark", "add pc Ysa, elf wizard 5, 13 hp, int 17", "ysa knows web")
    assert game.creature("Ysa").sheet.hit_die == "d4"
    assert game.do("ysa casts web tier 2 = 9").outcome == "success"


def test_a_friend_who_hides_rolls_for_it_and_stays_in_the_players_view(game):
    assert game.session.do("anna hides").offers[0] == "check anna dex: hides"
    game.do("option system ose", "add pc Pip, thief 1, hp 4")
    assert game.do("pip hides = 10").outcome == "success"
    assert all(each.is_open_friend for each in game.table.party)


def test_a_game_tells_of_the_settings_that_the_file_holds_against_it(new_game):
    game = new_game('[combat]\narmour_class = "descending"')
    [offer] = game.do("we're playing shadowdark").offers
    game.do(offer)
    assert game.table.settings.combat.armour_class == "ascending"
