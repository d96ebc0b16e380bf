from fractions import Fraction
from random import Random

import pytest
from icepool import d4, d20

from tablesession.commands.completion import completions
from tablesession.commands.interpreter import Attempt
from tests.game import Game, play, unsaved
from tests.rules.oracle import agree, verdict

PARTY = """
[combat]
armour_class = "descending"

[[character]]
name = "Hild"
hp = 90
ac = 4
thac0 = 19
str = 16
dex = 13
weapons = ["sword +1 1d8+str", { name = "short bow", damage = "1d6", ability = "dex", uses = "arrows" }]
saves = { death = 12, paralysis = 14 }
counters = { arrows = 2 }

[[character]]
name = "Wren"
hp = 90
ac = 7

[[monster]]
name = "Ghoul"
hp = 9
ac = 5
thac0 = 18
attacks = "2 x claw (1d3 + paralysis), 1 x bite (1d6) or 1 rock +2 (2d6)"
"""


@pytest.fixture
def game(tmp_path):
    with Game(tmp_path, PARTY) as game:
        game.do("add 3 ghoul")
        yield game


def test_a_routine_offers_its_damage_and_the_save_that_a_rider_names(game):
    reply = game.do("attack g1 hild = 14 13 14")
    assert reply.offers == ["damage hild 1d3+1d6", "save hild paralysis"]
    assert [line.text for line in reply.lines] == [
        "Ghoul 1 attacks Hild, needs 20: claw [14]+6 HIT (paralysis), claw [13]+6 miss, bite [14]+6 HIT"
    ]
    game.do(*reply.offers)


@pytest.mark.parametrize(
    ("line", "offer"),
    [
        ("attack g1 wren rock = 9", "damage wren 2d6"),
        ("attack g1 wren claws = 19 19", "damage wren 1d3+1d3"),
        ("g1 bites wren = 19", "damage wren 1d6"),
        ("attack hild g1 = 13", "damage g1 1d8+2"),
        ("attack hild g1 bow = 13", "damage g1 1d6"),
        ("hild attacks g1 with her short bow = 13", "damage g1 1d6"),
        ("attack hild with her bow at g1 = 13", "damage g1 1d6"),
        ("hild shoots g1 = 13", "damage g1 1d6"),
        ("attack ghouls hild,wren bite = 19 19 19", "damage hild 1d6+1d6 wren 1d6"),
        ("attack g1 hild,wren = 19 19 19", "damage hild 1d3+1d6 wren 1d3"),
        ("attack ghouls hild,wren bite random = 2 2 1 19 19 19", "damage wren 1d6+1d6 hild 1d6"),
        ("attack ghouls wren" + " =" + " 19" * 9, "damage wren 6d3+3d6"),
    ],
)
def test_which_attacks_are_made_and_on_whom(game, line, offer):
    assert game.do(line).offers[0] == offer


def test_typed_faces_go_to_the_attacks_while_the_lots_are_rolled(game):
    assert game.do("attack ghouls party bite random = 1 1 1").outcome == "miss"
    attempt = Attempt("attack ghouls party random", game.session.context(None), Random(3))
    first = attempt.play()
    again = play(attempt.with_dice(), game.session.context(None))
    assert again.play.lines == first.play.lines


def test_a_called_number_gains_what_the_player_does_not_know(game):
    assert game.do("attack hild g1 13").outcome == "miss"
    assert game.do("attack hild g1 13 +1").outcome == "hit"
    assert "total 14 (typed) + 1 THAC0 + 5 AC = 20" in game.says("attack hild g1 total 14")
    game.do("attack hild g1 13 6", "attack hild g1 14 4", "attack hild g1 14 for 1d4 = 2")
    assert game.hp("Ghoul 1") == 3
    game.do("undo")
    assert game.hp("Ghoul 1") == 5
    assert "one attacker" in game.refuses("attack ghouls hild 17")


def test_arrows_are_spent_on_a_miss_too_until_there_are_none(game):
    game.do("attack hild g1 bow = 2", "attack hild g1 bow = 2")
    assert "Hild has no arrows" in game.refuses("attack hild g1 bow")


