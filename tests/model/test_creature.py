import pytest

from tablesession.model.creature import Creature
from tablesession.model.sheet import Sheet


@pytest.mark.parametrize(
    ("name", "role", "kind", "number"),
    [
        ("Giant Rat 12", "foe", "Giant Rat", 12),
        ("Ogre", "foe", "Ogre", 1),
        ("Anna", "character", "Anna", None),
        ("47", "foe", "47", 1),
        ("Unit 999999", "foe", "Unit", 999999),
        ("Unit 1000000", "foe", "Unit 1000000", 1),
        ("Unit ²", "foe", "Unit ²", 1),
    ],
)
def test_a_name_is_a_kind_and_a_number(name, role, kind, number):
    assert Creature(1, Sheet(name), role).kind_and_number == (kind, number)


@pytest.mark.parametrize(
    ("role", "hp", "status", "down", "can_go"),
    [
        ("foe", 1, "here", False, True),
        ("foe", 0, "here", True, False),
        ("foe", None, "here", False, True),
        ("ally", 0, "here", True, True),
        ("character", 5, "away", False, False),
        ("character", 5, "dead", True, False),
    ],
)
def test_who_is_down_and_who_can_go(role, hp, status, down, can_go):
    creature = Creature(1, Sheet("Anna", hp=hp, max_hp=hp), role, status)
    assert (creature.down, creature.can_go) == (down, can_go)
