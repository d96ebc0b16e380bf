"""Loot, spells with their damage, and how a fight ends."""

import pytest

from tablesession.commands.offers import offers_for
from tablesession.model import order
from tablesession.refusal import Refusal
from tests.commands.families.played_lines import before_the_last, played
from tests.game import play, unsaved

PARTY = """
system = "ose"
[[character]]
name = "Hild"
hp = 18
gear = ["sabre", "potion of healing", "2 rations"]
gp = 100
[[character]]
name = "Pip"
hp = { current = 2, max = 9 }
gp = 30
skills = { pick_pockets = 30 }
[[character]]
name = "Mab"
hp = 6
spells = ["sleep", "fireball", "cure light wounds"]
[[monster]]
name = "Orc"
hp = 20
xp = 10
saves = { spells = 15 }
[[monster]]
name = "Wight"
hp = 9
xp = 50
[[room]]
name = "1 Den"
monsters = ["2 orc"]
treasure = "3 gp each"
"""


@pytest.fixture(scope="module")
def start():
    return unsaved(PARTY)


def creature(call, name):
    return next(each for each in call.table.creatures if each.name == name)


def told(call):
    return [line.text for line in call.play.lines]


@pytest.mark.parametrize(
    ("line", "name", "counts"),
    [
        ("party gains 50 gp", "Pip", {"gp": 80}),
        ("party gets 50 gp each", "Pip", {"gp": 80}),
        ("everyone gets 50 gp", "Pip", {"gp": 80}),
        ("party gets 50 xp", "Pip", {"xp": 50}),
        ("award 600 xp", "Pip", {"xp": 200}),
        ("award 600 xp each", "Pip", {"xp": 600}),
        ("loot 30 gp, a sabre, 2 gems", "Hild", {"gp": 110, "sabre": 1, "gems": None}),
        ("loot 30 gp, sword +1, 3 arrows", "Pip", {"gp": 40, "arrows": 1}),
        ("the ruby goes to pip", "Pip", {"ruby": 1}),
        ("pip grabs the idol", "Pip", {"idol": 1}),
        ("pip picks up the sword", "Pip", {"sword": 1}),
        ("pip pockets the ruby", "Pip", {"ruby": 1}),
        ("split 4 gems", "Hild", {"gems": 2}),
        ("pip takes the sword +1", "Pip", {"sword +1": 1}),
        ("pip gets the Duke's Opal", "Pip", {"Duke's Opal": 1}),
        ("pip gets 5 gp and the Opal", "Pip", {"gp": 35, "Opal": 1}),
        ("pip dies / pip's gold goes to mab", "Mab", {"gp": 30}),
    ],
)
def test_counts(start, line, name, counts):
    tallies = creature(played(start, line), name).sheet.tallies
    assert {thing: tallies.get(thing) for thing in counts} == counts


@pytest.mark.parametrize(
    ("lines", "offers"),
    [
        ("party gets 900 gp", ["split 900 gp", "gain party 900 gp each"]),
        ("pip and mab get 9gp", ["split 9gp among pip and mab", "gain pip and mab 9gp each"]),
        ("gain pip 900 gp and opal", ["gain pip 900 gp and 1 opal"]),
        ("gain pip 2 +1 arrows", ['gain pip 2 "+1 arrows"']),
        ("pip takes the sabre", ["give hild pip the sabre", "gain pip 1 sabre"]),
        ("pip takes the potion", ["give hild pip the potion", "gain pip 1 potion"]),
        ("pip gets the gold", []),
        ("split 3 ways", []),
        ("loot 50 gp each", ["gain hild,pip,mab 50 gp each"]),
        ("hild drinks the potion, 1d6", ["spend hild the potion; heal hild 1d6"]),
        ("pip gains the treasure", []),
        ("split the treasure", []),
        ("room 1 / split the treasure", ["treasure"]),
        ("mab casts fireball at wight for 5d6", ["add wight"]),
        ("mab casts fireball at the troll for 5d6", []),
        ("mab casts fireball into the room for 5d6", []),
        ("mab casts fireball, 18", []),
        ("mab casts sleep on pip for 6 turns", ['cast mab sleep on pip; effect pip "sleep" 6 turns']),
        ("add orc / mab casts sleep on orc for 2d8", ["cast mab sleep on orc; damage orc for 2d8"]),
    ],
)
def test_refusals(start, lines, offers):
    line, context = before_the_last(start, lines)
    with pytest.raises(Refusal) as refused:
        play(line, context)
    assert offers_for(refused.value, line, context) == offers


