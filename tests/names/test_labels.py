from tablesession.names.labels import label


def test_those_of_a_kind_are_told_as_runs_of_numbers(game):
    game.do("add 5 goblin", "remove g4", "remove boris")
    assert label(game.table.creatures) == "Anna, Cleo and Goblins 1-3, 5"
