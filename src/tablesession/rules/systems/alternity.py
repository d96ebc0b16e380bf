"""`alternity`: roll low against ability + ranks, with grades at half and a quarter of it."""

from functools import partial

from tablesession.dice.terms import Dice, Term, die
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.rules.ask import Ask
from tablesession.rules.attack_skill import graded_attack
from tablesession.rules.check import Check, Throw, Values
from tablesession.rules.check_system import System
from tablesession.rules.situation import GRADES, situation_die


def _limits(score: int) -> dict[str, int]:
    return {"amazing": score // 4, "good": score // 2, "ordinary": score}


def _grade(limits: dict[str, int], values: Values) -> str:
    total = sum(values)
    # A quarter of a negative score lies above the score, so failure is judged first.
    if total > limits["ordinary"]:
        return "failure"
    if total <= limits["amazing"]:
        return "amazing"
    if total <= limits["good"]:
        return "good"
    return "ordinary"


def _needs(ask: Ask, limits: dict[str, int]) -> str:
    text = f"needs ≤{limits['ordinary']}"
    if ranks := ask.skill.ranks:
        score = ask.sheet.score(ask.ability)
        text += f" ({ask.ability.capitalize()} {score}, {ranks:+} ranks)"
    return f"{text}, good ≤{limits['good']}, amazing ≤{limits['amazing']}"


def build(ask: Ask) -> Check:
    limits = _limits(ask.sheet.score(ask.ability) + ask.skill.ranks)
    situation, steps = situation_die(ask.modifiers(), rolls_low=True)
    title = ask.title(steps)
    needs = _needs(ask, limits)
    if ask.table.settings.alternity.natural_20_fails:
        d20 = ask.with_edge(die(20), rolls_low=True)
        others = (*situation, *ask.effect_dice(rolls_low=True))
        return _failing_on_20(title, _d20_apart(d20, others, needs), limits)
    throw = Throw(ask.d20(*situation, rolls_low=True), needs, any_total=True)
    return Check(title, (throw,), partial(_grade, limits), GRADES)


def _d20_apart(d20: Dice, others: tuple[Term, ...], needs: str) -> tuple[Throw, ...]:
    if not others:
        return (Throw(d20, needs),)
    return Throw(d20), Throw(Dice(others), needs)


def _failing_on_20(title: str, throws: tuple[Throw, ...], limits: dict[str, int]) -> Check:
    """The d20 is thrown apart, so that its face can be seen. A called total hides it."""
    is_a_sum = len(throws) > 1

    def judge(values: Values) -> str:
        if values[0] == 20:
            return "critical failure"
        return _grade(limits, values)

    def remark(values: Values) -> str:
        return f"total {sum(values)}" if is_a_sum else ""

    def from_total(total: int) -> Values:
        return (0, total) if is_a_sum else (total,)

    return Check(
        title,
        throws,
        judge,
        GRADES | {"critical failure": "alert"},
        value=sum,
        remark=remark,
        from_total=from_total,
    )


def _skill_glance(_: Table, sheet: Sheet, name: str) -> str:
    skill = sheet.skills[name]
    score = sheet.score(skill.ability or "ability")
    limits = _limits(score + skill.ranks)
    return f"{limits['ordinary']}/{limits['good']}/{limits['amazing']}"


ALTERNITY = System(
    "alternity",
    "d20 and a situation die, at or under ability + ranks",
    build,
    "str penalty 2",
    options={"vs": "a creature"},
    own_attack=partial(graded_attack, build),
    bare_signs=False,
    skill_glance=_skill_glance,
    skills_first=True,
)
