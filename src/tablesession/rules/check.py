"""A check: some dice, and one function from their values to an outcome.

Rolling, typed faces and odds all go through that function, so they cannot disagree.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

from msgspec import Struct

from tablesession.dice.notation import Dice
from tablesession.dice.odds import ways
from tablesession.dice.roller import Roll, Roller
from tablesession.model.log import Tone
from tablesession.words.rolls import Odds

Values = tuple[int, ...]

PASS_OR_FAIL: Mapping[str, Tone] = {"success": "good", "failure": "bad"}


class Throw(Struct, frozen=True):
    dice: Dice
    needs: str = ""  # what it is read against, in words
    label: str = ""
    tone: Tone = "plain"
    any_total: bool = False  # a sum, so a called total may lie beyond the dice
    follow_up: bool = False  # may be left off typed faces
    only_after: Callable[[Values], bool] | None = None


def first(values: Values) -> int | None:
    return values[0] if values else None


class Check(Struct, frozen=True):
    title: str
    throws: tuple[Throw, ...]
    judge: Callable[[Values], str]
    outcomes: Mapping[str, Tone] = {}  # best first; none where the value is all there is to it
    value: Callable[[Values], int | None] = first
    remark: Callable[[Values], str] = lambda _: ""
    offers: Callable[[str], Sequence[str]] = lambda _: ()  # the commands that follow from an outcome
    from_total: Callable[[int], Values] | None = None  # where one called total stands for several throws


class Result(Struct, frozen=True):
    check: Check
    rolls: tuple[Roll, ...]
    values: Values

    @property
    def outcome(self) -> str:
        return self.check.judge(self.values)

    @property
    def value(self) -> int | None:
        return self.check.value(self.values)


def by_value(title: str, throw: Throw) -> Check:
    """A check whose only result is its number."""
    return Check(title, (throw,), lambda values: str(values[0]))


def reaching(title: str, throw: Throw, least: Mapping[str, int], outcomes: Mapping[str, Tone]) -> Check:
    """A check that earns the first outcome whose least total it reaches, else the last of them all."""

    def judge(values: Values) -> str:
        return next((name for name, total in least.items() if values[0] >= total), list(outcomes)[-1])

    return Check(title, (throw,), judge, outcomes)


def at_or_under(title: str, throw: Throw, target: int, outcomes: Mapping[str, Tone] = PASS_OR_FAIL) -> Check:
    passes, fails = outcomes
    return Check(title, (throw,), lambda values: passes if values[0] <= target else fails, outcomes)


def resolve(check: Check, roller: Roller) -> Result:
    if check.from_total and (called := roller.take_total(check.throws[0].dice)):
        return Result(check, (called,), check.from_total(called.total))
    rolls: list[Roll] = []
    for throw in check.throws:
        if throw.only_after and not throw.only_after(tuple(roll.total for roll in rolls)):
            break
        if throw.follow_up:
            roller.follow_up()
        rolls.append(roller.roll(throw.dice, throw.label, any_total=throw.any_total))
    return Result(check, tuple(rolls), tuple(roll.total for roll in rolls))


def odds(check: Check) -> Odds | None:
    """The exact chance of each outcome, or None where counting would take longer than a keystroke."""
    cases: dict[Values, int] = {(): 1}
    for throw in check.throws:
        totals = ways(throw.dice)
        if totals is None or len(cases) * len(totals) > 20_000:
            return None
        grown: dict[Values, int] = {}
        for values, count in cases.items():
            if throw.only_after and not throw.only_after(values):
                grown[values] = count * sum(totals.values())
            else:
                grown |= {(*values, total): count * more for total, more in totals.items()}
        cases = grown
    counts = Counter(dict.fromkeys(check.outcomes, 0))
    for values, count in cases.items():
        counts[check.judge(values)] += count
    every = counts.total()
    return {outcome: Fraction(count, every) for outcome, count in counts.items() if count}
