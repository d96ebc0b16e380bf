"""A skill with a `percent`: d100 at or under it."""

from msgspec.structs import replace

from tablesession.dice.notation import Term, die
from tablesession.rules.ask import Ask, net, sum_in_words
from tablesession.rules.check import Check, Throw, at_or_under


def percentile(ask: Ask, percent: int, modifiers: list[Term]) -> Check:
    """Each point of bonus or penalty is 5%."""
    points = [replace(term, count=term.count * 5) for term in modifiers]
    target = percent + net(points)
    why = f" ({sum_in_words(f'{percent}%', points)})" if points else ""
    return at_or_under(ask.title(), Throw(die(100), f"needs ≤{target}{why}"), target)
