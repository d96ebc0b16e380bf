import pytest

from tablesession.ui.forms.pasted_sheet import read_pasted_sheet

SCORES = {"str": "16", "dex": "13", "con": "14", "int": "7", "wis": "9", "cha": "8"}
HILD = {"name": "Hild", "class": "Fighter", "level": "3", "hp": "12", "ac": "4"}


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("16 13 14 7 9 8", SCORES),
        ("S 16 I 7 W 9 D 13 C 14 Ch 8", SCORES),
        ("STR DEX CON INT WIS CHA\n16 (+3) 13 (+1) 14 (+2) 7 (-2) 9 (-1) 8 (-1)", SCORES),
        ("Hild (3rd level Fighter) hp 12 AC 4", HILD),
        ("Hild, Fighter 3: AC 4, hp 12", HILD),
        ("Name: Hild\r\nClass: Fighter\r\nLevel: 3\r\nHP: 12\r\nAC: 4\r\n", HILD),
        ("Hild the Bold", {}),
        ("15", {}),
        ("", {}),
    ],
)
def test_what_a_paste_gives(text, values):
    assert read_pasted_sheet(text) == values
