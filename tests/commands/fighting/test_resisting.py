"""Kinds of damage, and what a sheet says of them."""

import pytest

PRINTED = (
    "hp 50, Damage Vulnerabilities radiant Damage Resistances cold, fire; piercing from nonmagical attacks "
    "Damage Immunities poison Condition Immunities exhaustion"
)
NOTED = "hp 50; SD immune to cold but takes double damage from fire; breathes acid"


def lost(game, name="Wisp"):
    sheet = game.creature(name).sheet
    return sheet.max_hp - sheet.hp


@pytest.mark.parametrize(
    ("stats", "damage", "points"),
    [
        (PRINTED, "11 fire", 5),
        (PRINTED, "11 fireball", 5),
        (PRINTED, "11 piercing damage", 5),
        (PRINTED, "11 poison", 0),
        (PRINTED, "11 radiant", 22),
        (PRINTED, "7 slashing and 4 fire", 9),
        (PRINTED, "7 cold + 4 radiant", 11),
        (NOTED, "11 cold", 0),
        (NOTED, "11 fire", 22),
        (NOTED, "6 acid plus 5 cold", 6),
        ("hp 50; SP fire resistance, cold breath", "6 fire and 4 cold", 7),
        ("hp 50", "11 fire", 5),
    ],
)
def test_resisted_goes_by_the_sheet(game, stats, damage, points):
    game.do(f"add Wisp: {stats}", f"wisp takes {damage} resisted")
    assert lost(game) == points


@pytest.mark.parametrize(
    ("stats", "damage", "points", "as_offered"),
    [
        (PRINTED, "11 poison", 0, 11),
        (PRINTED, "11 poison half", 0, 5),
        (PRINTED, "11 cold damage", 5, 11),
        (PRINTED, "11 radiant", 22, 11),
        (PRINTED, "7 slashing and 4 fire", 9, 11),
        (PRINTED, "2d6 fire total 8", 4, 8),
        ("hp 50, Damage Resistances piercing and slashing from nonmagical attacks", "11 piercing", 11, 5),
        (PRINTED, "11 from a fire beetle", 11, 5),
        (NOTED, "11 cold", 0, 11),
        ("hp 50; SD immune to fire except magical fire", "11 fire", 11, 0),
        ("hp 50; SD resistance to slashing while raging", "11 slashing", 11, 5),
    ],
)
def test_only_a_plain_resistance_counts_unasked(game, stats, damage, points, as_offered):
    [offer] = game.do(f"add Wisp: {stats}", f"wisp takes {damage}").offers
    assert lost(game) == points
    game.do(offer)
    assert lost(game) == as_offered


@pytest.mark.parametrize("line", ["anna casts fireball on wisp for 8 fire", "anna attacks wisp 19, 8 fire"])
def test_the_offer_is_of_the_command_that_dealt_the_damage(game, line):
    game.do("option armour_class descending", "set anna spells fireball", f"add Wisp: AC 9, {PRINTED}")
    [offer] = game.do(line).offers
    assert lost(game) == 4
    game.do(offer)
    assert lost(game) == 8


def test_no_fix_is_offered_for_a_part_of_a_line(game):
    assert not game.do(f"add Wisp: {PRINTED}", "wisp takes 8 fire and is prone").offers


def test_the_full_amount_is_offered_and_keeps_the_dice(game):
    game.do(f"add Wisp: {PRINTED}", "add ogre hp 50")
    [offer] = game.do("damage wisp,ogre 2d6 fire = 5 6").offers
    assert (lost(game), lost(game, "Ogre")) == (5, 11)
    game.do(offer)
    assert (lost(game), lost(game, "Ogre")) == (11, 11)


@pytest.mark.parametrize("damage", ["9", "9 acid", "9 fire half", "9 fire resisted"])
def test_nothing_is_offered_where_nothing_is_left_to_resist(game, damage):
    game.do(f"add Wisp: {PRINTED}")
    assert not game.do(f"damage wisp {damage}").offers


def test_an_effect_resists_too(game):
    game.do("add wisp hp 50", "wisp has immunity to fire", "wisp takes 9 fire resisted")
    assert lost(game) == 0


def test_regeneration_is_offered_once(game):
    game.do("add Wisp: hp 50, D 1d6, Regenerates 3 hp per round")
    [offer] = game.do("damage wisp 9").offers
    game.do(offer, "wait 1 round")
    assert lost(game) == 6
    assert not game.do("damage wisp 9").offers
