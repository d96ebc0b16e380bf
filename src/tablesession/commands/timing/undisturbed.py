"""Telling the odds against the whole track: the chance of being left alone, and by what it may fail."""

from collections.abc import Sequence
from fractions import Fraction
from sys import float_info

from tablesession.commands.command import Call
from tablesession.dice.odds import Ways
from tablesession.moves import clock, disturbance
from tablesession.moves.disturbance import Prospect
from tablesession.moves.source import NEVER, Pace
from tablesession.rules.time_rolls import lengths_of
from tablesession.words.durations import Duration
from tablesession.words.rolls import percent


def foresee_span(call: Call, lengths: Ways | None) -> None:
    """For time that starts now, with so many ways to take each number of seconds."""
    if lengths:
        foresee_prospects(call, [_from_now(call, lengths)])


def foresee_prospects(call: Call, prospects: Sequence[Prospect]) -> None:
    if not call.wants_odds:
        return
    call.undisturbed = _exactly(prospects, disturbance.all_ways(prospects))
    chance = call.undisturbed
    if chance is None:
        # However long the wait, the chance is not nothing.
        chance = Fraction(max(disturbance.rough_chance(prospects), float_info.min))
    if chance < 1:
        causes = disturbance.causes(prospects)
        call.undisturbed_note = _note(chance, _likeliest(causes))


def foresee_race(call: Call, lengths: Ways, rival: str, due: int | Duration) -> None:
    """For a task against a timer that is `due` in so many seconds, or a threat that has yet to be rolled."""
    if not call.wants_odds:
        return
    whole = _from_now(call, lengths)
    every = sum(lengths.values())
    in_time = (call.odds or {}).get("in time", NEVER)
    if isinstance(due, Duration):
        arrivals = lengths_of(due, call.table.lengths)
        if arrivals is None:
            return
        won = Prospect(_ways_to_beat(lengths, arrivals), whole.coming)
        call.undisturbed = _exactly([won], every * sum(arrivals.values()))
        causes = disturbance.causes([whole])
        rival_disturbs = True
    else:
        call.undisturbed = _exactly([whole], every)
        causes = disturbance.causes([whole], leaving_out=rival)
        rival_disturbs = any(event.name == rival and event.disturbs for event in whole.coming)
    own = in_time if rival_disturbs else 1
    if call.undisturbed is None or call.undisturbed >= own:
        return
    cause = _likeliest(causes)
    if 1 - own > causes[cause]:
        cause = f"{rival}, then {cause}"
    call.undisturbed_note = _note(call.undisturbed, cause)


def _from_now(call: Call, lengths: Ways) -> Prospect:
    return Prospect(lengths, clock.expected(call.table, Pace()))


def _ways_to_beat(lengths: Ways, arrivals: Ways) -> Ways:
    """For each length, the ways in which both are rolled and the threat comes later."""
    won = {}
    for seconds, count in lengths.items():
        later = sum(ways for arrival, ways in arrivals.items() if arrival > seconds)
        if later:
            won[seconds] = count * later
    return won


def _exactly(prospects: Sequence[Prospect], every: int) -> Fraction | None:
    total = NEVER
    for prospect in prospects:
        ways = disturbance.exact_ways(prospect)
        if ways is None:
            return None
        total += ways
    return total / every


def _likeliest(causes: dict[str, float]) -> str:
    return max(causes, key=lambda name: causes[name])


def _note(chance: Fraction, cause: str) -> str:
    return f"undisturbed {percent(chance)} (likeliest: {cause})"
