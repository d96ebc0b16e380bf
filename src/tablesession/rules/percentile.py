"""A skill with a `percent`: d100 at or under it."""

from msgspec.structs import replace

from tablesession.dice.terms import Term, die
from tablesession.model.sheet import Skill
from tablesession.rules.ask import Ask, net, sum_in_words
from tablesession.rules.check import Check, Throw, at_or_under

PERCENT_A_POINT = 5  # of bonus or penalty
_LEAST_BARE_PERCENT = 10


def percent_of(skill: Skill) -> int | None:
    """For a system that has no ranks, where a bare number from 10 up can only be a percentage."""
    if skill.percent is not None:
        return skill.percent
    is_bare = skill.ability is None
    return skill.ranks if is_bare and skill.ranks >= _LEAST_BARE_PERCENT else None


def percentile(ask: Ask, percent: int, modifiers: list[Term]) -> Check:
    points = [replace(term, count=term.count * PERCENT_A_POINT) for term in modifiers]
    target = percent + net(points)
    needs = f"needs ≤{target}"
    if points:
        source = sum_in_words(f"{percent}%", points)
        needs += f" ({source})"
    return at_or_under(ask.title(*ask.without_d20("a d100")), Throw(die(100), needs), target)
