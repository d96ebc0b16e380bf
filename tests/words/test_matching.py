import pytest

from tablesession.refusal import Unfinished
from tablesession.words.matching import fitting, pick, pick_or_new

NAMES = ["Ann", "Anna", "Zoë Strider-O'Hara", "Goblin 2"]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("ann", ["Ann"]),
        ("an", ["Ann", "Anna"]),
        ("zoe", [NAMES[2]]),
        ("hara", [NAMES[2]]),
        ("str", []),
        ("2", []),
        ("", []),
    ],
)
def test_a_whole_name_wins_and_keywords_and_numbers_are_no_abbreviations(typed, found):
    assert fitting(typed, NAMES) == found


def test_two_fits_are_refused():
    with pytest.raises(Unfinished, match="fits Ann and Anna"):
        pick("an", NAMES)


@pytest.mark.parametrize(
    ("typed", "found"), [("torch", "torches"), ("silv", "silver arrows"), ("silver", None)]
)
def test_a_whole_word_may_be_a_new_thing(typed, found):
    assert pick_or_new(typed, ["torches", "silver arrows"]) == found
