import pytest

from tablesession.refusal import Refusal
from tablesession.rules.random_tables import rows_as_table


@pytest.mark.parametrize(
    ("pasted", "roll", "texts"),
    [
        ("1. Smoke 4. Rot\n2. Damp 5. Oil\n3. Dung 6. Tar", "1d6", "Smoke,Damp,Dung,Rot,Oil,Tar"),
        ("d4 Foe  d4 Foe\n1 1d6 orcs  3 3 rats\n2 1 ogre  4 Wind", "d4", "1d6 orcs,1 ogre,3 rats,Wind"),
        ("01-20 10 gp\t76-95 500 gp\n21-45 Tin\t96-00 Jet\n46-75 Ash", "1d100", "10 gp,Tin,Ash,500 gp,Jet"),
        ("| 1 | A | 3 | C | 5 | E |\n| 2 | B | 4 | D | 6 | F |", "1d6", "A,B,C,D,E,F"),
        ("1 Camp with 3 orcs\n2 Den of 4 rats", "1d2", "Camp with 3 orcs,Den of 4 rats"),
        ("d2\n1 Pit 3 feet deep\n2 Wall 4 feet high", "d2", "Pit 3 feet deep,Wall 4 feet high"),
        ("1 Pit 4 feet deep\n2 Wall\n3 Door", "1d3", "Pit 4 feet deep,Wall,Door"),
        (
            "1 Pit 5 feet\n2 Wall 6 feet\n3 Orcs 7 strong\n4 Door",
            "1d4",
            "Pit 5 feet,Wall 6 feet,Orcs 7 strong,Door",
        ),
        ("1 Smoke 4 Rot\n2 Damp 5 Oil\n3 Dung 6 Tar", "1d6", "Smoke,Damp,Dung,Rot,Oil,Tar"),
        ("1 Gang: 3 thugs\n2 Watch: 4 men", "1d2", "Gang: 3 thugs,Watch: 4 men"),
        (
            ["1-2: 1d6 bandits", "3: 2d4 rats", "4-5: A pilgrim", "6: Fog"],
            "1d6",
            "1d6 bandits,2d4 rats,A pilgrim,Fog",
        ),
        (["1-4 fog", "5 rats", "6 1d4 bats"], "1d6", "fog,rats,1d4 bats"),
        (["1 ogre", "2 wolves"], "1d2", "1 ogre,2 wolves"),
        (["1-4 orcs", "2-8 rats"], "1d2", "1-4 orcs,2-8 rats"),
    ],
)
def test_columns_are_read_down_and_other_numbers_stay_text(pasted, roll, texts):
    table = rows_as_table(pasted)
    assert table.roll == roll
    assert [row.text for row in table.rows] == texts.split(",")


def test_rows_that_read_both_ways_need_their_dice():
    pasted = "1-3 Wolves 7 strong\n4-6 Rats 8 inches long"
    with pytest.raises(Refusal, match="second column"):
        rows_as_table(pasted)
    assert [row.text for row in rows_as_table(pasted, "d6").rows] == ["Wolves 7 strong", "Rats 8 inches long"]


def test_a_numbered_list_with_a_gap_is_told_so():
    with pytest.raises(Refusal, match="gap"):
        rows_as_table(["1-2 fog", "4-6 rats"], "d6")
