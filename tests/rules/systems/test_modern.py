from itertools import product

from icepool import d20

from tests.rules.oracle import agree, verdict
from tests.rules.tables import glances, skill, table


def test_modern():
    for score, ranks, bonus in product((3, 9, 10, 15, 20), (0, 3), (-2, 0, 5)):
        total = d20 + (score - 10) // 2 + ranks + bonus
        agree(f"check a art dc 15 {bonus:+} using modern", table(score, skill(ranks)), verdict(total >= 15))


def test_the_panes_show_the_bonuses():
    assert glances("modern", table(16, skill(2))) == ("mod", "+3", "+5")
