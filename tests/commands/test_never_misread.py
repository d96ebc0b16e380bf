"""Lines in which a word with a meaning could be swallowed by a label, a name or the wrong command."""

import pytest
from msgspec.structs import replace

from tests.game import SAMPLE, play, unsaved


@pytest.fixture(scope="module")
def scene():
    context = unsaved(SAMPLE)
    for line in ("add 4 goblin hp 5", "add Ogre hp 26", "hild takes 8", "gain party 50 gp", "wren is prone"):
        context = replace(context, table=play(line, context).table)
    return context


@pytest.fixture
def table(new_game):
    game = new_game(party=SAMPLE)
    game.do("add 4 goblin hp 5", "add Ogre hp 26", "hild takes 8", "gain party 50 gp")
    return game


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("add 10 gp to hild", "gain hild 10 gp"),
        ("add hild 20 gp", "gain hild 20 gp"),
        ("add 5 hp to hild", "heal hild 5"),
        ("add poisoned to hild", "effect hild poisoned"),
        ("add friendly wolf hp 8", 'add ally "Friendly Wolf" hp 8'),
        ("a goblin joins the fight", "add goblin"),
        ("a giant rat", "add giant rat"),
        ("a round passes", "wait 1 round"),
        ("goblins are all dead", "dead goblins"),
        ("g1 is dead too", "dead g1"),
        ("g1 is crushed to death", "dead g1"),
        ("goblins are all asleep", "effect goblins asleep"),
        ("goblins are asleep except g2", "effect g1,g3,g4 asleep"),
        ("party takes 3 except mab", "damage hild,wren,osric 3"),
        ("g1 asleep, g2 prone", "effect g1 asleep; effect g2 prone"),
        ("ogre takes 8 (half)", "damage ogre 4"),
        ("ogre takes 8 (x2)", "damage ogre 16"),
        ("ogre takes 7 (+3 fire)", "damage ogre 10"),
        ("ogre takes 8 fire (resistant)", "damage ogre 4"),
        ("ogre takes 3 (pit trap)", "damage ogre 3"),
        ("ogre takes 3 bleeding", "damage ogre 3"),
        ("ogre takes 3 from the steps", "damage ogre 3"),
        ("hild 5 dmg ogre", "damage ogre 5"),
        ("hild gets 5 hit points back", "heal hild 5"),
        ("hild gets 3 fire damage", "damage hild 3"),
        ("hild gets 14 initiative", "init hild 14"),
        ("mab is infected (hidden)", "effect mab infected secret"),
        ("mab is stunned (2r)", "effect mab stunned 2 rounds"),
        ("mab is stunned for the next 2 rnds", "effect mab stunned 2 rounds"),
        ("mab is cursed (the idol)", 'effect mab "cursed (the idol)"'),
        ("hild is fully healed", "heal hild full"),
        ("hild is at full health", "heal hild full"),
        ("g1 is knocked out for 2 rounds", "effect g1 unconscious 2 rounds"),
        ("g1 is fleeing", "flee g1"),
        ("hild is out of torches", "set hild torches 0"),
        ("hild gets 3 torches back", "gain hild 3 torches"),
        ("hild gets 3 new torches", "gain hild 3 torches"),
        ("add rope to hild", "gain hild 1 rope"),
        ("add wolf on our side", "add ally wolf"),
        ("100 xp for the goblins", "split 100 xp"),
        ("give hild advantage", "effect hild adv"),
        ("wren is back up", "clear wren prone"),
        ("wren is on her feet", "clear wren prone"),
    ],
)
def test_it_is_understood(scene, said, meant):
    assert play(said, scene).table == play(meant, scene).table != scene.table