@pytest.mark.parametrize(
    ("lines", "offers"),
    [
        ("loot 30 gp and a ruby worth 500 gp", ['gain hild 1 "ruby worth 500 gp"', "split 530 xp"]),
        ("add orc / surprise = 5 1", ["effect foes surprised 1 round; fight", "reaction", "fight"]),
        ("add orc / surprise = 1 1", ["reaction", "fight"]),
        ("add orc / orc flees", ["remove orc"]),
        ("fight 2 orcs / o1 dies / o2 is asleep", ["end"]),
        ("fight den / o1 surrenders / o2 is asleep / end", ["remove foes", "split 20 xp", "split 6 gp"]),
        ("fight den / o1 flees / o2 dies / end", ["split 20 xp", "split 3 gp"]),
        ("fight orc / orc is asleep / end / fight wight / wight dies / end", ["remove foes", "split 50 xp"]),
        ("fight orc / round", ["option reroll true"]),
        ("fight orc = 6 1 / next", []),
        ("fight orc = 6 1 / next / next", ["option reroll true"]),
        ("fight orc / round / end / fight / round", []),
        ("option reroll false / fight orc / round", []),
        ("pip is dying for 2 rounds / wait 2 rounds", ["dead pip"]),
        ("pip is dying for 2 rounds / clear pip dying", []),
    ],
)
def test_offers(start, lines, offers):
    assert played(start, lines).play.offers == offers


@pytest.mark.parametrize(
    ("line", "hit_points"),
    [
        ("mab casts fireball at orcs 1-2, 2d6 = 3 4", [2, 13, 13, 20]),
        ("mab casts fireball on o1 o3 for 5", [2, 15, 20, 15]),
        ("mab casts fireball for 5 on o2", [2, 20, 15, 20]),
        ("mab casts fireball on o1, o2, 8, save vs spells for half = 20 1", [2, 16, 12, 20]),
        ("mab casts sleep on o1 for 3 damage", [2, 17, 20, 20]),
        ("mab casts cure light on pip for 1d6+1 = 4", [7, 20, 20, 20]),
        ("mab casts cure light on o1 for 3 damage", [2, 17, 20, 20]),
        ("mab casts cure light on pip and heals 5", [7, 20, 20, 20]),
        ("mab casts fireball on o1 and o2 and does 4", [2, 16, 16, 20]),
        ("mab casts sleep on o1 o2", [2, 20, 20, 20]),
        ("mab casts sleep on the door", [2, 20, 20, 20]),
    ],
)
def test_a_spell_and_its_amount_are_one_step(start, line, hit_points):
    call = played(start, f"add 3 orcs / {line}")
    assert [creature(call, name).sheet.hp for name in ("Pip", "Orc 1", "Orc 2", "Orc 3")] == hit_points
    assert sum(creature(call, "Mab").sheet.tallies.values()) == 2


def test_a_spell_and_its_save_are_one_step(start):
    call = played(start, "add 2 orcs / mab casts sleep on o1 and o2, save vs spells = 20 1")
    assert [each.name for each in call.table.among(call.table.failed)] == ["Orc 2"]
    assert creature(call, "Mab").sheet.tallies["sleep"] == 0


def test_the_end_tells_each_fate_and_the_sum(start):
    call = played(start, "fight 5 orcs / o1 dies / o2 flees / o3 surrenders / o4 is asleep / end")
    assert told(call)[1:] == [
        "fallen: Orc 1",
        "fled: Orc 2",
        "surrendered: Orc 3",
        "helpless: Orc 4",
        "still standing: Orc 5",
        "40 XP: 4 Orcs at 10",
    ]


@pytest.mark.parametrize("effect", ["orcs are surprised", "effect foes surprised 1 round"])
def test_the_surprised_lose_one_go(start, effect):
    goes = []
    for more in ("", " / next"):
        call = played(start, f"add 2 orcs / {effect} / fight = 1 6{more}")
        goes.append((call.table.fight.round, order.acting(call.table)[0].name))
    assert goes == [(1, "Hild"), (2, "Orc 1")]


def test_the_dead_keep_no_ticking_effects(start):
    call = played(start, "pip is burning 1d4 per round / pip is cursed / pip is dying / pip dies")
    assert [effect.name for effect in creature(call, "Pip").effects] == ["cursed"]


def test_a_night_clears_foes_who_fell_outside_a_fight(start):
    call = played(start, "add 2 orcs / o1 dies / o2 leaves / camp")
    assert [foe.name for foe in call.table.on_side("foes")] == ["Orc 2"]


def test_one_of_a_thing_is_singular_and_several_gainers_share_a_line(start):
    assert told(played(start, "gain pip 1 iron spikes")) == ["Pip gains 1 iron spike: new on the sheet"]
    assert told(played(start, "gain hild,pip 1 rations")) == [
        "Hild and Pip gain 1 ration each: now Hild 3 and Pip 1"
    ]


@pytest.mark.parametrize(
    ("line", "rows"),
    [("show gp", ["Hild: 100", "Pip: 30", "Mab: 0"]), ("who has rations?", ["Hild: 2"]), ("xp", ["Hild: 0"])],
)
def test_a_counter_shows_who_has_how_many(start, line, rows):
    assert [row.text for row in played(start, line).page.lines][: len(rows)] == rows
