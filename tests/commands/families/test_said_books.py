"""Gear, coins, spells, newcomers and treasure, as a GM says them."""

import pytest

from tablesession.commands.offers import offers_for
from tablesession.parsing.sheets.sheet_keys import write_sheet
from tablesession.refusal import Refusal
from tests.commands.families.played_lines import before_the_last, played
from tests.game import play, unsaved

PARTY = """
system = "ose"
[[character]]
name = "Hild"
hp = 18
gear = ["6 torches", "rope", "20 arrows", "lantern", "2 oil"]
gp = 100
[[character]]
name = "Pip"
hp = { current = 5, max = 9 }
gp = 30
[[character]]
name = "Mab"
hp = 6
spells = ["sleep", "cure light wounds"]
[[monster]]
name = "Cave Lurker"
hp = 4
xp = 5
[[room]]
name = "1 Porch"
treasure = "2 potions of healing, a silver ring, treasure type C, type D"
[tables."treasure C"]
results = ["lint"]
"""


@pytest.fixture(scope="module")
def start():
    return unsaved(PARTY)


def sheet_of(call, name):
    return next(creature.sheet for creature in call.table.creatures if creature.name == name)


@pytest.mark.parametrize(
    ("lines", "name", "counts"),
    [
        ("give pip's gp to hild", "Hild", {"gp": 130}),
        ("pip gives hild half his gold", "Hild", {"gp": 115}),
        ("hild gives pip her arrows", "Pip", {"arrows": 20}),
        ("hild gives pip all her gold and 2 torches", "Pip", {"gp": 130, "torches": 2}),
        ("pip pays hild 10 gp", "Hild", {"gp": 110}),
        ("hild takes pip's stuff", "Hild", {"gp": 130}),
        ("pip borrows hild's rope", "Pip", {"rope": 1}),
        ("party loses half their gold", "Pip", {"gp": 15}),
        ("hild loses all her torches", "Hild", {"torches": 0}),
        ("hild pays the innkeeper 5 gp", "Hild", {"gp": 95}),
        ("hild buys 6 torches for 1 gp", "Hild", {"torches": 12, "gp": 99}),
        ("hild sells the rope for 5 sp", "Hild", {"rope": 0, "sp": 5}),
        ("mab gains 5gp 3sp", "Mab", {"gp": 5, "sp": 3}),
        ("hild gains 2 flasks of oil", "Hild", {"oil": 4}),
        ("hild gains 2 x torches", "Hild", {"torches": 8}),
        ("spend hild half a dozen arrows", "Hild", {"arrows": 14}),
        ("give hild 2 gp to pip and mab", "Hild", {"gp": 96}),
        ("split hild and pip 20 gp", "Pip", {"gp": 40}),
        ("add pc Fay, flint and steel, rope", "Fay", {"flint and steel": 1, "rope": 1}),
        ("pip gains 50' rope", "Pip", {"50' rope": 1}),
        ("hild has no torches left", "Hild", {"torches": 0}),
        ("gain pip 2 potions of speed / pip drinks a speed potion", "Pip", {"potions of speed": 1}),
        ("set mab counters.slot2 3 / mab uses a level 2 slot", "Mab", {"slot2": 2}),
        ("pip finds a ring worth 75 gp", "Pip", {"ring worth 75 gp": 1, "gp": 30}),
        ("pip gets a dagger, 20 arrows and chalk", "Pip", {"dagger": 1, "arrows": 20, "chalk": 1}),
        ("hild has a shield, 5 torches and 25 gp", "Hild", {"shield": 1, "torches": 5, "gp": 25, "rope": 1}),
        ("mab memorizes web, web, light", "Mab", {"web": 2, "light": 1, "sleep": 1}),
        ("room 1 / pip takes 2 potions of healing", "Pip", {"potions of healing": 2}),
        ("room 1 / pip picks up the silver ring", "Pip", {"silver ring": 1}),
        ("split 100 gp except pip", "Mab", {"gp": 50}),
    ],
)
def test_counts(start, lines, name, counts):
    assert counts.items() <= sheet_of(played(start, lines), name).tallies.items()


