"""Time rolls: an ability gives a pool of d6, and the dice say how long. The task cannot fail."""

from tablesession.dice.notation import Dice, Term
from tablesession.model.log import Tone
from tablesession.rules.check import Check, Throw, Values, at_or_under
from tablesession.words.durations import Duration, Lengths

_RACE: dict[str, Tone] = {"in time": "good", "same moment": "mixed", "too late": "bad"}


def pool_size(score: int) -> int:
    return 1 + score // 6


def pool(score: int, *, highest: bool = False, summed: bool = False) -> Dice:
    size = pool_size(score)
    return Dice((Term(size, 6, 0 if summed or size == 1 else 1, highest),))


def race_unit(threat_at_least: int, lengths: Lengths) -> str:
    return "turns" if threat_at_least >= lengths.turn else "rounds"


def race(title: str, task: Dice, unit: str, rival: str, due: int | Duration, lengths: Lengths) -> Check:
    """A task against a threat that is `due` in so many seconds, or has yet to be rolled."""
    throws = [Throw(task)]
    if isinstance(due, Duration):
        throws.append(Throw(due.dice, label=rival, follow_up=True))

    def spare(values: Values) -> int:
        arrives = due if isinstance(due, int) else due.seconds(values[1], lengths)
        return arrives - values[0] * lengths.of(unit)

    def judge(values: Values) -> str:
        margin = spare(values)
        return "in time" if margin > 0 else "too late" if margin < 0 else "same moment"

    def remark(values: Values) -> str:
        margin = spare(values)
        return f"{lengths.spell(abs(margin))} {'to spare' if margin > 0 else 'short'}" if margin else ""

    return Check(title, tuple(throws), judge, _RACE, remark=remark)


def quick(title: str, task: Dice) -> Check:
    throw = Throw(task, "1-4 is this round")
    return at_or_under(title, throw, 4, {"this round": "good", "next round": "mixed"})
