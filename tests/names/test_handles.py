from tablesession.names.creatures import find
from tablesession.names.handles import handle, handles


def test_a_handle_names_its_creature_alone(crowd):
    for creature in crowd.table.creatures:
        typed = handle(crowd.table, creature).strip('"')
        assert find(crowd.table, typed) == [creature]


def test_a_plural_is_used_only_for_all_of_a_kind(crowd):
    goblins = find(crowd.table, "goblins")
    assert handles(crowd.table, goblins) == "goblins"
    assert handles(crowd.table, goblins[1:]) == "goblin2,g3"