def test_x_alone_repeats_the_last_attack_even_after_reopening(game):
    assert "Attack whom?" in game.refuses("x", selected="Hild")
    game.do("attack hild g2 bow -9 = 2")
    game.reopen()
    assert game.do("x = 13", selected="Hild").offers == ["damage g2 1d6"]
    game.do("x sword 19 9", selected="Hild")
    assert "Ghoul 2 is out of the fight" in game.refuses("x", selected="Hild")


def test_the_selection_takes_in_the_group_only_while_it_has_the_go(game):
    game.do("init ghouls 5 hild 9 wren 1", "fight")
    assert len(game.do("x wren", selected="Ghoul 1").lines) == 1
    game.do("next", "x hild,wren bite", selected="Ghoul 1")
    assert game.do("x = 19 19 19", selected="Ghoul 1").offers == ["damage hild 1d6+1d6 wren 1d6"]


def test_the_helpless_are_left_out_or_refused(game):
    game.do("effect g2 asleep")
    assert "Ghoul 2 cannot attack: asleep" in game.says("attack ghouls hild bite = 5 5")
    assert "cannot attack while asleep" in game.refuses("attack g2 hild")


@pytest.mark.parametrize(("critical", "offer"), [("none", "1d8+2"), ("double dice", "2d8+2"), ("max", "10")])
def test_a_critical_changes_the_offer(tmp_path, critical, offer):
    with Game(tmp_path, PARTY.replace("[combat]", f'[combat]\ncritical = "{critical}"')) as game:
        assert "HIT: natural 20" in game.says("attack hild wren -30 = 20")
        assert game.do("attack hild wren = 20").offers == [f"damage wren {offer}"]
        assert game.do("attack hild wren 20").offers == ["damage wren 1d8+2"]


@pytest.mark.parametrize("bonus", [-30, -4, 0, 30])
@pytest.mark.parametrize(("edge", "die"), [("", d20), ("adv", d20.highest(2)), ("dis", d20.lowest(2))])
def test_odds_with_naturals(bonus, edge, die):
    hits = die.map(lambda face: face == 20 or (face > 1 and face + bonus + 2 + 7 >= 20))
    agree(f"attack hild wren {bonus:+} {edge}", unsaved(PARTY), verdict(hits, "hit", "miss"))


def test_effects_count_on_both_sides(game):
    game.do("effect hild blessed +1d4", "effect wren shielded +2 ac")
    hits = d20.map(lambda face: face + d4 + 2 + 5 >= 20)
    assert game.odds("attack hild wren", "hit") == hits.probability(True)
    game.do("option armour_class ascending", "set wren ac 12", "clear hild blessed")
    assert game.odds("attack hild wren", "hit") == Fraction(8, 20)


def test_the_preview_gives_each_targets_chance_and_no_lot_away(game):
    seen = str(game.session.preview("x ghouls party random"))
    assert "Hild and Wren at random · 9 attacks" in seen
    assert "to hit Hild 35%, Wren 50%" in seen


def test_attacks_are_completed_and_slips_mended(game):
    assert "sword" in completions("attack hild g1 sw", game.session.context(None))[1]
    assert game.session.do("attack hild g1 swrod").offers == ["attack hild g1 sword"]


@pytest.mark.parametrize(
    ("rider", "offers"),
    [
        ("poison", ["save hild poison"]),
        ("poison, save at +2", ["save hild poison +2"]),
        ("save or die", ["save hild death"]),
        ("DC 12 Str or prone", ["save hild str dc 12"]),
        ("drains 1 str", []),
    ],
)
def test_riders_that_name_a_save(tmp_path, rider, offers):
    spider = f'[[monster]]\nname = "Spider"\nhp = 4\nattacks = [{{ name = "bite", rider = "{rider}" }}]'
    with Game(tmp_path, PARTY + spider) as game:
        assert game.do("add spider", "attack spider hild = 20").offers == offers
        for offer in offers:
            game.do(offer)


def test_targets_without_a_comma_are_offered_one(game):
    assert game.session.do("attack ghouls hild wren").offers == ["attack ghouls hild,wren"]


def test_a_horde_shares_its_odds_only_where_its_members_are_alike(game):
    game.do("add 30 ghoul")
    assert game.odds("attack ghouls hild", "hit") == Fraction(7, 20)
    game.do("effect g30 cursed -2")
    assert "to hit Hild 35% or 25%" in str(game.session.preview("attack ghouls hild"))
    _, rolls = game.do("attack ghouls hild").lines
    assert len(rolls.text.split(" · ")) == 33
