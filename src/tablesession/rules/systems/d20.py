"""`d20` and `d20-steps`: a d20, the modern bonus and the situation die against a `dc`."""

from functools import partial

from msgspec.structs import replace

from tablesession.dice.terms import Term, modifier
from tablesession.model.attack import Attack
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.refusal import Unfinished
from tablesession.rules.ask import Ask
from tablesession.rules.attack_skill import which_skill, with_skill
from tablesession.rules.check import PASS_OR_FAIL, Check, Throw, reaching
from tablesession.rules.check_system import System
from tablesession.rules.situation import situation_die

_MOST_STEPS_FROM_RANKS = 4


def _steps_from(ranks: int) -> Term:
    return modifier(min(ranks, _MOST_STEPS_FROM_RANKS), "ranks")


def _terms(ask: Ask, ability: str | None, *, ranks_are_steps: bool) -> tuple[list[Term], str]:
    """The situation die and the numbers that go with the d20, and the steps in words."""
    ranks = ask.skill.ranks
    added = []
    if ability:
        added.append(modifier(ask.sheet.modern(ability), ability.capitalize()))
    steps = ask.modifiers()
    if not ranks_are_steps:
        added.append(modifier(ranks, "ranks"))
    elif ranks:
        steps.append(_steps_from(ranks))
    situation, told = situation_die(steps)
    return [*situation, *added], told


def against_dc(ask: Ask, terms: list[Term], *notes: str) -> Check:
    dc = ask.last("dc")
    if dc is None:
        raise Unfinished("Against what number? Add `dc N`, such as `dc 15`.")
    throw = Throw(ask.d20(*terms), f"needs {dc.number}", any_total=True)
    return reaching(ask.title(*notes), throw, {"success": dc.number}, PASS_OR_FAIL)


def build(ask: Ask, *, ranks_are_steps: bool) -> Check:
    terms, told = _terms(ask, ask.ability, ranks_are_steps=ranks_are_steps)
    return against_dc(ask, terms, told)


def _attack_terms(ask: Ask, attack: Attack, *, ranks_are_steps: bool) -> list[Term]:
    ask = with_skill(ask, attack)
    is_settled = ask.skill_name or ask.abilities or attack.ability or attack.bonus is not None
    if ask.sheet.skills and not is_settled:
        raise which_skill(replace(ask, attack=attack))
    ability = ask.abilities[0] if ask.abilities else ask.skill.ability
    terms, _told = _terms(ask, ability, ranks_are_steps=ranks_are_steps)
    return terms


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
        options={"dc": "a number", "vs": "a creature"},
        modern_bonuses=True,
        attack_terms=partial(_attack_terms, ranks_are_steps=ranks_are_steps),
        ability_glance=("mod", modern_glance),
        skill_glance=partial(_skill_glance, ranks_are_steps=ranks_are_steps),
    )


D20 = _system("d20", "d20 + bonus + ranks and a situation die, reaching a dc", ranks_are_steps=False)
D20_STEPS = _system("d20-steps", "as d20, but each rank is a bonus step", ranks_are_steps=True)
