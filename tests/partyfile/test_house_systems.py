import pytest

from tests.partyfile.texts import errors, party

HOUSE = '[systems.x]\nroll = "2d6"\n'


def test_outcomes_are_put_best_first():
    outcomes = 'outcomes = [{ name = "miss" }, { name = "graze", from = -1 }, { name = "hit", from = 7 }]'
    system = party(HOUSE + outcomes).settings.systems["x"]
    assert [grade.name for grade in system.outcomes] == ["hit", "graze", "miss"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[systems.x]\nroll = "2d6 + luck"', "It may also use"),
        ('[systems.x]\noutcomes = [{ name = "miss" }]', "found no roll"),
        ('[systems.d20]\nroll = "2d6"\noutcomes = [{ name = "miss" }]', "built in"),
        (HOUSE + 'outcomes = [{ name = "hit", from = 7 }]', "just one has no from"),
        (HOUSE + 'outcomes = [{ name = "hit" }, { name = "miss" }]', "just one has no from"),
        (HOUSE + 'outcomes = [{ name = "hit", from = 7 }, { name = "hit" }]', "its own name"),
        (HOUSE + 'outcomes = [{ name = "miss" }, { name = "hit", from = "x" }]', "outcome 2, from"),
    ],
)
def test_a_mistake_is_named(text, cause):
    assert cause in errors(text)
