"""`d20` and `d20-steps`: a d20, the modern bonus and the situation die against a `dc`."""

from functools import partial

from tablesession.dice.terms import Term, die, modifier
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.refusal import Unfinished
from tablesession.rules.ask import Ask
from tablesession.rules.check import PASS_OR_FAIL, Check, Throw, reaching
from tablesession.rules.check_system import System
from tablesession.rules.situation import situation_die

_MOST_STEPS_FROM_RANKS = 4


def _steps_from(ranks: int) -> Term:
    return modifier(min(ranks, _MOST_STEPS_FROM_RANKS), "ranks")


def build(ask: Ask, *, ranks_are_steps: bool) -> Check:
    ability = ask.ability
    ranks = ask.skill.ranks
    added = [modifier(ask.sheet.modern(ability), ability.capitalize())]
    steps = ask.modifiers()
    if not ranks_are_steps:
        added.append(modifier(ranks, "ranks"))
    elif ranks:
        steps.append(_steps_from(ranks))
    dc = ask.last("dc")
    if dc is None:
        raise Unfinished("Against what number? Add `dc N`, such as `dc 15`.")
    situation, told = situation_die(steps)
    dice = die(20).plus(*situation, *added)
    throw = Throw(dice, f"needs {dc.number}", any_total=True)
    return reaching(ask.title(told), throw, {"success": dc.number}, PASS_OR_FAIL)


def modern_glance(_: Table, sheet: Sheet, ability: str) -> str:
    return f"{sheet.modern(ability):+}"


def _skill_glance(_: Table, sheet: Sheet, name: str, *, ranks_are_steps: bool) -> str:
    skill = sheet.skills[name]
    bonus = sheet.modern(skill.ability or "ability")
    if not ranks_are_steps:
        return f"{bonus + skill.ranks:+}"
    situation, _told = situation_die([_steps_from(skill.ranks)])
    text = f"{bonus:+}"
    for term in situation:
        text += term.sign + term.notation
    return text


def _system(name: str, summary: str, *, ranks_are_steps: bool) -> System:
    return System(
        name,
        summary,
        partial(build, ranks_are_steps=ranks_are_steps),
        "str dc 15",
        options={"dc": "a number"},
        ability_glance=("mod", modern_glance),
        skill_glance=partial(_skill_glance, ranks_are_steps=ranks_are_steps),
    )


D20 = _system("d20", "d20 + bonus + ranks and a situation die, reaching a dc", ranks_are_steps=False)
D20_STEPS = _system("d20-steps", "as d20, but each rank is a bonus step", ranks_are_steps=True)
