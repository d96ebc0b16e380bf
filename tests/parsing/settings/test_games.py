import tomllib

import pytest

from tablesession.model.customs import customs_of
from tablesession.model.settings import Combat, Initiative, Resting
from tablesession.parsing.settings.games import game_names
from tablesession.parsing.settings.own_settings import write_settings
from tests.partyfile.texts import errors, party

HERO = '\n[[character]]\nname = "Ada"\nhp = 5\n'


@pytest.mark.parametrize("name", ["ose", "OSE", "B/X"])
def test_ose(name):
    settings = party(f'system = "{name}"').settings
    assert (settings.system_name, settings.system, settings.rest) == ("ose", "under", Resting())
    assert (settings.combat, settings.initiative) == (Combat("descending"), Initiative("side"))


@pytest.mark.parametrize(("name", "a_round"), [("Shadowdark", 10), ("5E", 6)])
def test_the_modern_games(name, a_round):
    settings = party(f'system = "{name}"').settings
    assert (settings.system, settings.initiative.roll) == ("modern", "1d20")
    assert settings.combat == Combat("ascending", critical="double dice", lowest_hp=0)
    assert settings.lengths.round == a_round


@pytest.mark.parametrize("game", game_names())
def test_a_game_is_written_as_its_name_alone(game):
    assert write_settings(party(f'system = "{game}"').settings) == {"system": game}


def test_the_file_overrides_the_game_key_by_key_in_any_spelling():
    settings = party('system = "5e"\n[Combat]\n"Armor Class" = "descending"\nlowest_hp = "none"').settings
    assert settings.combat == Combat("descending", critical="double dice")
    assert party('system = "ose"\nrest = false').settings.rest is None


def test_a_slip_names_the_game():
    assert "Did you mean shadowdark?" in errors('system = "shadowdrak"')


@pytest.mark.parametrize("name", ["ose", "modern"])
def test_a_house_system_keeps_its_name(name):
    house = f'system = "{name}"\n[systems.{name}]\nroll = "2d6"\noutcomes = [{{ name = "done" }}]'
    settings = party(house).settings
    assert (settings.system, settings.game, settings.rest) == (name, "", None)


def test_a_change_of_game_keeps_what_the_gm_set(new_game):
    game = new_game(party='[initiative]\nmode = "individual"' + HERO)
    game.do("option critical max", "option system b/x")
    assert game.table.settings.combat == Combat("descending", critical="max")
    assert game.table.settings.initiative.mode == "individual"
    game.do("option system 5e")
    assert game.table.settings.combat == Combat("ascending", critical="max", lowest_hp=0)
    assert game.table.settings.rest is None
    game.do("option critical default")
    assert game.table.settings.combat.critical == "double dice"


@pytest.mark.parametrize(
    ("top", "options", "written"),
    [
        ("", ["system ose"], {"system": "ose"}),
        ('system = "ose"', ["system 5e"], {"system": "5e"}),
        ('system = "ose"', ["system under"], {"system": "under"}),
        ('system = "B/X"', ["mode individual"], {"system": "B/X", "initiative": {"mode": "individual"}}),
        ('system = "ose"', ["rest off"], {"system": "ose", "rest": False}),
        ('system = "ose"\n[rest]\nevery = "4 turns"', ["rest off"], {"system": "ose", "rest": False}),
        ('system = "ose"\nrest = false', ["rest on"], {"system": "ose"}),
        ('system = "ose"\nrest = false', ["rest every 4t"], {"system": "ose", "rest": {"every": "4t"}}),
        ('system = "5e"', ["lowest_hp none"], {"system": "5e", "combat": {"lowest_hp": "none"}}),
        ('system = "5e"\n[combat]\nlowest_hp = "none"', ["lowest_hp 0"], None),
        ('system = "5e"\n[combat]\nlowest_hp = -5', ["lowest_hp none"], None),
        ("[rest]", ["rest off", "system ose"], None),
        ("", ["conditions blessed +1 6 turns"], {"conditions": {"blessed": "+1 6 turns"}}),
    ],
)
def test_saving_writes_only_what_differs_from_the_game(new_game, top, options, written):
    game = new_game(party=top + HERO)
    game.do(*[f"option {option}" for option in options], "save", "save copy.toml")
    keys = tomllib.loads(game.path.read_text(encoding="utf-8"))
    del keys["character"], keys["play"]
    assert written in (keys, None)
    table = game.table
    game.reopen("copy.toml")
    assert game.table == table


def test_an_edit_of_the_system_arrives_and_keeps_what_play_set(new_game):
    game = new_game(party='system = "ose"' + HERO)
    game.do("option roll 2d6")
    assert "system ose → 5e" in game.edit('"ose"', '"5e"')
    settings = game.table.settings
    assert (settings.game, settings.initiative, settings.rest) == ("5e", Initiative(roll="2d6"), None)


def test_a_key_that_was_taken_out_is_given_back_to_the_game(new_game):
    game = new_game(party='system = "5e"' + HERO)
    game.do("option lowest_hp none", "option lowest_hp default")
    assert game.table.settings.combat.lowest_hp == 0


def test_a_condition_may_have_a_name_of_several_words(game):
    game.do("option conditions on fire 1d4/round")
    assert game.table.settings.conditions == {"on fire": "1d4/round"}
    assert "wibble" in game.refuses("option conditions odd wibble")


def test_an_unchanged_game_opens_without_its_file_of_settings(new_game, monkeypatch):
    game = new_game(party='system = "5e"' + HERO)
    customs_of.cache_clear()
    monkeypatch.delattr("tablesession.parsing.settings.games.read_game")
    monkeypatch.delattr("tablesession.model.customs.read_game")
    game.reopen()
    assert game.do("next").ok
