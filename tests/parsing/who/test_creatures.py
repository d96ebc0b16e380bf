import pytest


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("ZOE", ["Zoë Strider-O'Hara"]),
        ("o’hara", ["Zoë Strider-O'Hara"]),
        ("[bold]Grog[/x]", ["[bold]Grog[/x]"]),
        ("grog", ["[bold]Grog[/x]"]),
        ("bob, the great", ["Bob, the Great"]),
        ('"str"', ["Zoë Strider-O'Hara"]),
        ("g3", ["Goblin 3"]),
        ("goblin 2", ["Goblin 2"]),
        ("gob2-3, anna", ["Anna", "Goblin 2", "Goblin 3"]),
        ("rats", ["Giant Rat 1", "Giant Rat 2"]),
        ("ogre", ["Ogre"]),
        ("o1", ["Ogre"]),
        ("ogre 2", ["Ogre 2"]),
        ("ogres,g3,g3", ["Goblin 3", "Ogre", "Ogre 2"]),
    ],
)
def test_names(crowd, typed, names):
    before = crowd["creatures"]
    crowd.do(f"damage {typed} for 2")
    assert [name for name, now in crowd["creatures"].items() if now["hp"] == before[name]["hp"] - 2] == names


@pytest.mark.parametrize("name", ["Salt and Pepper", "Salt & Pepper", "Salt, Younger", "Cell 9 Warden"])
def test_a_name_that_looks_like_a_list_is_read_whole_within_one(game, name):
    game.do(f'add "{name}" hp 9', f"damage anna and {name}, boris 2")
    assert game["creatures"][name]["hp"] == 7


def test_a_word_for_several_leaves_out_the_absent_in_a_comma_list_too(game):
    game.do("add 2 goblin", "away boris", "dead cleo", "away g2", "damage party,goblins 1")
    assert [game.hp(name) for name in game["creatures"]] == [8, 20, 5, 4, 5]
    game.do("damage boris,g2 1", "back party,g2")
    assert (game.hp("Boris"), game.hp("Goblin 2")) == (19, 4)
    assert [creature.name for creature in game.table.creatures if not creature.here] == ["Cleo"]
    game.do("away boris", "back boris,cleo")
    assert len(game.table.party) == 3


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("damage g2 1", "Goblin 2 and Giant Rat 2"),
        ("damage bo 1", "Boris, [bold]Grog[/x] and Bob, the Great"),
        ("damage str 1", 'Name someone before "str"'),
        ("damage 2 1", 'Name someone before "2"'),
        ("damage ana 1", "Did you mean Anna?"),
        ("damage anna,nobody 1", 'Nobody is called "nobody"'),
        ("gain all 5 xp", "Did you mean party?"),
    ],
)
def test_an_unclear_name_is_refused_with_the_choices(crowd, line, told):
    assert told in crowd.refuses(line)
