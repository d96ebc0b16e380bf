"""Time rolls: an ability gives a pool of d6, and the dice say how long. The task cannot fail."""

from collections import Counter
from collections.abc import Iterable

from tablesession.dice.odds import Ways, ways
from tablesession.dice.terms import Dice, Term
from tablesession.model.log import Tone
from tablesession.refusal import Refusal
from tablesession.rules.check import Check, Throw, Values, at_or_under
from tablesession.words.durations import Duration, Lengths

_RACE: dict[str, Tone] = {"in time": "good", "same moment": "mixed", "too late": "bad"}
_MOST_SHARED_DICE = 1000


def pool_size(score: int) -> int:
    return 1 + score // 6


def pool(score: int, *, highest: bool = False, summed: bool = False) -> Dice:
    size = pool_size(score)
    all_count = summed or size == 1
    keep = 0 if all_count else 1
    return Dice((Term(size, 6, keep, highest),))


def shared_pool(pools: Iterable[Dice]) -> Dice:
    """Where several work together, the lowest die of all counts."""
    size = sum(each.count for each in pools)
    if size > _MOST_SHARED_DICE:
        raise Refusal(f"One task takes at most {_MOST_SHARED_DICE:,} dice. Name fewer workers.")
    keep = 1 if size > 1 else 0
    return Dice((Term(size, 6, keep, highest=False),))


def lengths_of(duration: Duration, lengths: Lengths) -> Ways | None:
    """The ways to roll each number of seconds, if they can be counted."""
    totals = ways(duration.dice)
    if totals is None:
        return None
    found: Counter[int] = Counter()
    for total, count in totals.items():
        found[duration.seconds(total, lengths)] += count
    return found


def race_unit(threat_at_least: int, lengths: Lengths) -> str:
    if threat_at_least >= lengths.turn:
        return "turns"
    return "rounds"


def race(title: str, task: Dice, unit: str, rival: str, due: int | Duration, lengths: Lengths) -> Check:
    """A task against a threat that is `due` in so many seconds, or has yet to be rolled."""
    throws = [Throw(task)]
    if isinstance(due, Duration):
        throws.append(Throw(due.dice, label=rival, follow_up=True))

    def spare(values: Values) -> int:
        takes = values[0] * lengths.of(unit)
        if isinstance(due, Duration):
            return due.seconds(values[1], lengths) - takes
        return due - takes

    def judge(values: Values) -> str:
        margin = spare(values)
        if margin > 0:
            return "in time"
        if margin < 0:
            return "too late"
        return "same moment"

    def remark(values: Values) -> str:
        margin = spare(values)
        if margin > 0:
            return f"{lengths.spell(margin)} to spare"
        if margin < 0:
            return f"{lengths.spell(-margin)} short"
        return ""

    return Check(title, tuple(throws), judge, _RACE, remark=remark)


def quick(title: str, task: Dice) -> Check:
    throw = Throw(task, "1-4 is this round")
    return at_or_under(title, throw, 4, {"this round": "good", "next round": "mixed"})
