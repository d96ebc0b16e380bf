"""`modern`: a d20, the modern bonus, ranks and plain bonuses against a `dc`."""

from tablesession.dice.terms import modifier
from tablesession.rules.ask import Ask
from tablesession.rules.check import Check
from tablesession.rules.check_system import System
from tablesession.rules.systems.d20 import D20, against_dc


def build(ask: Ask) -> Check:
    ability = ask.ability
    bonus = modifier(ask.sheet.modern(ability), ability.capitalize())
    ranks = modifier(ask.skill.ranks, "ranks")
    return against_dc(ask, [bonus, ranks, *ask.modifiers()])


MODERN = System(
    "modern",
    "d20 + bonus + ranks + plain bonuses, reaching a dc",
    build,
    "str dc 15",
    options={"dc": "a number"},
    modern_bonuses=True,
    ability_glance=D20.ability_glance,
    skill_glance=D20.skill_glance,
)
