"""`d20` and `d20-steps`: a d20, the modern bonus and the situation die against a `dc`."""

from functools import partial

from tablesession.dice.notation import die, modifier
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.refusal import Unfinished
from tablesession.rules.ask import Ask
from tablesession.rules.check import PASS_OR_FAIL, Check, Throw, reaching
from tablesession.rules.check_system import System
from tablesession.rules.situation import situation_die

_MOST_STEPS_FROM_RANKS = 4


def build(ask: Ask, *, ranks_are_steps: bool) -> Check:
    added = [modifier(ask.sheet.modern(ask.ability), ask.ability.capitalize())]
    steps = ask.modifiers()
    if not ranks_are_steps:
        added.append(modifier(ask.skill.ranks, "ranks"))
    elif ask.skill.ranks:
        steps.append(modifier(min(ask.skill.ranks, _MOST_STEPS_FROM_RANKS), "ranks"))
    if (dc := ask.last("dc")) is None:
        raise Unfinished("Against what number? Add `dc N`, such as `dc 15`.")
    situation, told = situation_die(steps)
    throw = Throw(die(20).plus(*situation, *added), f"needs {dc.number}", any_total=True)
    return reaching(ask.title(told), throw, {"success": dc.number}, PASS_OR_FAIL)


def _skill_glance(_: Table, sheet: Sheet, name: str, *, ranks_are_steps: bool) -> str:
    skill = sheet.skills[name]
    bonus = sheet.modern(skill.ability or "ability")
    if not ranks_are_steps:
        return f"{bonus + skill.ranks:+}"
    situation, _steps = situation_die([modifier(min(skill.ranks, _MOST_STEPS_FROM_RANKS))])
    return f"{bonus:+}" + "".join(f"{'+' if t.times > 0 else '-'}{t.notation}" for t in situation)


D20, D20_STEPS = (
    System(
        name,
        summary,
        partial(build, ranks_are_steps=steps),
        "str dc 15",
        options={"dc": "a number"},
        ability_glance=("mod", lambda _, sheet, ability: f"{sheet.modern(ability):+}"),
        skill_glance=partial(_skill_glance, ranks_are_steps=steps),
    )
    for name, summary, steps in (
        ("d20", "d20 + bonus + ranks and a situation die, reaching a dc", False),
        ("d20-steps", "as d20, but each rank is a bonus step", True),
    )
)
