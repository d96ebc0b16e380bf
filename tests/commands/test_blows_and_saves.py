"""Lines of a fight as they are said at the table, and what comes of them."""

import pytest

from tablesession.model.public import public_table
from tests.game import Game

MODERN = """
system = "5e"
character = [
    { name = "Bran", hp = 50, ac = 10, con = 14, dex = 10, weapons = ["sword +6 1d8+3"] },
    { name = "Tova", hp = 50, ac = 10, con = 16, dex = 10 },
]
monster = [{ name = "Abbot", hp = 50, ac = 15, attacks = "staff +6 (1d8+3 bludgeoning plus 2d6 fire)" }]
"""
CLASSIC = """
system = "ose"
monster = [{ name = "Kobold", stats = "AC 7, HD 1, hp 50, Att 1 whip (1d4)" }]
encounter = [{ name = "1. Gate", monsters = "2 kobolds" }]

[[character]]
name = "Bran"
hp = 50
ac = 4
thac0 = 19
str = 16
attack_ability = "str"
save_as = "F2"
weapons = ["cutlass 1d8", "sling 1d4"]
spells = ["fireball", "magic missile"]
"""


@pytest.fixture
def modern(tmp_path):
    with Game(tmp_path, MODERN) as game:
        game.do("add abbot")
        yield game


@pytest.fixture
def classic(tmp_path):
    with Game(tmp_path, CLASSIC) as game:
        game.do("add 2 kobolds")
        yield game


def lost(game):
    return [creature.sheet.max_hp - creature.sheet.hp for creature in game.table.creatures]


def each_alone(game, cases):
    for line, points in cases.items():
        game.do(line)
        assert lost(game) == points, line
        game.do("undo")


def test_a_save_and_its_damage_come_in_any_order(modern):
    failed_and_passed = [
        "bran 12, tova 14 con save dc 14, 21 fire half",
        "save bran tova con dc 14 total 12 14 damage 21 half",
        "bran, tova con save dc 14 total 12 14, 21 fire half",
        "party con save dc 14, 21 fire half: tova 14, bran 12",
        "party con save dc 14: tova 14, bran 12, 21 damage, half on a success",
        "damage party 21 save con dc 14 totals 12 14",
        "damage party 2d20 save con dc 14 totals 12 14 = 20 1",
        "party con save dc 14 for 21 fire half = 11 11",
    ]
    each_alone(modern, {line: [21, 10, 0] for line in failed_and_passed})
    each_alone(modern, {"bran 14 con save dc 14, 9 poison none": [0, 0, 0]})


def test_totals_beside_the_names_are_no_damage(modern):
    assert "passed Tova · failed Bran" in modern.says("bran 12, tova 14 con save dc 14")
    assert lost(modern) == [0, 0, 0]


@pytest.mark.parametrize(
    "line",
    [
        "bran con save dc 10 for 8 damage",
        "bran fails the con save dc 15, 8 cold half",
        "bran 12, tova con save dc 14, 21 fire half",
        "bran, tova con save dc 14 total 12 17, 21 fire",
    ],
)
def test_a_save_with_damage_is_never_guessed(modern, line):
    assert "= 12" not in modern.refuses(line)


def test_one_with_no_score_saves_at_nothing(modern):
    each_alone(modern, {"abbot dex save dc 15, 28 cold half = 15": [0, 0, 14]})
    each_alone(modern, {"abbot dex save dc 15, 28 cold half = 14": [0, 0, 28]})


def test_a_foes_hit_is_bad_news_and_its_riders_dice_are_offered(modern):
    reply = modern.do("abbot attacks bran = 18")
    assert list(reply.offers) == ["damage bran 1d8+3+2d6"]
    assert (reply.lines[-1].tone, reply.banner[0].tone) == ("bad", "bad")
    assert modern.do("bran attacks abbot = 18").banner[0].tone == "good"


def test_the_dead_are_not_healed(modern):
    modern.do("dead bran")
    assert "Offered: back bran" in modern.refuses("heal bran 1")


def test_status_has_temporary_hit_points(modern):
    modern.do("gain bran 8 temp hp")
    assert "Bran: 50/50 +8 temp" in modern.says("status")


def test_the_preview_names_each_effect(modern):
    assert (
        "paralysed and prone"
        in modern.session.preview("bran is paralysed and prone -2 for 1d4 turns").reading
    )


def test_a_word_that_undoes_an_effect_clears_it(modern):
    undone = {"chained": "unchained", '"locked in the cage"': "is free", "poisoned": "is cured"}
    modern.do("bran is blessed")
    for effect, word in undone.items():
        modern.do(f"bran is {effect}", f"bran {word}")
        assert modern.effects("Bran") == ["blessed"]
    modern.refuses("bran is cured")
    modern.refuses("bran blessed ends in 3 rounds")
    modern.do("bran is grappled and restrained")
    assert "Offered: clear bran restrained" in modern.refuses("bran is free")


def test_an_attack_or_a_spell_serves_as_the_verb(classic):
    cases = {
        "bran sling k2 17 dmg 3": [0, 0, 3],
        "bran cutlass k1 rolled 17, 4 slashing": [0, 4, 0],
        "k1 whips bran for 2": [2, 0, 0],
        "bran fireball k1-2 2d6 = 3 4": [0, 7, 7],
        "bran magic missile k1 for 5": [0, 5, 0],
    }
    each_alone(classic, cases)
    assert "Kobold 2: sling" in classic.says("bran slings at k2")


def test_a_called_total_is_offered_as_a_face(classic):
    reply = classic.do("bran attacks k1, rolled 10, damage 4")
    assert reply.outcome == "miss"
    assert "include the sheet's +2" in reply.lines[-1].text
    classic.do(*reply.offers)
    assert lost(classic) == [0, 4, 0]


def test_the_likely_save_is_offered(classic):
    assert "Offered: damage k1 9 save spells half" in classic.refuses("damage k1 9 save half")
    assert "half on a save breath" in classic.refuses("damage k1 9 breath, half on a save")
    [offer] = classic.do("bran casts fireball at kobolds, 19 damage").offers
    classic.do(f"{offer} = 20 1")
    assert lost(classic) == [0, 9, 19]


def test_nobody_rolls_against_themselves(classic):
    classic.do("option system ladder")
    assert "someone else" in classic.refuses("check bran str vs bran")


def test_surprise_takes_called_dice(classic):
    assert classic.do("surprise party 4 kobolds 2").outcome == "foes"
    assert classic.do("surprise: kobolds 4, party rolled 2").outcome == "party"


def test_a_range_that_names_nobody_says_so(classic):
    assert classic.refuses("kobolds 3-6 attack bran").startswith('Nobody is called "kobolds 3-6"')


def test_a_fight_with_no_foes_offers_the_rooms(classic):
    [offer] = classic.do("damage kobolds 50", "room 1", "fight").offers
    classic.do(offer)
    assert len(classic.table.standing_foes) == 2


def test_sides_that_are_tied_no_longer_go_in_turn(classic):
    classic.do("damage kobolds 50", "init party 5", "fight", "add ogre hp 9 = 5", "init party 3 kobolds 5")
    [foes, party] = public_table(classic.table).goes
    assert (foes.active, party.active, len(foes.figures)) == (True, False, 1)
    classic.do("next")
    assert (classic.table.fight.round, classic.table.fight.active) == (1, (classic.creature("Bran").id,))
