import pytest

from tablesession.dice.notation import LARGEST
from tablesession.model.sheet import Sheet
from tablesession.refusal import Lacking


def test_the_bonuses_of_every_score():
    sheets = [Sheet("Anna", abilities={"dex": score}) for score in range(3, 19)]
    classic = [-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3]
    assert [sheet.classic("dex") for sheet in sheets] == classic
    assert [sheet.modern("dex") for sheet in sheets] == [
        -4,
        -3,
        -3,
        -2,
        -2,
        -1,
        -1,
        0,
        0,
        1,
        1,
        2,
        2,
        3,
        3,
        4,
    ]


def test_a_written_bonus_comes_before_the_scores():
    sheet = Sheet("Anna", abilities={"dex": 18}, bonuses={"dex": -1})
    assert (sheet.classic("dex"), sheet.modern("dex")) == (-1, -1)


def test_a_missing_score_is_refused():
    with pytest.raises(Lacking, match="set anna dex 10"):
        Sheet("Anna").classic("dex")


def test_whole_numbers_among_the_notes_are_tallies_and_stay_where_they_are():
    sheet = Sheet("Anna", counters={"gold": 1}, extra={"gold": 9, "xp": 20, "brave": True})
    assert sheet.tallies == {"gold": 1, "xp": 20}
    changed = sheet.with_tally("xp", 21).with_tally("gold", 2).with_tally("oil", 3)
    assert changed.counters == {"gold": 2, "oil": 3}
    assert changed.extra == {"gold": 9, "xp": 21, "brave": True}


@pytest.mark.parametrize(
    ("hp", "most", "health"),
    [(9, 8, "8/8"), (-2, 8, "-2/8"), (None, 8, "8/8"), (3, None, ""), (-LARGEST - 1, 8, f"{-LARGEST}/8")],
)
def test_hit_points_are_capped(hp, most, health):
    assert Sheet("Anna").with_hit_points(hp, most).health == health
