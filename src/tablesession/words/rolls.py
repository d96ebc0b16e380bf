"""Rolls and odds in words."""

from collections.abc import Mapping
from fractions import Fraction

from tablesession.dice.notation import Term
from tablesession.dice.roller import Roll, kept

Odds = Mapping[str, Fraction]

_MOST_FACES_SHOWN = 24


def working(roll: Roll) -> str:
    """`4d6 1 [4] [5] [6] + 1 = 16`: the faces that count are in brackets."""
    if not roll.faces:
        return f"total {roll.total} (typed)"
    terms = roll.dice.terms
    text = roll.dice.join([_term(term, faces) for term, faces in zip(terms, roll.faces, strict=True)], " ")
    if len(terms) > 1 or terms[0].times != 1 or (terms[0].keep or terms[0].count) > 1:
        text += f" = {roll.total}"
    return f"{text} (typed)" if roll.typed else text


def labelled_working(roll: Roll) -> str:
    return f"{roll.label} {working(roll)}".lstrip()


def _term(term: Term, faces: tuple[int, ...]) -> str:
    if not term.sides:
        return term.notation
    if len(faces) > _MOST_FACES_SHOWN:
        return f"{term.notation} [{sum(faces[index] for index in kept(term, faces))} in all]"
    if not term.keep:
        return f"{term.notation} [{' '.join(map(str, faces))}]"
    counting = kept(term, faces)
    shown = (f"[{face}]" if index in counting else str(face) for index, face in enumerate(faces))
    return f"{term.count}d{term.sides} {' '.join(shown)}"


def percent(chance: Fraction) -> str:
    """Rounded, but never to a certainty that is not one."""
    rounded = int(chance * 100 + Fraction(1, 2))
    if 0 < chance < 1 and rounded in (0, 100):
        return "<1%" if rounded == 0 else ">99%"
    return f"{rounded}%"


def spread(odds: Odds) -> str:
    """Odds by value: each of a few values, else the range, the mean and the likeliest."""
    if len(odds) <= 8:
        return "  ".join(f"{value}: {percent(chance)}" for value, chance in odds.items())
    chances = {int(value): float(chance) for value, chance in odds.items()}
    mean = sum(value * chance for value, chance in chances.items())
    likeliest = max(chances, key=chances.__getitem__)
    peak = percent(odds[str(likeliest)])
    shape = f"{peak} each" if len(set(chances.values())) == 1 else f"likeliest {likeliest}: {peak}"
    return f"{min(chances)} to {max(chances)}, mean {round(mean, 1):.10g}, {shape}"
