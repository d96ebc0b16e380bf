import pytest


@pytest.fixture
def orcs(game):
    game.do("add 2 orc hp 20 hd 1", "add Rat hp 20")
    return game


def lost(game):
    return [20 - game.hp(name) for name in ("Orc 1", "Orc 2", "Rat")]


@pytest.mark.parametrize(
    ("words", "losses"),
    [
        ("orcs 2d6 save spells = 2 3 16 15", [2, 5, 0]),
        ("orcs 7 fireball, save vs magic for half = 16 15", [3, 7, 0]),
        ("orcs 7 save dragon breath +1 none: fire = 14 13", [0, 7, 0]),
        ("orcs 7 breath save = 15 14", [3, 7, 0]),
        ("orcs 8 half save spells = 16 15", [2, 4, 0]),
        ("orcs 1 save spells = 16 15", [1, 1, 0]),
        ("orcs,rat 6 save spells = 16 15", [3, 6, 6]),
        ("orc 1 4 orc 2 6 save poison = 12 12", [2, 3, 0]),
        ("orc 1 1d3+1d6 rat 1d8 = 1 2 8", [3, 0, 8]),
        ("orcs 2, rat 3 double and orc 2 1", [2, 3, 6]),
        ("rat 7 half", [0, 0, 3]),
        ("rat half of 7", [0, 0, 3]),
        ("orcs 7 (save spells for half) = 16 15", [3, 7, 0]),
        ("rat 7 fireball, half", [0, 0, 3]),
        ("orcs 7 fire, breath for half = 16 2", [3, 7, 0]),
        ("rat 1d4-1 half = 1", [0, 0, 0]),
    ],
)
def test_damage_with_saves_pairs_and_halves(orcs, words, losses):
    orcs.do(f"damage {words}")
    assert lost(orcs) == losses


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("orcs 6 save for half", "against what"),
        ("orcs 6 fireball for half", "against what"),
        ("orcs 6 save spels", "Did you mean spells"),
        ("orcs 6 save spells half none", "one of them"),
        ("orcs 2d6 save spells = 1 1 4", "Too few faces"),
        ("rat 6 save spells", "no save"),
        ("orcs 2 str save spells", "not hit points"),
    ],
)
def test_an_unclear_save_hurts_nobody(orcs, words, told):
    assert told in orcs.refuses(f"damage {words}")
    assert lost(orcs) == [0, 0, 0]


def test_temporary_hit_points_go_first_and_neither_add_up_nor_heal(orcs):
    orcs.do("gain rat 7 temp hp", "rat gains 4 temporary hit points", "damage rat 5", "heal rat 9")
    assert orcs.creature("Rat").sheet.temp_hp == 2
    orcs.do("damage rat 5")
    assert (orcs.creature("Rat").sheet.temp_hp, orcs.hp("Rat")) == (0, 17)


def test_damage_stops_at_the_lowest_hit_points(new_game):
    game = new_game("[combat]\nlowest_hp = 0")
    game.do("damage anna 50", "heal anna 5")
    assert game.hp("Anna") == 5
