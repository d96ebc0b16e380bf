import pytest
from msgspec.structs import replace

from tablesession.model.creature import Creature, Effect, Tick
from tablesession.model.settings import Settings
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.names.creatures import find

HILD = Creature(4, Sheet("Hild", hp=9, max_hp=9))
ORCS = tuple(Creature(number, Sheet(f"Orc {number}", hp=5, max_hp=5), "foe") for number in (1, 2))
TABLE = Table(Settings(), creatures=(HILD, *ORCS))


def with_sheet(creature, **fields):
    return replace(creature, sheet=replace(creature.sheet, **fields))


def test_it_outlasts_a_wound_and_the_passing_of_time():
    wounded = with_sheet(HILD, hp=3)
    later = TABLE.with_creatures([wounded]).with_fields({"elapsed": 60})
    assert later.lineup is TABLE.lineup
    assert later.party == later.on_side("party") == later.among([4, 99]) == [wounded]


@pytest.mark.parametrize(
    "changed",
    [
        with_sheet(HILD, hp=0),
        with_sheet(HILD, name="Hilda"),
        replace(HILD, status="away"),
        replace(HILD, role="foe"),
        replace(HILD, effects=(Effect("burning", tick=Tick("1", "1 round")),)),
    ],
)
def test_it_is_drawn_up_again_when_a_standing_changes(changed):
    assert TABLE.with_creatures([changed, ORCS[0]]).lineup.creatures == (changed, *ORCS)


def test_it_is_drawn_up_again_when_someone_leaves():
    assert TABLE.with_fields({"creatures": ORCS}).among([4, 2]) == [ORCS[1]]


@pytest.mark.parametrize("typed", ["orc 2", "o2", "orcs", "o1-2", "foes"])
def test_a_name_gives_the_sheet_as_it_is_now(typed):
    assert find(TABLE, typed)[-1].sheet.hp == 5
    assert find(TABLE.with_creatures([with_sheet(ORCS[1], hp=2)]), typed)[-1].sheet.hp == 2
