import pytest


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("strength 17", "   17   10"),
        ("hp 3/12", "hp 3/12"),
        ("max_hp 4", "hp 4/4"),
        ("rope 4", "rope 4"),
        ("skill pick locks 35%", "pick locks 35%"),
        ("saves.fear 12", "fear 12"),
        ("torches 9", "torches 9"),
        ("class Hedge Witch", "Hedge Witch 1"),
        ("normal dex, con", "dex normal, con normal"),
        ("mood [b]dark", "mood: [b]dark"),
        ("ac none", "Fighting: damage"),
    ],
)
def test_set(game, words, shown):
    game.do(f"set anna {words}")
    assert shown in game.says("show anna")


@pytest.mark.parametrize("words", ["strenght 9", "str high", "name Boris", "torches -1", "hp 9/3", "level"])
def test_set_refuses(game, words):
    assert game.refuses(f"set anna {words}")
