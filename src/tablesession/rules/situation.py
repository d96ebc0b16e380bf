"""The situation die, which bonus and penalty steps pick to go with a d20."""

from tablesession.dice.notation import Term
from tablesession.model.log import Tone
from tablesession.rules.ask import net
from tablesession.words.english import counted

GRADES: dict[str, Tone] = {"amazing": "good", "good": "good", "ordinary": "good", "failure": "bad"}

_DICE = ((1, 4), (1, 6), (1, 8), (1, 12), (1, 20), (2, 20), (3, 20))
_MOST_FOR, _MOST_AGAINST = 5, 7


def situation_die(steps: list[Term], *, rolls_low: bool = False) -> tuple[tuple[Term, ...], str]:
    """The die for the steps once they are added up, if there is one, and the steps in words."""
    total = max(-_MOST_AGAINST, min(_MOST_FOR, net(steps)))
    sources = ", ".join(
        f"{t.count * t.times:+} {t.label}" for t in steps if t.label not in ("bonus", "penalty")
    )
    why = f" (with {sources})" if sources else ""
    if not total:
        return (), f"the steps cancel{why}" if steps else ""
    term = Term(*_DICE[abs(total) - 1], times=-1 if (total > 0) == rolls_low else 1)
    return (term,), counted(abs(total), "bonus step" if total > 0 else "penalty step") + why
