import pytest

from tests.partyfile.texts import errors, party


def test_a_monster_may_be_named_by_its_heading():
    prep = party('[Monsters.Imp]\nHD = "1-1"').prep
    assert prep.monsters["Imp"].hd == "1d8-1"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[threat.x]\nin = "1r"\nevery = "1r"', "both in and every"),
        ('[[encounter]]\nname = "x"\nnotes = true', "needs text"),
        ('[threat.x]\nin = "teatime"', 'threat "x", in'),
        ("[[monster]]\nhp = 3", "monster 1: found no name"),
    ],
)
def test_a_mistake_is_named(text, cause):
    assert cause in errors(text)
