"""The situation die, which bonus and penalty steps pick to go with a d20."""

from tablesession.dice.terms import Term
from tablesession.model.log import Tone
from tablesession.rules.ask import in_words, net
from tablesession.words.english import counted

GRADES: dict[str, Tone] = {"amazing": "good", "good": "good", "ordinary": "good", "failure": "bad"}

_DICE = ((1, 4), (1, 6), (1, 8), (1, 12), (1, 20), (2, 20), (3, 20))  # for one step, two steps, and so on
_MOST_FOR = 5
_MOST_AGAINST = 7


def situation_die(steps: list[Term], *, rolls_low: bool = False) -> tuple[tuple[Term, ...], str]:
    """The die for the steps once they are added up, if there is one, and the steps in words."""
    if not steps:
        return (), ""
    total = min(net(steps), _MOST_FOR)
    total = max(total, -_MOST_AGAINST)
    sources = _sources(steps)
    if not total:
        return (), f"the steps cancel{sources}"
    helps = total > 0
    sign = 1 if helps else -1
    if rolls_low:
        sign = -sign
    count, sides = _DICE[abs(total) - 1]
    kind = "bonus step" if helps else "penalty step"
    told = counted(abs(total), kind) + sources
    return (Term(count, sides, times=sign),), told


def _sources(steps: list[Term]) -> str:
    """The steps that the GM did not type."""
    untyped = [step for step in steps if step.label not in ("bonus", "penalty")]
    if not untyped:
        return ""
    named = ", ".join(map(in_words, untyped))
    return f" (with {named})"
