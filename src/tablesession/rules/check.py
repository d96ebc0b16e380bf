"""A check: some dice, and one function from their values to an outcome.

Rolling, typed faces and odds all go through that function, so they cannot disagree.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

from msgspec import Struct

from tablesession.dice.odds import Ways, ways
from tablesession.dice.roller import Roll, Roller
from tablesession.dice.terms import Dice
from tablesession.model.log import Tone
from tablesession.words.rolls import Odds

Values = tuple[int, ...]

PASS_OR_FAIL: Mapping[str, Tone] = {"success": "good", "failure": "bad"}

_MOST_CASES = 20_000  # that can be judged within a keystroke


class Throw(Struct, frozen=True):
    dice: Dice
    needs: str = ""  # what it is read against, in words
    label: str = ""
    tone: Tone = "plain"
    any_total: bool = False  # a sum, so a called total may lie beyond the dice
    follow_up: bool = False  # may be left off typed faces
    only_after: Callable[[Values], bool] | None = None

    def is_thrown_after(self, values: Values) -> bool:
        return self.only_after is None or self.only_after(values)


def first(values: Values) -> int | None:
    return values[0] if values else None


def no_value(_: Values) -> None:
    """For a check that no single number sums up."""


class Check(Struct, frozen=True):
    title: str
    throws: tuple[Throw, ...]
    judge: Callable[[Values], str]
    outcomes: Mapping[str, Tone] = {}  # best first; none where the value is all there is to it
    value: Callable[[Values], int | None] = first
    remark: Callable[[Values], str] = lambda _: ""
    offers: Callable[[str], Sequence[str]] = lambda _: ()  # the commands that follow from an outcome
    from_total: Callable[[int], Values] | None = None  # where one called total stands for several throws
    is_a_death_save: bool = False  # of a game that counts them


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
        for outcome, total in least.items():
            if values[0] >= total:
                return outcome
        return list(outcomes)[-1]

    return Check(title, (throw,), judge, outcomes)


def at_or_under(title: str, throw: Throw, target: int, outcomes: Mapping[str, Tone] = PASS_OR_FAIL) -> Check:
    passes, fails = outcomes

    def judge(values: Values) -> str:
        return passes if values[0] <= target else fails

    return Check(title, (throw,), judge, outcomes)


def resolve(check: Check, roller: Roller) -> Result:
    if check.from_total:
        called = roller.take_total(check.throws[0].dice)
        if called:
            return Result(check, (called,), check.from_total(called.total))
    rolls: list[Roll] = []
    values: Values = ()
    roller.about = check.title
    for throw in check.throws:
        if not throw.is_thrown_after(values):
            break
        if throw.follow_up:
            roller.follow_up()
        roll = roller.roll(throw.dice, throw.label, any_total=throw.any_total)
        rolls.append(roll)
        values += (roll.total,)
    roller.about = ""
    return Result(check, tuple(rolls), values)


def odds(check: Check) -> Odds | None:
    """The exact chance of each outcome, or None where counting would take longer than a keystroke."""
    cases: dict[Values, int] = {(): 1}
    for throw in check.throws:
        totals = ways(throw.dice)
        if totals is None:
            return None
        if len(cases) * len(totals) > _MOST_CASES:
            return None
        cases = _with_throw(cases, throw, totals)
    # The outcomes go in first, so that the odds keep their order.
    counts = Counter(dict.fromkeys(check.outcomes, 0))
    for values, count in cases.items():
        counts[check.judge(values)] += count
    every = counts.total()
    return {outcome: Fraction(count, every) for outcome, count in counts.items() if count}


def _with_throw(cases: Mapping[Values, int], throw: Throw, totals: Ways) -> dict[Values, int]:
    """The ways to reach each run of values, one throw later."""
    grown: dict[Values, int] = {}
    for values, count in cases.items():
        if not throw.is_thrown_after(values):
            grown[values] = count * sum(totals.values())
            continue
        for total, more in totals.items():
            grown[(*values, total)] = count * more
    return grown