@pytest.mark.parametrize(
    ("line", "bearer", "spares"),
    [
        ("hild gives the torch to pip", "Pip", 5),
        ("give the torch to pip", "Pip", 5),
        ("pip takes the torch", "Pip", 5),
        ("hild gives pip a lit torch", "Pip", 5),
        ("hild gives pip a torch", "Hild", 4),
        ("hild gives pip the torches", "Hild", 0),
    ],
)
def test_the_torch_is_the_one_that_burns(start, line, bearer, spares):
    call = played(start, f"light hild / {line}")
    assert call.table.by_id[call.table.timers[0].owner].name == bearer
    assert sheet_of(call, "Hild").tallies.get("torches", 0) == spares


@pytest.mark.parametrize(
    ("line", "calling", "notes"),
    [
        ("add pc Fay race elf", (None, 1), {"race": "elf"}),
        (
            "add pc Fay race wood elf thief 2 alignment lawful",
            ("Thief", 2),
            {"race": "wood elf", "alignment": "lawful"},
        ),
        ("add pc Fay 3rd level thief", ("Thief", 3), {}),
        ("add pc Fay class Fighter 3 hp 9", ("Fighter", 3), {}),
        ("add pc Fay class Fighter gold 3", ("Fighter", 1), {"gold": 3}),
        ("add retainer Fay, a porter, hp 3", ("Porter", 1), {}),
        ("hire Fay fighter 2 hp 6", ("Fighter", 2), {}),
        ("add pc Fay / set fay class Fighter 3", ("Fighter", 3), {}),
        ("add pc Fay / fay is a level 3 fighter", ("Fighter", 3), {}),
    ],
)
def test_class_level_and_race(start, line, calling, notes):
    sheet = sheet_of(played(start, line), "Fay")
    assert ((sheet.class_, sheet.level), sheet.extra) == (calling, notes)


@pytest.mark.parametrize(
    ("lines", "keys"),
    [
        ("set hild saves 13", {"saves": {"all": 13}}),
        ("set hild saves F2", {"save_as": "F2"}),
        ("set hild saves Fort +2, Ref +1", {"saves": {"fort": "+2", "ref": 1}}),
        ("set hild saves poison 12", {"saves": {"poison": 12}}),
        ("set hild damage 1d6 + str level 2", {"damage": "1d6 + str", "level": 2}),
        ("set hild ac 3 / set hild class Fighter ac none", {"class": "Fighter", "ac": None}),
        ("set hild share 50%", {"share": 0.5}),
        ("set hild hd 1-4 hp", {"hd": "1d4"}),
        ("set hild attacks nothing", {"attacks": None}),
        ("set hild skills.climb 2 / gain hild climb 1 rank", {"skills": {"climb": {"ranks": 3}}}),
        ("set hild skills.climb 2 / gain hild 1 skill climb", {"skills": {"climb": {"ranks": 3}}}),
        ("gain hild 1 initiative", {"initiative": 1}),
        ("level hild d8 total 5", {"level": 2, "max_hp": 23}),
    ],
)
def test_keys(start, lines, keys):
    written = write_sheet(sheet_of(played(start, lines), "Hild"))
    assert {key: written.get(key) for key in keys} == keys


def test_weapons_are_added_one_by_one(start):
    call = played(start, "pip has a sword 1d8 / pip gets a bow 1d6 / pip has sword 1d8+1, shield")
    weapons = sheet_of(call, "Pip").weapons
    assert [(each.name, each.damage) for each in weapons] == [("sword", "1d8+1"), ("bow", "1d6")]


def test_hit_points_may_be_a_table(start):
    assert start.table.party[1].sheet.health == "5/9"


@pytest.mark.parametrize(
    ("lines", "offers"),
    [
        ("split 400 gp and 100 sp", ["split 410 xp"]),
        ("set hild max hp 25", ["heal hild full"]),
        ("set pip max hp 25", []),
        ("room 1", ['gain hild 2 "potions of healing"', 'gain hild 1 "silver ring"', "roll treasure C"]),
    ],
)
def test_offers(start, lines, offers):
    assert played(start, lines).play.offers == offers


@pytest.mark.parametrize("line", ["treasure type C", "roll treasure type c", "treasure C"])
def test_a_treasure_type_is_a_table_of_the_gms_own(start, line):
    assert played(start, line).outcome == "lint"


