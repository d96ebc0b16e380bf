from tablesession.model.sheet import Sheet
from tablesession.views.sheets import defence, sheet_lines

DARA = """
[[character]]
name = "Dara"
class = "Thief"
hp = "3/8"
str = 9
to_hit = 2
counters = { gold = 1200 }
past = { exiled = true, homes = ["Ys", "Ur"] }
"""


def shown(game, name):
    return [line.text for line in sheet_lines(game.table, game.creature(name))]


def test_a_whole_sheet(new_game):
    game = new_game(party=DARA)
    game.do("light dara")
    headline, titles, scores, *_, pools, in_hand, fighting, counters, note = shown(game, "Dara")
    assert headline == "Dara: Thief 1, hp 3/8"
    assert titles.split() == ["Str", "Dex", "Con", "Int", "Wis", "Cha"]
    assert scores.split() == ["9", "·", "·", "·", "·", "·"]
    assert pools.startswith("time")
    assert in_hand == "In hand: torch"
    assert fighting == "Fighting: to hit +2"
    assert counters == "Counters: gold 1,200"
    assert note == "past: exiled yes, homes Ys, Ur"


def test_a_foe_shows_only_what_it_has(game):
    game.do("add ogre hp 9", "damage ogre 9", "hide ogre")
    assert shown(game, "Ogre") == ["Ogre: foe, hp 0/9, down, hidden from the players"]


def test_a_defence_value_comes_before_an_armour_class():
    assert defence(Sheet("Dara", ac=0, dv=0)) == "DV 0"
    assert defence(Sheet("Dara", ac=0)) == "AC 0"
    assert defence(Sheet("Dara")) == ""
