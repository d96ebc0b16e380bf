from itertools import product

import pytest
from icepool import d20

from tablesession.refusal import Lacking
from tests.game import play
from tests.rules.oracle import SCORES, agree, classic, verdict
from tests.rules.tables import refusal, table, told


def test_attacks_and_saves():
    for score, armour in product(SCORES, range(-3, 22, 3)):
        sheets = f'thac0 = 17\nsaves = {{ fear = {armour} }}\n[[character]]\nname = "B"\nac = {armour}'
        roll = d20 + 3 + classic(score)
        for way, hits in {"descending": roll + armour >= 20, "ascending": roll - 1 >= armour}.items():
            context = table(score, sheets, f'[combat]\narmour_class = "{way}"\nnaturals = false')
            if way == "descending" and armour > 10:
                assert "`option armour_class ascending`" in refusal("attack a b", context, Lacking)
                continue
            agree("attack a b str", context, verdict(hits, "hit", "miss"))
        if armour > 1:
            agree("check a fear -2", context, verdict(d20 - 2 >= armour))


def test_several_attackers_roll_one_each_and_the_hits_offer_their_damage(new_game):
    game = new_game('[combat]\narmour_class = "descending"')
    game.do("add 4 goblin", "damage g4 9")
    assert game.do("attack g1-4 anna = 15 14 20").offers == ["damage anna 1d6+1d6"]
    assert not game.do("attack anna g1 total 12").offers


def duel(defence, way=None, attacker=""):
    top = f'[combat]\narmour_class = "{way}"' if way else ""
    return table(16, f'to_hit = 1\n{attacker}\n[[character]]\nname = "B"\n{defence}', top)


@pytest.mark.parametrize(
    ("defence", "way", "working"),
    [
        ("ac = 5", "descending", "d20 [14] + 1 to hit + 5 AC = 20 (typed), needs 20"),
        ("ac = 15", "ascending", "d20 [14] + 1 to hit = 15 (typed), needs 15"),
        ("ac = 9\ndv = 5", None, "d20 [14] + 1 to hit + 5 DV = 20 (typed), needs 20"),
    ],
)
def test_each_kind_of_defence(defence, way, working):
    context = duel(defence, way)
    assert told("attack a b = 14", context)[:3] == ["A attacks B", working, "HIT"]
    assert play("attack a b = 13", context).outcome == "miss"
    assert play("attack a b total 99", context).tones == {"hit": "good", "miss": "bad"}


def test_a_named_ability_wins_over_the_sheets_own():
    context = duel("dv = 0", attacker='dex = 3\nattack_ability = "dex"')
    assert "- 3 Dex + 2 bonus = 11" in told("attack a b +2 = 11", context)[1]
    assert "+ 2 Str = 14" in told("attack a b strength = 11", context)[1]


def test_what_is_lacking_is_named():
    assert "`set b ac 12`" in refusal("attack a b", duel("", "ascending"), Lacking)
    assert "`set b ac 7`" in refusal("attack a b", duel("", "descending"), Lacking)
    assert refusal("attack a b", duel("ac = 5"), Lacking) == (
        "Which way does armour class run? Type `option armour_class descending` if lower is better, "
        "or `option armour_class ascending`."
    )


def test_a_save_is_told_and_any_total_may_be_called():
    assert told("check a fear total 25", table(9, "saves = { fear = 12 }")) == [
        "A: save against fear",
        "total 25 (typed), needs 12",
        "SUCCESS",
    ]
