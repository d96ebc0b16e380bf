"""`skill-score`: roll high against a score that falls as skill grows."""

from tablesession.dice.notation import die
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.rules.ask import Ask
from tablesession.rules.check import Check, Throw, reaching
from tablesession.rules.check_system import System
from tablesession.rules.situation import GRADES, situation_die


def _score(table: Table, sheet: Sheet, ability: str, ranks: int = 0) -> int:
    return table.settings.skill_score.base - sheet.modern(ability) - ranks


def build(ask: Ask) -> Check:
    score = _score(ask.table, ask.sheet, ask.ability, ask.skill.ranks)
    situation, steps = situation_die(ask.modifiers())
    least = {"amazing": score + 10, "good": score + 5, "ordinary": score}
    needs = f"needs {score}, good {least['good']}, amazing {least['amazing']}"
    return reaching(ask.title(steps), Throw(die(20).plus(*situation), needs, any_total=True), least, GRADES)


def _skill_glance(table: Table, sheet: Sheet, name: str) -> str:
    skill = sheet.skills[name]
    score = _score(table, sheet, skill.ability or "ability", skill.ranks)
    return f"{score}/{score + 5}/{score + 10}"


SKILL_SCORE = System(
    "skill-score",
    "d20 and a situation die, reaching the skill's score",
    build,
    "dex bonus 1",
    ability_glance=("d20", lambda table, sheet, ability: str(_score(table, sheet, ability))),
    skill_glance=_skill_glance,
    skills_first=True,
)
