"""Ways of saying an attack or a save, and of printing damage, that must not be misread."""

import pytest


@pytest.mark.parametrize("targets", ["anna boris", "ann bor"])
def test_targets_without_a_comma_are_offered_one(fighting, targets):
    fighting.do("add 2 goblin")
    assert f"attack goblins {targets.replace(' ', ',')}" in fighting.refuses(f"attack goblins {targets}")


@pytest.fixture
def fighting(new_game):
    game = new_game('[combat]\narmour_class = "descending"')
    game.do("add ogre hd 4 ac 5")
    return game


@pytest.mark.parametrize("line", ["ogre vs poison", "poison save for ogre", "poison save ogre"])
def test_a_save_in_other_words(fighting, line):
    assert fighting.says(f"{line} = 10") == fighting.says("save ogre poison = 10")


@pytest.mark.parametrize(
    ("game_name", "same"), [("ose", "under"), ("B/X", "under"), ("5e dc 9", "modern dc 9")]
)
def test_a_check_may_use_a_packaged_game(game, game_name, same):
    assert (
        game.do(f"odds check anna str using {game_name}").odds
        == game.do(f"odds check anna str using {same}").odds
    )


def test_a_1_after_a_lone_creature_is_asked_about(fighting):
    assert "attack anna ogre total 1" in fighting.refuses("attack anna ogre 1")
    assert "total 1" in fighting.refuses("attack ogre 1", selected="Anna")


def test_a_check_against_someone_spends_and_pauses_as_an_attack_does(new_game):
    game = new_game(
        party='system = "alternity"\n[Vega]\ndex = 12\ncounters = { shots = 3 }\n'
        'skills = { pistol = { ability = "dex", ranks = 2 } }\n'
        'weapons = [{ name = "pistol", damage = "1d6", uses = "shots" }]'
    )
    game.do("add thug hp 5", "time vega dex to pick the lock", "check vega pistol vs thug")
    assert game.creature("Vega").sheet.counters["shots"] == 2
    assert not game.table.timers[0].running


def test_ogres_titles_use_the_names_of_the_game(game):
    game.do("set anna aspect str", "set anna normal dex con")
    assert "Anna: Agility" in game.says("check anna dex easy using ogres")


@pytest.mark.parametrize(
    ("line", "name", "rider"),
    [
        ("add Guard: AC 5; HD 1; #AT 1; D 1-8 (long sword)", "long sword", ""),
        ("add Guard: AC 5; HD 1; #AT 1; D 1-8 (poison)", "", "poison"),
        ('add guard hd 1 damage "1d8 (poison)"', "", "poison"),
    ],
)
def test_an_aside_after_damage_is_a_weapon_or_a_rider(game, line, name, rider):
    game.do(line)
    [attack] = game.creature("Guard").sheet.all_attacks
    assert (attack.name, attack.damage, attack.rider) == (name, "1d8", rider)


def test_under_one_hit_die_is_half_of_one(game):
    game.do("add Rat: AC 7; HD <1; D 1-3")
    assert game.creature("Rat").sheet.hd == "1d4"


def test_the_rest_rule_gives_weary_its_usual_words(new_game):
    game = new_game('[rest]\nevery = "2 turns"\n[conditions]\nweary = "-1"')
    game.do("wait 1 turn", "wait 1 turn")
    assert [effect.bonus for effect in game.creature("Anna").effects] == [-1]


