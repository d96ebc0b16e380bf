import pytest

from tablesession.model.public import public_table

PREPARED = """
[[monster]]
name = "Hidden One"
hp = 4

[[encounter]]
name = "Ambush"
monsters = ["2 goblin", "hidden one"]

[[encounter]]
name = "Hidden Shrine"
monsters = ["goblin"]
"""


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("add hidden goblin", ["Goblin"]),
        ("add a hidden goblin", ["Goblin"]),
        ("add 2 hidden goblins", ["Goblin 1", "Goblin 2"]),
        ("add hidden 2 goblins", ["Goblin 1", "Goblin 2"]),
        ("add 2 goblins, hidden", ["Goblin 1", "Goblin 2"]),
        ("add 1d4 goblin hidden = 1", ["Goblin"]),
        ("add two hidden goblins", ["Goblin 1", "Goblin 2"]),
        ("add goblin unseen", ["Goblin"]),
        ("add spy hp 4 (hidden)", ["Spy"]),
        ("add goblin secretly", ["Goblin"]),
        ("add spy hidden hp 4", ["Spy"]),
        ("add spy hp 4 HIDDEN ac 5", ["Spy"]),
        ("add spy hp 4 secret", ["Spy"]),
        ("add hidden Spy: AC 7, hp 4", ["Spy"]),
        ("add Spy: AC 7, hp 4 hidden", ["Spy"]),
        ("add Spy: AC 7, hidden, hp 4", ["Spy"]),
        ("add Spy (AC 7, hp 4) hidden", ["Spy"]),
        ("add hidden ally Spy hp 4", ["Spy"]),
        ("add hidden one hidden", ["Hidden One"]),
        ("fight ambush hidden", ["Goblin 1", "Goblin 2", "Hidden One"]),
        ("fight hidden shrine hidden", ["Goblin"]),
        ("fight 2 hidden goblins", ["Goblin 1", "Goblin 2"]),
    ],
)
def test_hidden_newcomers_change_nothing_that_the_players_see(new_game, line, names):
    game = new_game(PREPARED)
    game.do("add ogre hp 9")
    game.start_fight()
    before = public_table(game.table)
    game.do(line)
    newcomers = game.table.creatures[4:]
    assert [creature.name for creature in newcomers] == names
    assert not any(creature.sheet.extra for creature in newcomers)
    assert public_table(game.table) == before


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("add hidden one", "Hidden One"),
        ("add 2 hidden ones", "Hidden One 2"),
        ('add "Hidden Blade" hp 4', "Hidden Blade"),
        ("add Secret Agent hp 4", "Secret Agent"),
        ("add Spy: AC 7, hp 4, has a hidden knife", "Spy"),
        ("fight hidden shrine", "Goblin"),
    ],
)
def test_the_word_may_be_part_of_a_name_or_a_note(new_game, line, name):
    game = new_game(PREPARED)
    game.do(line)
    newcomer = game.table.creatures[-1]
    assert (newcomer.name, newcomer.shown) == (name, None)


@pytest.mark.parametrize("line", ["add goblin not hidden", "add 2 goblins hidden in the rafters"])
def test_the_word_in_a_phrase_is_refused(game, line):
    assert "stands alone" in game.refuses(line)


def test_a_hidden_namesake_does_not_renumber_one_in_sight(game):
    game.do("add goblin")
    game.start_fight()
    before = public_table(game.table)
    game.do("add goblin hidden")
    assert public_table(game.table) == before


def test_a_fight_may_open_with_hidden_foes(new_game):
    game = new_game(PREPARED)
    game.do("fight ambush hidden")
    assert "Goblin" not in repr(public_table(game.table))
    game.do("reveal goblins")
    assert "Goblin 2" in repr(public_table(game.table))
