"""Gear and spells as people write them, and written back the same way."""

from random import Random

import pytest

from tablesession.parsing.packs.pack_items import item_text, read_item
from tablesession.parsing.upgrades import upgrade_sheet


@pytest.mark.parametrize(
    ("text", "name", "count"),
    [
        ("6 torches", "torches", 6),
        ("holy water x2", "holy water", 2),
        ("3x Oil", "Oil", 3),
        ("torches (6)", "torches", 6),
        ("arrows: 20", "arrows", 20),
        ("1,200 gp", "gp", 1200),
        ("7 days' rations", "rations", 7),
        ("3 flasks of oil", "oil", 3),
        ("quiver of 20 arrows", "arrows", 20),
        ("wand of cold (4 charges)", "wand of cold", 4),
        ("3 gems (50 gp)", "gems (50 gp)", 3),
        *((text, text, 1) for text in ("50' rope", "10 ft pole", "+1 sword", "sword +1", "rope (50')")),
        *((text, text, 1) for text in ("50 gp gem", "key to room 12", "2-handed axe", "torc (300 gp)")),
    ],
)
def test_an_item_is_a_name_and_a_count(text, name, count):
    item = read_item(text)
    assert (item.name, item.count) == (name, count)


def test_any_name_and_count_read_back():
    random = Random(0)
    parts = ["3", "x2", "(4)", "rope", "arrows", "ft", "gp", '"', "(cast)", "2/3", "charges", ",", "days"]
    for _ in range(500):
        name = " ".join(random.choices(parts, k=random.randint(1, 3)))
        count = random.choice([0, 1, 2, 1200])
        most = random.choice([None, 3])
        item = read_item(item_text(name, count, most))
        assert (item.name, item.count, item.most) == (name, count, most)


def sheet_with(new_game, keys):
    return new_game(
        party=f'[[character]]\nname = "Odo"\nhp = 5\n{keys}\n[[character]]\nname = "Pip"\nhp = 5\n'
    )


@pytest.mark.parametrize(
    ("keys", "lines", "saved"),
    [
        ("gear = ['rope',  'Torches (6)'] # old", "light odo", "gear = ['rope',  \"Torches (5)\"] # old"),
        ('gear = [\n  "2 oil", # a\n  "rope", # b\n]', "spend odo oil", '  "1 oil", # a\n  "rope", # b\n]'),
        ('gear = "rope; 6 torches, tent"', "light odo;give odo pip rope", 'gear = "5 torches, tent"'),
        ('gear = "rope"', 'gain odo 1 "key, rusty"', 'gear = ["rope", "key, rusty"]'),
        ('gear = ["dagger", "dagger"]', "spend odo dagger", 'gear = ["dagger", "dagger x0"]'),
        ("gear = { torches = 6 }", "light odo;gain odo 2 gems", "gear = { torches = 5, gems = 2 }"),
        ('gear = ["torches"]\ntorches = 4', "light odo", "torches = 3"),
        ('gear = ["6 torches"]\ncounters = { torches = 4 }', "light odo", "counters = { torches = 3 }"),
        ('gear = ["6 torches"]\ncounters = { torches = 4 }', "light odo", 'gear = ["6 torches"]'),
        ('gear = ["torches"]\ntorches = 4', "set odo torches none", "gear = []"),
        ('gear = ["wand (4 charges)"]', "cast odo wand", '["wand (3 charges)"]'),
        ('gear = ["2 gp"]', "spend odo 1 sp", '["1 gp"]'),
        ('spells = ["sleep", "sleep"]', "cast odo sleep", '["sleep", "sleep (cast)"]'),
        ('spells = ["sleep x3"]', "cast odo sleep", '["sleep x2/3"]'),
        ('spells = ["web (cast)"]', "rest 8 hours", '["web"]'),
        ('spells = ["web"]', "gain odo 1 web", '["web (2/1)"]'),
        ("saves = { spells = 15 }", "set odo spells 14", "saves = { spells = 14 }"),
        ("saves = { spells = 15 }", "set odo spells web", 'spells = ["web"]'),
        ("", "set odo spells 2;spend odo 1 spells", "spells = 1"),
        ('gear = "He lost all that he had in the great flood"', "damage odo 1", "in the great flood"),
        ("spells = { sleep = 2 }", "cast odo sleep", 'sleep = "1/2"'),
        ('spells = ["web"]', 'set odo spells "light, sleep"', '["light", "sleep"]'),
        ('counters = { luck = "2/3" }', "spend odo luck", 'luck = "1/3"'),
        ("spells = 3", "spend odo 1 spells", "spells = 2"),
        ("counters = { spells = 3 }", "spend odo 1 spells", "spells = 2"),
        ("spells = { 1 = 4, 2 = 2 }", "damage odo 1", "spells = { 1 = 4, 2 = 2 }"),
        ('xp_bonus = "+10%"\nshare = "half"', "split 9 xp", 'xp_bonus = "+10%"\nshare = "half"'),
    ],
)
def test_a_save_touches_only_what_has_changed(new_game, keys, lines, saved):
    game = sheet_with(new_game, keys)
    game.do(*lines.split(";"), "save")
    assert saved in game.path.read_text(encoding="utf-8")


def test_an_edit_of_the_list_leaves_what_play_has_spent(new_game):
    game = sheet_with(new_game, 'gear = ["6 torches", "rope"]\nspells = ["web"]')
    game.do("light odo", "cast odo web")
    told = game.edit('"rope"]\nspells = ["web"]', '"2 oil"]\nspells = ["web", "sleep"]')
    assert game["creatures"]["Odo"]["counters"] == {"torches": 5, "oil": 2, "web": 0, "sleep": 1}
    assert "listed" not in told and "refills" not in told
    assert game.do("save").ok


def test_an_old_note_comes_alive_without_doubling_what_play_counted():
    stored = {"name": "Odo", "counters": {"torch": 2}, "extra": {"gear": ["6 torches", "rope"]}}
    assert upgrade_sheet(stored)["counters"] == {"torch": 2, "rope": 1}