@pytest.mark.parametrize(
    ("said", "first_offer"),
    [
        ("add 50 xp", "split 50 xp"),
        ("add threat ogre", "threat ogre"),
        ("add a turn", "wait a turn"),
        ("add 2 sleeping goblins", "add 2 goblins"),
        ("add 2 goblins next round", "add 2 goblins"),
        ("add secret assassin hp 10", "add hidden assassin hp 10"),
        ("add henchman Bob hp 4", "add ally Bob hp 4"),
        ("add some orcs hp 5", "add 1d4+1 orcs hp 5"),
        ("a str check for hild", "str check for hild"),
        ("party pays 10 gp to the ferryman", "spend hild 10 gp to the ferryman"),
        ("party spends 20 gp on rooms", "spend hild 20 gp on rooms"),
        ("ogre hits hild for 4, grappled", "damage hild 4; hild is grappled"),
        ("hild takes 4, knocked prone", "damage hild 4; hild is prone"),
        ("hild takes 2 strength drain", "spend hild 2 strength"),
        ("osric heals 4 on hild", "heal hild 4"),
        ("hild recovers 2 daggers", "gain hild 2 daggers"),
        ("hild gets +2 ac for 3 rounds", "effect hild protected +2 ac for 3 rounds"),
        ("hild takes 2 instead", "fix 2 hild takes 2"),
        ("mab is stunned this round", "mab is stunned 1 round"),
        ("party takes ten", "rest"),
        ("party spends 8 gp at the inn", "spend hild 8 gp at the inn"),
        ("give the party a map", "split 1 map"),
        ("party gets 600 xp to share", "split 600 xp"),
        ("loot g1 5 gp", "split 5 gp"),
        ("add 3 goblins asleep", "add 3 goblins"),
        ("add mimic disguised as a chest", "add mimic hidden"),
        ("add troll, the players don't know", "add troll hidden"),
        ("hild ac +2", "effect hild protected ac +2"),
        ("hild +1 ac", "effect hild protected +1 ac"),
        ("set hild ac +2", "effect hild protected +2 ac"),
        ("hild is in cover +2", "hild is in cover +2 ac"),
        ("hild is paralysed in 2 rounds", 'threat "paralysed" 2 rounds'),
        ("hild init +2", "set hild initiative +2"),
        ("hild 4, wren 6", "init hild 4, wren 6"),
        ("party is resting for an hour", "rest an hour"),
        ("ogre dies?", "ogre dies"),
        ("rest?", "rest"),
    ],
)
def test_it_is_refused_with_what_was_meant(table, said, first_offer):
    table.refuses(said)
    assert table.session.do(said).offers[0] == first_offer


@pytest.mark.parametrize(
    "said", ["wren is charmed, gm only", "wren is unknowingly charmed", "wren is charmed but doesn't know it"]
)
def test_what_the_players_must_not_know_is_offered_only_as_a_secret(table, said):
    assert table.session.do(said).offers == ["wren is charmed secret"]


@pytest.mark.parametrize(
    "said",
    [
        "ogre takes 8 (saved)",
        "goblins take 8 between them",
        "damage party 3 except mab",
        "hild takes 6 on a fail",
        "hild takes 1 level of exhaustion",
        "wren takes 2 shots at the ogre",
        "wren takes 10 on locks",
        "ogre hits hild on a 17",
        "hild gets 17 to hit",
        "hild drinks poison",
        "hild buys wren a dagger for 3 gp",
        "wren gets 21 gp secretly",
        "add healing potion",
        "hild is paralysed unless she saves",
        "hild is stunned for another 2 rounds",
    ],
)
def test_it_is_refused_and_nothing_harmful_is_offered(table, said):
    table.refuses(said)
    assert table.session.do(said).offers == []


def test_a_level_that_is_only_gained_offers_its_hit_points(table):
    table.do("set hild hit_die d8")
    [offer] = table.do("hild gains a level").offers
    table.do(offer)
    sheet = table.creature("Hild").sheet
    assert sheet.level == 4
    assert sheet.max_hp > 18


@pytest.mark.parametrize("said", ["mab goes first", "mab wins initiative", "mab is first"])
def test_whoever_is_first_has_the_go(table, said):
    table.do("init hild 20", "fight", said)
    assert table.table.fight.active == (table.creature("Mab").id,)


def test_damage_after_a_hit_goes_to_the_target_or_is_asked_about(table):
    table.do("set ogre ac 5", "hild attacks ogre 19")
    assert table.session.do("hild 7 damage").offers == ["damage ogre for 7", "damage hild 7"]
    table.do("hild hits for 7")
    assert table.hp("Ogre") == 19


def test_a_figure_of_speech_or_the_gms_own_condition_is_an_effect(table):
    table.do("option conditions fleeing -2 3 rounds", "g1 is fleeing", "g2 is scared to death")
    assert table.effects("Goblin 1") + table.effects("Goblin 2") == ["fleeing", "scared to death"]
