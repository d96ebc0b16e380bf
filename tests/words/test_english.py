import pytest

from tablesession.words.english import capitalise, counted, listing, plural, singular


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("orc", "orcs"),
        ("Wolf", "Wolves"),
        ("harpy", "harpies"),
        ("zombie", "zombies"),
        ("witch", "witches"),
        ("lizardman", "lizardmen"),
        ("shaman", "shamans"),
        ("chief", "chiefs"),
    ],
)
def test_plurals_go_both_ways(one, many):
    assert plural(one) == many
    assert singular(many) == one


@pytest.mark.parametrize("noun", ["cyclops", "octopus", "men-at-arms", "swarm of bats"])
def test_what_only_looks_plural_stays(noun):
    assert singular(noun) == noun


def test_lists_are_joined_and_cut_short():
    assert [listing(items, most=3) for items in ("", "a", "abc", "abcd")] == [
        "",
        "a",
        "a, b and c",
        "a, b and 2 more",
    ]


def test_counts_and_capitals():
    assert counted(1000, "Giant Mouse") == "1,000 Giant Mice"
    assert capitalise("the lord of McRae") == "The Lord of McRae"
