"""Rolling checks for a command: the preview's reading and odds, the log's working, the verdict."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.commands.checking.roll_call import tell_of_several
from tablesession.commands.command import Call
from tablesession.dice.roller import Roll
from tablesession.dice.terms import Dice
from tablesession.model.creature import Creature, ids_of
from tablesession.model.log import Line
from tablesession.parsing.typed.line import Words
from tablesession.parsing.who.creatures import starts_with_several
from tablesession.refusal import Unfinished
from tablesession.rules.check import Check, Result, Throw, by_value, odds, resolve
from tablesession.words.rolls import depth_of_odds, labelled_working, percent

_MOST_OFFERS = 24
_MOST_CHANCES = 20
_MOST_REHEARSED = 20
_TONES_OF_FAILURE = ("bad", "alert")
TOO_MANY_DICE = "too many dice for exact odds"


def foresee(call: Call, checks: Sequence[Check], reading: str = "") -> None:
    """Fill in the preview. Several checks share their odds where those are the same."""
    first = checks[0]
    call.reading = reading or _reading(checks)
    if first.throws:
        call.reading += depth_of_odds(first.throws[0].dice)
    call.tones = first.outcomes
    if not call.wants_odds:
        return
    shared = odds(first)
    unlike = {(check.judge, check.throws): check for check in checks}
    del unlike[first.judge, first.throws]
    if any(odds(check) != shared for check in unlike.values()):
        call.odds_note = _best_for_each(checks)
        return
    call.odds = shared
    call.odds_note = "" if shared else TOO_MANY_DICE


def only_odds_are_wanted(call: Call, count: int) -> bool:
    """The preview of a horde does not roll what it would not show."""
    roller = call.play.roller
    has_typed_dice = roller.faces_left > 0 or roller.has_total
    return call.play.previewing and count > _MOST_REHEARSED and not has_typed_dice


def foresee_value(call: Call, dice: Dice, reading: str) -> None:
    """Fill in the preview with the spread of these dice, unless they are a plain number."""
    if dice.count:
        check = by_value("", Throw(dice))
        foresee(call, [check], reading)


def _reading(checks: Sequence[Check]) -> str:
    first = checks[0]
    title = first.title
    if len(checks) > 1:
        title += f" (and {len(checks) - 1} more)"
    certain = [throw for throw in first.throws if not throw.only_after]
    dice = "; ".join(map(_throw_in_words, certain))
    return f"{title} · {dice or 'no dice'}"


def _throw_in_words(throw: Throw) -> str:
    parts = [throw.label, str(throw.dice), throw.needs]
    return " ".join(part for part in parts if part)


def _best_for_each(checks: Sequence[Check]) -> str:
    """Each creature's chance of the check's first outcome."""
    if not checks[0].outcomes:
        return f"for each: {' '.join(map(_range_of, checks[:_MOST_CHANCES]))}"
    best = next(iter(checks[0].outcomes))
    chances = []
    for each in map(odds, checks[:_MOST_CHANCES]):
        if each and best in each:
            chances.append(percent(each[best]))
        else:
            chances.append("0%")
    return f"{best} for each: {' '.join(chances)}"


def _range_of(check: Check) -> str:
    least, most = check.throws[0].dice.bounds
    return str(least) if least == most else f"{least}..{most}"


def labelled(check: Check, label: str) -> Check:
    return replace(check, title=f"{check.title} ({label})") if label else check


def roll_checks(
    call: Call,
    checks: Sequence[Check],
    rollers: Sequence[Sequence[Creature]] = (),
    totals: Sequence[int] = (),
) -> list[Result]:
    """`rollers` are those whom each check is for, so that `failed` and `passed` can name them.

    `totals` were called out, one for each check.
    """
    foresee(call, checks)
    _refuse_one_total_for_several(call, checks)
    results = []
    for place, check in enumerate(checks):
        if totals:
            call.play.roller.call_out(totals[place])
        results.append(resolve(check, call.play.roller))
    if not checks[0].outcomes:
        _tell_totals(call, results)
        return results
    if len(results) > 1:
        tell_of_several(call.play, rollers, results)
        conclude_several(call, results)
    else:
        log_working(call, results[0])
        pronounce(call, results[0])
    if rollers:
        remember_verdicts(call, rollers, [has_passed(result) for result in results])
    return results


def _refuse_one_total_for_several(call: Call, checks: Sequence[Check]) -> None:
    roller = call.play.roller
    if not roller.has_total or roller.faces_left:
        return
    if len(checks) > 1:
        raise Unfinished(f"That is 1 total for {len(checks)} rollers. Give one for each.")
    certain = [throw for throw in checks[0].throws if not throw.only_after and not throw.follow_up]
    if len(certain) > 1 and not checks[0].from_total:
        raise Unfinished(f"That is 1 number for {len(certain)} rolls. Give each die, as in `= 6 2`.")


def _tell_totals(call: Call, results: Sequence[Result]) -> None:
    """For checks that nobody passes or fails. The banner has the highest first."""
    for result in results:
        call.play.log(f"{result.check.title}: {labelled_working(result.rolls[0])}")
    ranked = sorted(results, key=lambda result: result.values[0], reverse=True)
    totals = [f"{result.check.title.partition(': ')[0]} {result.value}" for result in ranked]
    _, _, subject = results[0].check.title.partition(": ")
    call.play.banner.append(Line(f"{', '.join(totals[:_MOST_CHANCES])}  ·  {subject}", "plain"))
    call.value = results[0].value if len(results) == 1 else None


def conclude_several(call: Call, results: Sequence[Result]) -> None:
    """They have one outcome only where all agree."""
    for result in results:
        _offer_what_follows(call, result)
    outcomes = {result.outcome for result in results}
    call.outcome = outcomes.pop() if len(outcomes) == 1 else None
    call.value = None


def _offer_what_follows(call: Call, result: Result) -> None:
    if len(call.play.offers) < _MOST_OFFERS:
        call.play.offer(*result.check.offers(result.outcome))


def has_passed(result: Result) -> bool:
    """A success with a cost has passed, and a bare total has not."""
    tones = result.check.outcomes
    return bool(tones) and tones[result.outcome] not in _TONES_OF_FAILURE


def remember_verdicts(call: Call, rollers: Sequence[Sequence[Creature]], passes: Sequence[bool]) -> None:
    """Only a roll of several is remembered. `check failed str` is one, even where only one had failed."""
    is_of_several = sum(map(len, rollers)) > 1 or starts_with_several(Words(call.text), call.table)
    if not is_of_several:
        return
    passed: list[int] = []
    failed: list[int] = []
    for who, passes_it in zip(rollers, passes, strict=True):
        if passes_it:
            passed += ids_of(who)
        else:
            failed += ids_of(who)
    call.play.change(passed=tuple(passed), failed=tuple(failed))


def log_working(call: Call, result: Result) -> None:
    throws = result.check.throws
    call.play.log(result.check.title)
    for throw, roll in zip(throws, result.rolls, strict=False):
        needs = throw.needs
        if not needs and not roll.faces:
            # A called total stands for all the throws, and the last of them says what is needed.
            needs = throws[-1].needs
        text = labelled_working(roll)
        if needs:
            text += f", {needs}"
        call.play.detail(text, throw.tone)


def pronounce(call: Call, result: Result, rider: str = "") -> None:
    """Give the verdict, and offer what follows from it."""
    play = call.play
    check = result.check
    tone = check.outcomes[result.outcome]
    verdict = result.outcome.upper()
    if remark := check.remark(result.values):
        verdict += f": {remark}"
    if rider:
        verdict += f" ({rider})"
    play.detail(verdict, tone)
    play.banner.append(Line(f"{verdict}  ·  {check.title}", tone))
    _offer_what_follows(call, result)
    call.outcome = result.outcome
    call.value = result.value


def roll_for_value(call: Call, dice: Dice, reading: str, *, any_total: bool = False) -> Roll:
    """Roll dice whose number is the command's result."""
    foresee_value(call, dice, reading)
    roll = call.play.roller.roll(dice, any_total=any_total)
    call.value = roll.total
    return roll
