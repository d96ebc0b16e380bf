"""`modern`: a d20, the modern bonus, ranks and plain bonuses against a `dc` or for the total alone."""

from tablesession.dice.terms import Dice, Term, modifier
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.rules.ask import Ask
from tablesession.rules.check import PASS_OR_FAIL, Check, Throw, by_value, reaching
from tablesession.rules.check_system import System
from tablesession.rules.proficiency import proficiency
from tablesession.rules.systems.d20 import D20, against_dc
from tablesession.rules.usual_skills import whole_bonus

_PASSIVE_ROLL = 10
_PASSIVE_EDGE = 5


def build(ask: Ask) -> Check:
    terms = _terms(ask)
    if ask.last("passive"):
        return _passive(ask, terms)
    if ask.last("dc"):
        return against_dc(ask, terms)
    return by_value(ask.title("no dc"), Throw(ask.d20(*terms), any_total=True))


def _terms(ask: Ask) -> list[Term]:
    name = ask.skill_name
    if name and (whole := whole_bonus(ask.table, ask.sheet, name)) is not None:
        return [modifier(whole, name), *ask.modifiers()]
    ability = ask.ability
    bonus = modifier(ask.sheet.modern(ability), ability.capitalize())
    training = modifier(ask.skill.ranks, "ranks")
    if name and ask.is_untrained:
        training = proficiency(ask.table, ask.sheet, name)
    return [bonus, training, *ask.modifiers()]


def _passive(ask: Ask, terms: list[Term]) -> Check:
    """No die is rolled, so those of effects play no part."""
    if "adv" in ask.edges:
        terms.append(modifier(_PASSIVE_EDGE, "adv"))
    if "dis" in ask.edges:
        terms.append(modifier(-_PASSIVE_EDGE, "dis"))
    score = Dice((modifier(_PASSIVE_ROLL),)).plus(*terms)
    title = ask.title("passive")
    if dc := ask.last("dc"):
        return reaching(title, Throw(score, f"needs {dc.number}"), {"success": dc.number}, PASS_OR_FAIL)
    return by_value(title, Throw(score))


def _skill_glance(table: Table, sheet: Sheet, name: str) -> str:
    if (whole := whole_bonus(table, sheet, name)) is not None:
        return f"{whole:+}"
    return D20.skill_glance(table, sheet, name)


MODERN = System(
    "modern",
    "d20 + bonus + ranks + plain bonuses, reaching a dc",
    build,
    "str dc 15",
    options={"dc": "a number", "passive": "nothing"},
    has_contests=True,
    modern_bonuses=True,
    ability_glance=D20.ability_glance,
    skill_glance=_skill_glance,
)
