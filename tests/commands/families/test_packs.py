"""`give`, `split` and `cast`, and lights and coins from packs."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from tablesession.refusal import Refusal
from tablesession.words.coins import WORTH, after_paying, worth_of
from tests.game import play, unsaved
from tests.test_docs import blocks

PARTY = blocks("packs.md", "toml")[0]


@pytest.fixture
def game(new_game):
    return new_game(party=PARTY)


def counts(game, name):
    return game["creatures"][name]["counters"]


def column(game, thing):
    return [creature["counters"].get(thing, 0) for creature in game["creatures"].values()]


@pytest.mark.parametrize("block", blocks("packs.md", "text"), ids=lambda block: block.split()[0])
def test_the_page_plays_and_saves(game, block):
    game.do(*block.splitlines(), "save")
    table = game.table
    game.reopen()
    assert game.table == table


@pytest.mark.parametrize(
    "line",
    [
        "give corvin morwen 5 gp",
        "corvin gives morwen 5 gp",
        "corvin hands 5 gold to morwen",
        "give corvin 5 gp to morwen",
        "give 5 gp from corvin to morwen",
        "morwen takes 5 gp from corvin",
    ],
)
def test_giving_as_it_is_said(game, line):
    game.do(line)
    assert column(game, "gp") == [3, 45, 0]


@pytest.mark.parametrize("line", ["give morwen 5 gp", "give 5 gp to morwen", "give morwen gp 5"])
def test_with_one_name_it_is_a_gain(game, line):
    game.do(line)
    assert column(game, "gp") == [8, 45, 0]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("corvin gives 5 gp", "to whom"),
        ("give corvin 5 gp to the innkeeper", "innkeeper"),
        ("give corvin morwn 5 gp", "Did you mean Morwen"),
        ("give corvin morwen 9 gp", "Corvin has 8 gp"),
        ("give corvin sword to morwen", "no sword"),
        ("give corvin corvin 1 gp", "both giver and taker"),
        ("give morwen corvin sleep", "cannot change hands"),
        ("give morwen corvin 2 hp", "cannot change hands"),
        ("split 5 gp each", "`gain`"),
        ("split 5 hp", "cannot be split"),
        ("split the party", "Split what"),
        ("gain party 240 gp split", "split 240 gp"),
        ("cast morwen slep", "Did you mean sleep"),
        ("cast corvin web", "no spells"),
    ],
)
def test_what_cannot_be_meant_is_refused(game, line, why):
    assert why in game.refuses(line)


def test_a_whole_pack_comes_from_the_dead_and_the_rest_stays(game):
    game.do("gain morwen 50 xp", "dead morwen", "give morwen marta all")
    assert counts(game, "Marta") == {"gp": 40, "wand of cold": 4, "rations": 7}
    assert counts(game, "Morwen") == {"luck": 2, "gp": 0, "sleep": 2, "web": 1, "xp": 50}


@pytest.mark.parametrize(
    ("line", "thing", "after"),
    [
        ("split 101 gp", "gp", [49, 80, 20]),
        ("split 765 xp", "xp", [336, 306, 153]),
        ("split 2d6 sp = 3 2", "sp", [2, 2, 1]),
        ("split 9 sp evenly", "sp", [3, 3, 3]),
        ("split 9 sp between marta and morwen", "sp", [0, 6, 3]),
        ("split 10 cp, 2 gems (50 gp)", "gems (50 gp)", [0, 0, 0]),
    ],
)
def test_a_split_goes_by_shares(game, line, thing, after):
    game.do(line)
    assert column(game, thing) == after


@pytest.mark.parametrize(
    ("purse", "count", "coin", "left"),
    [
        ({"gp": 1, "sp": 15}, 2, "gp", {"sp": 5}),
        ({"pp": 1}, 3, "cp", {"gp": 4, "sp": 9, "cp": 7}),
        ({"gp": 1, "cp": 100}, 5, "sp", {"gp": 1, "cp": 50}),
        ({"gp": 1, "cp": 20}, 11, "sp", {"cp": 10}),
    ],
)
def test_coins_make_change(purse, count, coin, left):
    assert +Counter(after_paying(purse, count, coin)) == left


def test_sp_is_never_short_for_a_spellbook(game):
    game.do("gain morwen 1 spellbook", "spend morwen 1 sp")
    assert (counts(game, "Morwen")["spellbook"], counts(game, "Morwen")["sp"]) == (1, 9)


def wealth(table):
    total = Counter()
    for creature in table.creatures:
        assert min(creature.sheet.tallies.values(), default=0) >= 0
        total.update(creature.sheet.tallies)
    coins = {coin: total.pop(coin, 0) for coin in WORTH}
    return worth_of(coins), +total


@pytest.mark.parametrize("seed", range(4))
def test_giving_and_splitting_never_make_or_lose_anything(seed):
    random = Random(seed)
    context = unsaved(PARTY)
    accepted = 0
    for _ in range(60):
        giver, taker = random.sample(["corvin", "morwen", "marta"], 2)
        coin = random.choice(list(WORTH))
        count = random.randint(1, 30)
        things = random.choice([f"{count} {coin}", f"{count} {coin}", "all", "2 torches", "wand", "rope"])
        is_a_split = random.random() < 0.2
        line = f"split {count} {coin}" if is_a_split else f"give {giver} {taker} {things}"
        coins, others = wealth(context.table)
        try:
            context = replace(context, table=play(line, context).table)
        except Refusal:
            continue
        accepted += 1
        assert wealth(context.table) == (coins + (count * WORTH[coin] if is_a_split else 0), others), line
    assert accepted > 20


def test_a_spell_is_spent_until_the_night(game):
    assert "Morwen casts web on Corvin" in game.says("cast web on corvin")
    assert "after a night" in game.refuses("cast morwen web")
    assert "Spells: sleep 2, web 0/1" in game.says("show morwen")
    game.do("rest 8 hours")
    assert (counts(game, "Morwen")["web"], counts(game, "Morwen")["luck"]) == (1, 3)


def test_lights_come_from_the_fullest_pack_until_there_are_none(game):
    game.do("give corvin marta 4 torches")
    assert "Marta lights torch" in game.says("light")
    assert "Marta's torches left: 2" in game.says("light morwen")
    game.do("spend corvin,marta 2 torches")
    assert "Nobody has any torches left" in game.refuses("light")


def test_a_lantern_burns_oil_and_stays(game):
    game.do("light lantern")
    assert (counts(game, "Corvin")["lantern"], counts(game, "Corvin")["oil"]) == (1, 2)


def test_gear_is_used_by_a_word_of_its_name(game):
    game.do("morwen uses the wand", "gain corvin 9 crossbow bolts", "add orc hp 9 ac 5")
    game.edit("gp = 8", 'gp = 8\nweapons = [{ name = "crossbow", damage = "1d6", uses = "bolts" }]')
    game.do("option armour_class descending", "attack corvin orc")
    assert (counts(game, "Morwen")["wand of cold"], counts(game, "Corvin")["crossbow bolts"]) == (3, 8)


def test_a_weapon_changes_hands_and_is_saved_so(new_game):
    game = new_game()
    game.do("anna has a bow +1 1d6", "anna has an axe 1d8", "anna gives boris the bow", "save")
    game.do("cleo takes boris's bow", "save")
    weapons = {each.name: [weapon.name for weapon in each.sheet.weapons] for each in game.table.party}
    assert weapons == {"Anna": ["axe"], "Boris": [], "Cleo": ["bow"]}


def test_a_count_is_taken_from_its_owner(new_game):
    game = new_game()
    game.do("boris takes anna's 2 rations")
    assert game.creature("Boris").sheet.tallies == {"rations": 2}


def test_the_torch_of_the_dead_is_the_one_that_burns(new_game):
    game = new_game()
    game.do(
        "add ally Odo the Torchbearer hp 3 torches 3", "light odo", "odo dies", "boris picks up the torch"
    )
    assert [timer.owner for timer in game.table.timers] == [game.creature("Boris").id]
    assert game.creature("Odo the Torchbearer").sheet.tallies["torches"] == 2


def test_the_helpless_cast_nothing(new_game):
    game = new_game()
    game.do('set anna spells "sleep"', "anna is paralysed")
    assert "helpless" in game.refuses("anna casts sleep")


def test_a_weapon_goes_with_its_dice_and_its_place_in_the_pack(new_game):
    game = new_game()
    game.do("set anna weapons sword", "set anna gear sword", "give anna boris the sword", "save")
    boris = game.creature("Boris").sheet
    assert [(weapon.name, weapon.damage) for weapon in boris.weapons] == [("sword", "1d8")]
    assert boris.tallies == {"sword": 1}
    assert game.creature("Anna").sheet.weapons == ()
