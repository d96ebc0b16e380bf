import pytest

from tablesession.views.changes import differences


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("note nothing", []),
        ("damage anna 2", ["Anna hp 9 → 7"]),
        ("spend anna 1 rations", ["Anna rations 2 → 1"]),
        ("effect cleo blessed", ["Cleo effects none → blessed"]),
        ("away boris", ["Boris status here → away"]),
        ("add goblin", ["Goblin is at the table"]),
        ("threat guard 2 turns", ["guard none → 2 turns"]),
    ],
)
def test_a_difference_is_told_by_its_subject(game, line, told):
    before = game.table
    game.do(line)
    assert [str(each) for each in differences(before, game.table)] == told
