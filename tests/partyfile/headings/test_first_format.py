"""Party files that format 1 opened still open, with everyone in them."""

import pytest

from tablesession.partyfile.read import read_leniently, read_party
from tests.partyfile.texts import party

ADA = '[[character]]\nname = "Ada"\nhp = 4\n'
IVO = '[[character]]\nname = "Ivo"\nhp = 4\n'
STATS = "[stats]\nstr = 15\n"


def scores(characters):
    return {sheet.name: sheet.abilities.get("str") for sheet in characters}


@pytest.mark.parametrize(
    ("text", "seated", "notice"),
    [
        (ADA + IVO + STATS, {"Ada": None, "Ivo": 15}, "just above"),
        (ADA + STATS + IVO, {"Ada": 15, "Ivo": None}, "just above"),
        (STATS + ADA + IVO, {"Ada": None, "Ivo": None, "stats": 15}, "not clear whose"),
        (IVO + "str = 3\n" + STATS, {"Ivo": 3, "stats": 15}, "not clear whose"),
        (STATS, {"stats": 15}, "not clear whose"),
        (ADA + '[npc]\nname = "Hob"\nstr = 9', {"Ada": None, "Hob": 9}, "[[npc]]"),
    ],
)
def test_a_table_that_was_a_character_is_placed_with_a_notice(text, seated, notice):
    file = read_party(text, "party.toml")
    assert scores(file.party.characters) == seated
    assert notice in " ".join(file.notices)


@pytest.mark.parametrize("text", [ADA + IVO + STATS, ADA + STATS + IVO, IVO + STATS])
def test_stray_scores_stay_with_their_owner_through_a_save(new_game, text):
    game = new_game(party=text)
    game.do("add pc Tansy hp 3", "set ivo dex 9", "save")
    assert scores(party(game.path.read_text()).characters) == scores(party(text).characters) | {"Tansy": None}


def test_a_remembered_file_has_the_characters_that_were_seated_then():
    assert scores(read_leniently(IVO + STATS).characters) == {"Ivo": None, "stats": 15}


@pytest.mark.parametrize(
    ("monsters", "name"),
    [
        ("2 dis guard hp 3", "Dis Guard"),
        ("2 adv", "Adv"),
        ("orc rolled hp 3", "Orc Rolled"),
        ("orc rolled 2", "Orc"),
        ("2 x guard", "Guard 2"),
        ("2 keep guards hp 3", "Keep Guard 2"),
        ("2d4 drop bear", "Drop Bear"),
        ("1d1 + 2 orcs", "Orc 3"),
    ],
)
def test_an_encounter_may_name_a_monster_with_a_newer_word(new_game, monsters, name):
    game = new_game(party=f'{ADA}[[encounter]]\nname = "den"\nmonsters = ["{monsters}"]')
    game.do("fight den")
    assert game.table.creatures[-1].name.startswith(name)


@pytest.mark.parametrize("name", ["Goblin Weapons Master", "Big Spells Caster", "Old Gear Golem"])
def test_a_newer_key_inside_a_name_in_an_encounter_is_part_of_the_name(new_game, name):
    game = new_game(f'[[encounter]]\nname = "den"\nmonsters = ["{name} hp 4", "orc hp 3 attacks bite"]')
    game.do("fight den")
    named, orc = game.table.standing_foes
    assert (named.name, named.sheet.hp, orc.name) == (name, 4, "Orc")
