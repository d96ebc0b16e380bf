"""`option` and `save`, as they are said."""

import pytest


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("set system to 5e", "system is now 5e"),
        ("option game ose", "system is now ose"),
        ("use ascending ac", "armour_class is now ascending"),
        ("option armor class: asc", "armour_class is now ascending"),
        ("option initiative by side", "mode is now side"),
        ("option rounds are 6 seconds", "round is now 6 seconds"),
        ("option torches last 1 hour", "torch is now 1 hour"),
        ("option reroll every round", "reroll is now yes"),
        ("option crits double", "critical is now double dice"),
        ("option name To the Death", "name is now To the Death"),
        ("option name to Friday", "name is now Friday"),
        ("option night eat no", "eat is now nothing"),
        ("option weekdays Mon Tue Wed", "weekdays is now Mon, Tue, Wed"),
        ("show settings", "clock.round"),
        ("save the game", "party.toml is up to date"),
    ],
)
def test_a_line_is_understood(game, line, told):
    assert told in game.says(line)


def test_a_value_before_its_key_is_offered_the_right_way_round(game):
    assert game.session.do("option side initiative").offers == ["option initiative side"]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("as friday.toml", "friday.toml"),
        ("a copy to friday.toml", "friday.toml"),
        ("copy friday.toml", "friday.toml"),
        ('"to the death.toml"', "to the death.toml"),
    ],
)
def test_the_words_before_a_copys_name_are_no_part_of_it(game, typed, name):
    game.do(f"save {typed}")
    assert {path.name for path in game.path.parent.glob("*.toml")} == {"party.toml", name}
