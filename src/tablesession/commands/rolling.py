"""Rolling checks for a command: the preview's reading and odds, the log's working, the verdict."""

from collections.abc import Sequence

from tablesession.commands.command import Call
from tablesession.dice.notation import Dice
from tablesession.dice.roller import Roll
from tablesession.model.log import Line
from tablesession.rules.check import Check, Result, Throw, by_value, odds, resolve
from tablesession.words.rolls import labelled_working, percent

_MOST_OFFERS = 24
_TOO_MANY = "too many dice for exact odds"


def foresee(call: Call, checks: Sequence[Check], reading: str = "") -> None:
    """Fill in the preview. Several checks share their odds where those are the same."""
    check = checks[0]
    throws = (throw for throw in check.throws if not throw.only_after)
    dice = "; ".join(" ".join(filter(None, [t.label, str(t.dice), t.needs])) for t in throws)
    more = f" (and {len(checks) - 1} more)" if checks[1:] else ""
    call.reading = reading or f"{check.title}{more} · {dice or 'no dice'}"
    call.tones = check.outcomes
    every = [odds(each) for each in checks]
    if all(each == every[0] for each in every):
        call.odds, call.odds_note = every[0], "" if every[0] else _TOO_MANY
    else:
        best = next(iter(check.outcomes))
        chances = (percent(each[best]) if each and best in each else "0%" for each in every[:20])
        call.odds_note = f"{best} for each: {' '.join(chances)}"


def roll_checks(call: Call, checks: Sequence[Check]) -> list[Result]:
    foresee(call, checks)
    results = [resolve(check, call.play.roller) for check in checks]
    for result in results:
        call.play.log(result.check.title)
        for throw, roll in zip(result.check.throws, result.rolls, strict=False):
            # A called total stands for all the throws, and the last of them says what is needed.
            needs = throw.needs or ("" if roll.faces else result.check.throws[-1].needs)
            call.play.detail(", ".join(filter(None, [labelled_working(roll), needs])), throw.tone)
        pronounce(call, result)
    if len(results) > 1:
        outcomes = [result.outcome for result in results]
        call.outcome, call.value = outcomes[0] if len(set(outcomes)) == 1 else None, None
        tones = checks[0].outcomes
        tally = (f"{outcomes.count(name)} × {name.upper()}" for name in dict.fromkeys(outcomes))
        call.play.banner[-len(results) :] = [
            Line(", ".join(tally), tones[call.outcome] if call.outcome else "mixed")
        ]
    return results


def pronounce(call: Call, result: Result) -> None:
    check, outcome = result.check, result.outcome
    verdict = ": ".join(filter(None, [outcome.upper(), check.remark(result.values)]))
    call.play.detail(verdict, check.outcomes[outcome])
    call.play.banner.append(Line(f"{verdict}  ·  {check.title}", check.outcomes[outcome]))
    if len(call.play.offers) < _MOST_OFFERS:
        call.play.offer(*check.offers(outcome))
    call.outcome, call.value = outcome, result.value


def roll_for_value(call: Call, dice: Dice, reading: str, *, any_total: bool = False) -> Roll:
    """Roll dice whose number is the command's result."""
    if dice.count:
        foresee(call, [by_value("", Throw(dice))], reading)
    roll = call.play.roller.roll(dice, any_total=any_total)
    call.value = roll.total
    return roll
