"""`modern`: a d20, the modern bonus, ranks and plain bonuses against a `dc`."""

from tablesession.dice.terms import modifier
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.rules.ask import Ask, whole_bonus
from tablesession.rules.check import Check
from tablesession.rules.check_system import System
from tablesession.rules.systems.d20 import D20, against_dc


def build(ask: Ask) -> Check:
    name = ask.skill_name
    if name and (whole := whole_bonus(ask.table, ask.sheet, name)) is not None:
        return against_dc(ask, [modifier(whole, name), *ask.modifiers()])
    ability = ask.ability
    bonus = modifier(ask.sheet.modern(ability), ability.capitalize())
    ranks = modifier(ask.skill.ranks, "ranks")
    return against_dc(ask, [bonus, ranks, *ask.modifiers()])


def _skill_glance(table: Table, sheet: Sheet, name: str) -> str:
    if (whole := whole_bonus(table, sheet, name)) is not None:
        return f"{whole:+}"
    return D20.skill_glance(table, sheet, name)


MODERN = System(
    "modern",
    "d20 + bonus + ranks + plain bonuses, reaching a dc",
    build,
    "str dc 15",
    options={"dc": "a number"},
    modern_bonuses=True,
    ability_glance=D20.ability_glance,
    skill_glance=_skill_glance,
)
