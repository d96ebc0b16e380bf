"""The skills that a packaged game lets anyone try. It gives each as `dex`, `1 in 6` or `2 in 6 + str`."""

from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITIES
from tablesession.words.whole_numbers import whole_number


def _key(name: str) -> str:
    return fold(name).replace("_", " ")


def _as_given(table: Table, skill_name: str) -> str:
    return table.settings.customs.skills.get(_key(skill_name), "")


def usual_ability(table: Table, skill_name: str) -> str | None:
    given = _as_given(table, skill_name)
    return given if given in ABILITIES else None


def usual_chance(table: Table, sheet: Sheet, skill_name: str) -> int | None:
    """In 6. An ability's bonus never takes it below 1."""
    chance, is_in_six, added = _as_given(table, skill_name).partition(" in 6")
    if not is_in_six:
        return None
    ability = added.removeprefix(" + ")
    bonus = sheet.classic(ability) if sheet.has_bonus(ability) else 0
    return max(int(chance) + bonus, 1)


def whole_bonus(table: Table, sheet: Sheet, skill_name: str) -> int | None:
    """A bare number for one of the game's skills has the ability in it already, as a printed sheet's has."""
    skill = sheet.skills.get(skill_name)
    if (skill and skill.ability) or usual_ability(table, skill_name) is None:
        return None
    if skill:
        return skill.ranks
    for name, note in sheet.extra.items():
        if _key(name) == fold(skill_name):
            return whole_number(note)
    return None
