"""The chance that nothing on the track disturbs a span of time, up to and in its last second."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from math import log10, prod

from msgspec import Struct

from tablesession.dice.odds import Ways
from tablesession.moves.source import CERTAIN, NEVER, Expected

_MOST_DIGITS = 20_100  # enough for the longest wait that the clock takes, checked on a d100


class Prospect(Struct, frozen=True):
    """The ways in which a span takes each number of seconds, and what can be seen coming in it."""

    lengths: Ways
    coming: Sequence[Expected]


def exact_ways(prospect: Prospect) -> Fraction | None:
    """How many of its ways pass undisturbed, on average. None where that fraction is too long to write."""
    risks = _open_risks(prospect)
    lengths = _short_of_a_certainty(prospect)
    if not lengths:
        return NEVER
    longest = max(lengths)
    digits = sum(risk.times_in(longest) * log10(risk.disturbs.denominator) for risk in risks)
    if digits > _MOST_DIGITS:
        return None
    # Each length goes on from the one before in whole numbers, since adding long fractions is slow.
    total = 0
    quiet = 1
    out_of = 1
    counted_to = 0
    for seconds in sorted(lengths):
        for risk in risks:
            more = risk.times_in(seconds) - risk.times_in(counted_to)
            finds, sides = risk.disturbs.as_integer_ratio()
            quiet *= (sides - finds) ** more
            outcomes = sides**more
            out_of *= outcomes
            total *= outcomes
        total += lengths[seconds] * quiet
        counted_to = seconds
    return Fraction(total, out_of)


def written(chance: Fraction) -> str:
    """As `str` writes it. A Decimal has no limit on its digits, where an int has one of 4,300."""
    top, bottom = map(Decimal, chance.as_integer_ratio())
    return f"{top}" if bottom == 1 else f"{top}/{bottom}"


def rough_chance(prospects: Sequence[Prospect]) -> float:
    """The chance of being left alone, for a span of any length."""
    every = all_ways(prospects)
    chance = 0.0
    for prospect in prospects:
        risks = _open_risks(prospect)
        for seconds, count in _short_of_a_certainty(prospect).items():
            chance += count / every * prod(_stays_quiet(risk, seconds) for risk in risks)
    return chance


def causes(prospects: Sequence[Prospect], leaving_out: str = "") -> dict[str, float]:
    """The chance that each likely cause comes within the span. Of certain ones, the first hides the rest."""
    every = all_ways(prospects)
    chances: dict[str, float] = {}
    for prospect in prospects:
        others = Prospect(prospect.lengths, [each for each in prospect.coming if each.name != leaving_out])
        for risk in [*_first_certainty(others), *_open_risks(others)]:
            within = [
                count / every * (1 - _stays_quiet(risk, span)) for span, count in others.lengths.items()
            ]
            chances[risk.name] = chances.get(risk.name, 0) + sum(within)
    return chances


def all_ways(prospects: Sequence[Prospect]) -> int:
    return sum(sum(prospect.lengths.values()) for prospect in prospects)


def _open_risks(prospect: Prospect) -> list[Expected]:
    return [event for event in prospect.coming if event.disturbs and event.disturbs != CERTAIN]


def _first_certainty(prospect: Prospect) -> list[Expected]:
    certain = [event for event in prospect.coming if event.disturbs == CERTAIN]
    return sorted(certain, key=lambda event: event.left)[:1]


def _short_of_a_certainty(prospect: Prospect) -> Ways:
    """The lengths that end before anything is certain to disturb them."""
    for first in _first_certainty(prospect):
        return {seconds: count for seconds, count in prospect.lengths.items() if seconds < first.left}
    return prospect.lengths


def _stays_quiet(event: Expected, seconds: int) -> float:
    return (1 - float(event.disturbs)) ** event.times_in(seconds)