@pytest.mark.parametrize(
    ("lines", "reason", "offer"),
    [
        ("treasure type D", "no book's tables", "edit"),
        ("pip takes 2 potions of speed", "something to carry", "gain pip 2 potions of speed"),
        ("give pip hild gp", "How many", "give pip hild all gp"),
        ("hild loses her arrows", "How many", "hild loses all arrows"),
        ("light hild / hild loses her torch", "that is lit", "remove timer torch"),
        ("add 3 cav lurkers", "Cave Lurker", "add 3 cave lurker"),
        ("pip gains a +1 sword", "part of the name", 'pip gains a "+1 sword"'),
        ("hild gains 2 torchs", "slip", "hild gains 2 torches"),
        ("add 3 orcs in the hall", "part of the name", "add 3 orcs"),
        ("add 3 orcs and a cave lurker", "one kind", "add 3 orcs; add a cave lurker"),
        ("mab casts cure light on pip 4", "of its own", "cast mab cure light on pip; heal pip for 4"),
        ("add a few orcs", "How many", "add 1d4+1 orcs"),
        ("set pip cur_hp +2", "not a change", "gain pip 2 cur_hp"),
        ("set hild skills climb, swim", "its number", "set hild skills.climb +5"),
        ("set pip spells sleep / cast sleep", "Who casts", "cast mab sleep"),
        ("level hild to 5", "by one", "set hild level 5"),
        ("set hild share 0 / split 20 gp among hild", "no share", "set hild share 1"),
        ("gain hild 1 saves.fear", "has no", "set hild saves.fear 1"),
        ("show cave lurkr", "Did you mean", "show Cave Lurker"),
    ],
)
def test_refusals(start, lines, reason, offer):
    line, context = before_the_last(start, lines)
    with pytest.raises(Refusal, match=reason) as refused:
        play(line, context)
    assert offer in offers_for(refused.value, line, context)


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("give 5 gp from zork to pip", '"zork"'),
        ("give 5 gp from hild to zork", '"zork"'),
        ("give hild all to pip and mab", "only one of"),
        ("cast mab sleep on", "on whom"),
        ("cast mab sleep on pip badly", "Cannot place"),
        ("set mab counters.slot1 2 / cast mab at level 1", "Which spell"),
        ("set mab counters.slot1 2 / cast mab mend at level 1 for 1d8+3", "target first"),
        ("set mab counters.slot1 2 / cast mab mend for 1d8 on pip at level 1", "target first"),
        ("set hild level 999 / level hild", "highest"),
        ("room 9 cleared", "No room"),
        ("room 1 cleared / room 1 cleared", "already"),
        ("treasure type", "Which type"),
        ("set hild gear also", "Also what"),
        ("set hild gear also none", "Name things"),
        ("set hild spells also rope", "both gear and a spell"),
        ("set hild gear 3", "is a list"),
        ("set pip gear 3 / set pip gear also rope", "is a note"),
        ("set hild share 101", "at most 100"),
        ("set hild xp_bonus lots", "percentage"),
        ("split 20 gp and torches", "How many"),
        ("gain hild 2 ranks gp", "Only a skill"),
        ("spend hild half hp", "Give a number"),
    ],
)
def test_a_refusal_names_its_cause(start, lines, reason):
    line, context = before_the_last(start, lines)
    with pytest.raises(Refusal, match=reason):
        play(line, context)


@pytest.mark.parametrize(
    "line",
    [
        "hild has a cold, poor thing",
        "hild takes cover, hides",
        "hild finds a trap, a pit",
        "gain hild 50 xp, clever plan, well done",
        "mab knows elvish",
        "split the gold",
        "add 2 more",
        "hild buys a sword for 500 gp",
    ],
)
def test_what_only_looks_like_gear_is_refused(start, line):
    with pytest.raises(Refusal):
        play(line, start)


def test_a_block_on_one_line_ends_its_name_before_the_size():
    line = (
        "add Bog Raider. Medium humanoid, chaotic. Armor Class 15 Hit Points 22 (5d8) Speed 30 ft. "
        "Bite. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 4 (1d4 + 2) piercing damage."
    )
    sheet = sheet_of(play(line, unsaved('system = "5e"')), "Bog Raider")
    assert (sheet.ac, sheet.hp) == (15, 22)


def test_added_weapons_and_a_second_classed_retainer_can_be_saved(new_game):
    game = new_game(party=PARTY)
    game.do("pip has a sword 1d8", "pip has a bow 1d6", "hire Tom fighter 1 hp 4", "hire Tom hp 5", "save")
    assert "thac0" not in game.path.read_text()
