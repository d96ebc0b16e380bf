import pytest

from tablesession.ui.play.pasted_block import as_one_add

BLOCK = "Small beast\r**Armor Class** 9\rHit Points 7\r"
JOINED = "Small beast\n**Armor Class** 9\nHit Points 7"


@pytest.mark.parametrize(
    ("typed", "first", "start"),
    [
        ("", "## Cave Newt", "add Cave Newt:"),
        ("", "CAVE NEWT", "add Cave Newt:"),
        ("", "add 2 newts:", "add 2 newts:"),
        ("add 3 ", "Cave Newt", "add 3 Cave Newt:"),
    ],
)
def test_a_block_that_names_its_monster_is_one_line(typed, first, start):
    assert as_one_add(typed, f"{first}\r{BLOCK}") == f"{start} {JOINED}"


@pytest.mark.parametrize(
    ("typed", "pasted"),
    [
        ("", "add orc: AC 6, hp 4\nadd imp: AC 5, hp 3\n"),
        ("", "fight\ninit 3\n"),
        ("", "Hild prone\ninit 3\n"),
        ("", "add orc: AC 6, hp 4\ninit 3\n"),
        ("add Newt: ", BLOCK),
    ],
)
def test_other_pastes_are_left_alone(typed, pasted):
    assert as_one_add(typed, pasted) is None
