import pytest

from tablesession.model.public import Figure, PublicGo, PublicTimer, public_table


@pytest.mark.parametrize(
    ("most", "damage", "word"),
    [
        (10, 0, "unhurt"),
        (10, 1, "hurt"),
        (10, 4, "hurt"),
        (10, 5, "badly hurt"),
        (9, 4, "hurt"),
        (9, 8, "badly hurt"),
        (9, 9, "down"),
    ],
)
def test_a_foes_health_is_a_word(game, most, damage, word):
    game.do(f"add ogre hp {most}", "effect ogre slow", "reveal ogre", f"damage ogre {damage}")
    figure = Figure("Ogre", word, out=word == "down", kind="Ogre")
    assert public_table(game.table).goes == (PublicGo((figure,), active=False),)


def test_the_party_is_shown_in_numbers_without_its_secrets(game):
    game.do("damage anna 9", "damage boris 5", "away cleo", "add ally Pip hp 2", "hide pip")
    game.do("effect boris slow 2r", "effect boris slow", "effect boris cursed secret")
    assert public_table(game.table).party == (
        Figure("Anna", "0/9 down", 0, friend=True, out=True),
        Figure("Boris", "15/20", 0.75, ("slow",), friend=True),
        Figure("Cleo", "away", 1, friend=True, out=True),
    )


def test_foes_are_seen_in_a_fight_unless_hidden_and_outside_one_only_if_revealed(game):
    game.do("add goblin", "add ogre hp 9", "add wolf hp 3", "hide ogre", "reveal wolf", "away wolf")
    assert public_table(game.table).goes == ()
    game.do("init goblin 20")
    game.start_fight()
    seen = public_table(game.table)
    assert seen.round == 1
    assert [(go.figures[0].name, go.active) for go in seen.goes] == [
        ("Goblin", True),
        ("Anna", False),
        ("Boris", False),
        ("Cleo", False),
    ]


def test_only_the_partys_lights_and_revealed_timers_are_seen(game):
    game.do("add goblin", "light", "light goblin lantern", "light cleo candle", "hide cleo")
    game.do("threat guard 2h", "threat tide 1h", "reveal tide", "wait 3t", "pause tide")
    assert public_table(game.table).timers == (
        PublicTimer("torch", "3 turns", 0.5, light=True, running=True),
        PublicTimer("tide", "3 turns, paused", 0.5, light=False, running=False),
    )
