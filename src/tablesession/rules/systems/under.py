"""`under`: a d20 at or under the score."""

from tablesession.rules.ask import Ask, net, sum_in_words
from tablesession.rules.check import Check, Throw, at_or_under
from tablesession.rules.check_system import System
from tablesession.rules.percentile import percent_of, percentile


def build(ask: Ask) -> Check:
    modifiers = ask.modifiers()
    percent = percent_of(ask.skill)
    if percent is not None:
        return percentile(ask, percent, modifiers)
    score = ask.sheet.score(ask.ability)
    target = score + net(modifiers)
    needs = f"needs ≤{target}"
    if modifiers or ask.skill_name:
        source = sum_in_words(f"{ask.ability.capitalize()} {score}", modifiers)
        needs += f" ({source})"
    return at_or_under(ask.title(), Throw(ask.d20(rolls_low=True), needs), target)


UNDER = System("under", "d20 at or under the score", build, "str -2", has_ranks=False)
