import pytest

from tablesession.parsing.treasure import Find, read_treasure


@pytest.mark.parametrize(
    ("text", "finds"),
    [
        ("1,200gp and 30 Silver pieces", [Find("coins", "gp", "1200"), Find("coins", "sp", "30")]),
        ("2d6 x 1,000 cp", [Find("coins", "cp", "2d6*1000")]),
        ("2d6 ep each", [Find("coins", "ep", "2d6", each=True)]),
        ("40 gp under the bed", [Find("coins", "gp", "40")]),
        ("a chest holding 40 gp", [Find("coins", "gp", "40")]),
        ("50 gp gem", [Find("thing", "50 gp gem")]),
        ("3 gold rings", [Find("thing", "gold rings", "3")]),
        ("crown, worth 500 gp", [Find("thing", "crown, worth 500 gp")]),
        ("two gems (50 gp, 100 gp)", [Find("thing", "gems (50 gp, 100 gp)", "2")]),
        ("sword +1; holy water x2", [Find("thing", "sword +1"), Find("thing", "holy water", "2")]),
        ("[hoard]", [Find("table", "hoard")]),
        ("2 bags of 50 gp", [Find("coins", "gp", "100")]),
        ("St. Orm's finger", [Find("thing", "St. Orm's finger")]),
        ("None.", []),
    ],
)
def test_treasure_is_read_as_it_is_written(text, finds):
    assert read_treasure(text) == finds
