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
