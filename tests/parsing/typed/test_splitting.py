import pytest

from tablesession.parsing.typed.line import Words


def read_all(text):
    words = Words(text)
    keys = []
    while words.left:
        keys.append(words.peek())
        words.skip()
    return keys


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1,200 xp", ["1200", "xp"]),
        ("hild 1 200 xp", ["hild", "1200", "xp"]),
        ("-1,200,000", ["-1200000"]),
        ("1 000 000", ["1000000"]),
        ("1d6×1,000", ["1d6*1000"]),
        ("1d6 × 1 500", ["1d6", "*", "1500"]),
        ("−2 –3 —4", ["-2", "-3", "-4"]),
        ("= 1,200", ["=", "1", ",", "200"]),
        ("= 5 100", ["=", "5", "100"]),
        ("g1,200", ["g1", ",", "200"]),
        ("g1 200", ["g1", "200"]),
        ("1d6 100", ["1d6", "100"]),
        ("1, 200", ["1", ",", "200"]),
        ("1,20", ["1", ",", "20"]),
        ("1200 300", ["1200", "300"]),
        ("hild 1 wren 2", ["hild", "1", "wren", "2"]),
    ],
)
def test_a_number_is_one_word_with_its_thousands(text, expected):
    assert read_all(text) == expected


def test_a_number_that_ends_a_name_takes_no_thousands(game):
    game.do("add 2 ogre hp 500", "damage ogre 2 100")
    assert (game.hp("Ogre 1"), game.hp("Ogre 2")) == (500, 400)
