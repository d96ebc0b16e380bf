import pytest

from tablesession.parsing.sheets.save_text import read_save_as, read_saves
from tablesession.refusal import Refusal

FIVE = {"death": 12, "wands": 13, "paralysis": 14, "breath": 15, "spells": 16}


@pytest.mark.parametrize(
    ("written", "saves"),
    [
        ("D12 W13 P14 B15 S16 (2)", FIVE),
        ("d 12, w 13, p 14, b 15, s 16", FIVE),
        ("12/13/14/15/16", FIVE),
        (13, {"all": 13}),
        ("13+", {"all": 13}),
        ("+3", {"all": "+3"}),
        ("Fort +2, Ref +1, Will −1", {"fort": "+2", "ref": 1, "will": -1}),
        ("Dexterity +5, Con +3", {"dex": 5, "con": 3}),
        ("death ray 12; dragon breath 15", {"death ray": 12, "dragon breath": 15}),
        ({"poison": "+4", "fear": 12}, {"poison": "+4", "fear": 12}),
    ],
)
def test_saves_are_read_as_printed(written, saves):
    assert read_saves(written) == saves


@pytest.mark.parametrize(
    "written", ["", "F2", "Fighter 2", "D12 W13", "12 13", "see below", "fort 2 fort 3", True]
)
def test_anything_else_is_refused(written):
    with pytest.raises(Refusal):
        read_saves(written)


@pytest.mark.parametrize(
    ("written", "short"),
    [
        ("F2", "F2"),
        ("Fighter: 2", "F2"),
        ("as Magic-User 11", "M11"),
        ("mu3", "M3"),
        ("NM", "NH"),
        ("F0", "NH"),
    ],
)
def test_a_class_and_a_level(written, short):
    assert read_save_as(written) == short


@pytest.mark.parametrize("written", ["X2", "fighter", "2", "F2 or F3"])
def test_an_unknown_class_or_level_is_refused(written):
    with pytest.raises(Refusal):
        read_save_as(written)
