from tablesession.names.creatures import find
from tablesession.names.handles import handle, handles


def test_a_handle_names_its_creature_alone(crowd):
    for creature in crowd.table.creatures:
        typed = handle(crowd.table, creature).strip('"')
        assert find(crowd.table, typed) == [creature]


def test_a_run_of_numbers_is_a_range_and_a_large_party_is_one_word(crowd):
    crowd.do("add 4 goblin")
    some = [crowd.creature(f"Goblin {number}") for number in (2, 3, 4, 6)]
    typed = handles(crowd.table, [*crowd.table.party, *some])
    assert typed == "party,goblin2-4,g6"


def test_a_plural_is_used_only_for_all_of_a_kind(crowd):
    goblins = find(crowd.table, "goblins")
    assert handles(crowd.table, goblins) == "goblins"
    assert handles(crowd.table, goblins[1:]) == "goblin2,g3"
