"""The same dice another way: with advantage, doubled, or at their best."""

from collections.abc import Callable

from msgspec.structs import replace

from tablesession.dice.terms import Dice, Term
from tablesession.refusal import Refusal

_Change = Callable[[Term], list[Term]]


def is_the_d20(term: Term) -> bool:
    """Whether the term is one d20 that is added, or the one that is kept of several."""
    return term.kind == "plain" and term.sides == 20 and term.counting == 1 and term.times > 0


def with_advantage(dice: Dice, *, advantage: bool = True, disadvantage: bool = False) -> Dice:
    """The better or the worse of two d20s in place of the first. Together they cancel."""
    for at, term in enumerate(dice.terms):
        if not is_the_d20(term) or term.keep:
            continue
        if advantage == disadvantage:
            return dice
        pair = replace(term, count=2, keep=1, highest=advantage)
        return Dice((*dice.terms[:at], pair, *dice.terms[at + 1 :]))
    raise Refusal(
        f"Advantage and disadvantage need a single d20, and {dice} has none. "
        "For other dice, 2d8kh is the better of two and 2d8kl the worse."
    )


def doubled(dice: Dice) -> Dice:
    """Twice the dice, and the same numbers."""
    return _changed(dice, _twice)


def maximum(dice: Dice) -> int:
    """The most that the dice give where none explodes."""
    return _changed(dice, _unexploded).most


def _twice(term: Term) -> list[Term]:
    if not term.sides:
        return [term]
    if term.keep:
        return [term, term]
    return [replace(term, count=term.count * 2)]


def _unexploded(term: Term) -> list[Term]:
    if term.kind == "exploding":
        return [replace(term, kind="plain")]
    return [term]


def _changed(dice: Dice, change: _Change) -> Dice:
    terms = []
    for term in dice.terms:
        if term.operands:
            operands = tuple(_changed(operand, change) for operand in term.operands)
            terms.append(replace(term, operands=operands))
        else:
            terms += change(term)
    return Dice(tuple(terms))
