"""`alternity`: roll low against ability + ranks, with grades at half and a quarter of it."""

from tablesession.dice.notation import Dice, Term, die
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.rules.ask import Ask
from tablesession.rules.check import Check, Throw, Values
from tablesession.rules.check_system import System
from tablesession.rules.situation import GRADES, situation_die


def _limits(score: int) -> dict[str, int]:
    return {"amazing": score // 4, "good": score // 2, "ordinary": score}


def build(ask: Ask) -> Check:
    ability, ranks = ask.ability, ask.skill.ranks
    score = ask.sheet.score(ability) + ranks
    situation, steps = situation_die(ask.modifiers(), rolls_low=True)
    limits = _limits(score)
    why = f" ({ability.capitalize()} {score - ranks}, {ranks:+} ranks)" if ranks else ""
    needs = f"needs ≤{score}{why}, good ≤{limits['good']}, amazing ≤{limits['amazing']}"

    def grade(values: Values) -> str:
        passed = (name for name, limit in limits.items() if sum(values) <= min(limit, score))
        return next(passed, "failure")

    if not ask.table.settings.alternity.natural_20_fails:
        throw = Throw(Dice((Term(1, 20), *situation)), needs, any_total=True)
        return Check(ask.title(steps), (throw,), grade, GRADES)
    # The d20 is thrown apart, so that its face can be seen. A called total hides it.
    throws = (Throw(die(20)), Throw(Dice(situation), needs)) if situation else (Throw(die(20), needs),)
    return Check(
        ask.title(steps),
        throws,
        lambda values: "critical failure" if values[0] == 20 else grade(values),
        GRADES | {"critical failure": "alert"},
        value=sum,
        remark=lambda values: f"total {sum(values)}" if situation else "",
        from_total=lambda total: (0, total) if situation else (total,),
    )


def _skill_glance(_: Table, sheet: Sheet, name: str) -> str:
    skill = sheet.skills[name]
    limits = _limits(sheet.score(skill.ability or "ability") + skill.ranks)
    return "/".join(map(str, reversed(limits.values())))


ALTERNITY = System(
    "alternity",
    "d20 and a situation die, at or under ability + ranks",
    build,
    "str penalty 2",
    bare_signs=False,
    skill_glance=_skill_glance,
    skills_first=True,
)