@pytest.mark.parametrize(
    ("line", "plain"),
    [
        ("ogre checks loyalty = 3 4", "loyalty ogre = 3 4"),
        ("check loyalty for ogre -1 = 3 4", "loyalty ogre -1 = 3 4"),
        ("ogre makes a loyalty check = 3 4", "loyalty ogre = 3 4"),
        ("reaction ogre +1 = 3 4", "reaction +1 = 3 4"),
        ("the ogre breaks and runs", "flee ogre"),
        ("the ogre surrenders", "flee ogre surrendered"),
        ("anna does 2 damage to the ogre", "damage ogre 2"),
        ("anna hits ogre with her axe for 2", "damage ogre 2 axe"),
        ("anna is hit by the ogre for 2", "damage anna 2"),
        ("the ogre is slain by anna", "dead ogre"),
        ("anna takes 4 with resistance", "damage anna 4 half"),
        ("anna 17 vs ogre", "attack anna ogre 17"),
        ("anna hits ogre 17 for 2", "attack anna ogre 17 2"),
        ("ogre saves vs spells or takes 2 = 20", "damage ogre 2 save spells none = 20"),
        ("fireball ogre 2 save spells half = 20", "damage ogre 2 fireball save spells = 20"),
        ("ogre falls asleep for 2 turns", "effect ogre asleep 2t"),
        ("anna has 2 levels of exhaustion", 'effect anna "exhaustion 2"'),
        ("anna has advantage for 2 rounds", "effect anna adv 2r"),
        ("anna rolled 5 for initiative", "init anna 5"),
    ],
)
def test_a_turn_of_phrase_is_the_plain_line(fighting, line, plain):
    fighting.do("set ogre loyalty 8")
    said = fighting.says(line)
    fighting.do("undo")
    assert said == fighting.says(plain)


@pytest.mark.parametrize(
    "line",
    [
        "anna jumps or takes 2",
        "ogre grappled anna",
        "anna takes 1 if she fails",
        "anna takes 1 healing",
        "anna takes 4 quarter",
        "ogre is defeated",
        "anna is hit",
    ],
)
def test_what_would_be_misread_is_refused(fighting, line):
    assert fighting.refuses(line)


@pytest.mark.parametrize(
    ("fate", "offer"), [("or die", "dead ogre"), ("or be paralysed 2 turns", "effect ogre paralysed 2 turns")]
)
def test_the_fate_of_a_failed_save_is_offered(fighting, fate, offer):
    assert fighting.do(f"ogre saves vs poison {fate} = 2").offers == [offer]
    assert not fighting.do(f"ogre saves vs poison {fate} = 19").offers


def test_two_effects_share_their_time(game):
    game.do("anna is paralysed and prone -2 for 1d4 turns = 3")
    effects = [(each.name, each.bonus, each.helpless, each.due) for each in game.creature("Anna").effects]
    assert effects == [("paralysed", 0, True, 1800), ("prone", -2, False, 1800)]


@pytest.mark.parametrize("name", ['"blinded and prone"', "hale and hearty"])
def test_a_name_may_have_an_and(game, name):
    game.do(f"effect anna {name}")
    assert len(game.creature("Anna").effects) == 1


def test_an_effect_keeps_its_usual_words_beside_its_cause(game):
    game.do("anna is paralysed by venom")
    assert game.creature("Anna").helpless


def test_a_failed_save_offers_to_end_concentration(game):
    game.do("set anna con 10", "anna is concentrating on haste")
    [offer] = game.do("save anna con dc 10 total 3").offers
    game.do(offer)
    assert not game.creature("Anna").effects


def test_advantage_shows_among_several_attacks(fighting):
    assert "adv [15]" in fighting.says("attack anna,boris ogre adv = 15 3 4 5")


def test_a_missing_save_offers_those_of_the_class(game):
    game.do("add pc Pim class thief level 3 hp 5")
    assert "set pim save_as T3" in game.refuses("pim saves vs poison")


def test_initiative_alone_offers_the_fight(fighting):
    assert "Offered: fight" in fighting.refuses("init")


def test_an_effect_on_a_fallen_foe_ends_untold(fighting):
    fighting.do("effect ogre,anna stunned 1r", "damage ogre 99")
    told = fighting.says("wait 1 round")
    assert "Anna: stunned ends" in told
    assert "Ogre" not in told
    assert not fighting.creature("Ogre").effects


@pytest.mark.parametrize(
    ("words", "faces", "damage"),
    [
        ("once", "19", "1d3"),
        ("with one claw", "19", "1d3"),
        ("1 claw", "19", "1d3"),
        ("2 claws", "19 19", "1d3+1d3"),
        ("with 1 bite", "19", "1d6"),
    ],
)
def test_part_of_a_routine(fighting, words, faces, damage):
    fighting.do("set anna ac 5", "add Newt: AC 5, HD 2, Att 2 claws (1d3), bite (1d6)")
    assert fighting.do(f"newt attacks anna {words} = {faces}").offers == [f"damage anna {damage}"]
