"""`skill-score`: roll high against a score that falls as skill grows."""

from functools import partial

from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.rules.ask import Ask
from tablesession.rules.attack_skill import graded_attack
from tablesession.rules.check import Check, Throw, reaching
from tablesession.rules.check_system import System
from tablesession.rules.situation import GRADES, situation_die


def _score(table: Table, sheet: Sheet, ability: str, ranks: int = 0) -> int:
    base = table.settings.skill_score.base
    return base - sheet.modern(ability) - ranks


def _least_totals(score: int) -> dict[str, int]:
    return {"amazing": score + 10, "good": score + 5, "ordinary": score}


def build(ask: Ask) -> Check:
    score = _score(ask.table, ask.sheet, ask.ability, ask.skill.ranks)
    situation, steps = situation_die(ask.modifiers())
    least = _least_totals(score)
    needs = f"needs {score}, good {least['good']}, amazing {least['amazing']}"
    throw = Throw(ask.d20(*situation), needs, any_total=True)
    return reaching(ask.title(steps), throw, least, GRADES)


def _ability_glance(table: Table, sheet: Sheet, ability: str) -> str:
    return str(_score(table, sheet, ability))


def _skill_glance(table: Table, sheet: Sheet, name: str) -> str:
    skill = sheet.skills[name]
    score = _score(table, sheet, skill.ability or "ability", skill.ranks)
    least = _least_totals(score)
    return f"{score}/{least['good']}/{least['amazing']}"


SKILL_SCORE = System(
    "skill-score",
    "d20 and a situation die, reaching the skill's score",
    build,
    "dex bonus 1",
    modern_bonuses=True,
    options={"vs": "a creature"},
    own_attack=partial(graded_attack, build),
    ability_glance=("d20", _ability_glance),
    skill_glance=_skill_glance,
    skills_first=True,
)
