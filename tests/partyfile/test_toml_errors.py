import pytest

from tests.partyfile.texts import HILD, errors


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("```", "Delete the ``` lines"),
        ("class = “Fighter", "curly"),
        ("xp = 2,100", "without its comma"),
        ("brave = No  # yet", "true or false"),
        ("true name: Hildegard", "= for the colon"),
        ("class = Fighter", 'go in "quotes"'),
        ("damage = 1d6", 'go in "quotes"'),
        ("pick locks = 2", "A key with a space"),
        ("ac = 5", "given twice"),
        ('class = "Fighter', "Check its quotes"),
    ],
)
def test_a_slip_is_shown_with_its_line_and_advice(line, advice):
    told, shown = errors(f"{HILD}{line}\n").splitlines()
    assert told.startswith("party.toml, line 8: not valid TOML")
    assert advice in told
    assert shown.split() == line.split()


def test_slips_come_together():
    told = errors(HILD + "class = Fighter\nxp = 2,100\nbrave = no\n")
    for place in ("line 8", "line 9", "line 10"):
        assert place in told


def test_at_most_twelve_are_told():
    assert errors("class = Fighter\n" * 20).count("not valid TOML") == 12


def test_nothing_is_read_past_a_broken_heading():
    assert errors("[Lady Ygraine]\nclass = Fighter\n").count("not valid TOML") == 1
