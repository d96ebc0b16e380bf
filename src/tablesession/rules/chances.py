"""Skills that are a plain chance, such as 2 in 6 or 87%, whatever the system's own dice."""

from tablesession.dice.terms import die
from tablesession.model.sheet import Skill
from tablesession.refusal import Refusal
from tablesession.rules.ask import Ask, net, sum_in_words
from tablesession.rules.check import Check, Throw, at_or_under
from tablesession.rules.check_system import System
from tablesession.rules.percentile import percent_of


def build_check(system: System, ask: Ask) -> Check:
    skill = ask.skill
    if skill.in_six is not None:
        return _in_six(system, ask, skill.in_six)
    return system.build(ask)


def _in_six(system: System, ask: Ask, chance: int) -> Check:
    """A bonus moves the chance."""
    title = ask.title(*ask.without_d20("a d6"))
    modifiers = system.chance_modifiers(ask)
    counted = {"bonus", *(term.label for term in modifiers)}
    for option in ask.options:
        if option.word not in counted:
            raise Refusal(
                f"{ask.who.name}'s {ask.skill_name} is {chance} in 6, so `{option.word}` plays no part. "
                "Give a bonus or a penalty."
            )
    target = chance + net(modifiers)
    needs = f"needs ≤{target}"
    if modifiers:
        needs += f" ({sum_in_words(f'{chance} in 6', modifiers)})"
    return at_or_under(title, Throw(die(6), needs), target)


def chance_figure(system: System, skill: Skill) -> str | None:
    """For the panes, if the skill is a plain chance under this system."""
    if skill.in_six is not None:
        return f"{skill.in_six} in 6"
    percent = None if system.has_ranks else percent_of(skill)
    return None if percent is None else f"{percent}%"
