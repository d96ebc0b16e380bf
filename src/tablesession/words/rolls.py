"""Rolls and odds in words."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from tablesession.dice.odds import EXPLOSIONS_COUNTED
from tablesession.dice.roller import Roll, kept, kept_sum
from tablesession.dice.terms import Dice, Term

Odds = Mapping[str, Fraction]

_MOST_FACES_SHOWN = 24
_MOST_VALUES_LISTED = 8
_FATE_FACES = {-1: "-", 0: "0", 1: "+"}


@lru_cache(maxsize=1024)
def working(roll: Roll) -> str:
    """`4d6 1 [4] [5] [6] + 1 = 16`: the faces that count are in brackets."""
    if not roll.faces:
        return f"total {roll.total} (typed)"
    thrown = zip(roll.dice.leaves, roll.faces, strict=True)
    parts = [_term(term, faces) for term, faces in thrown]
    text = roll.dice.join(iter(parts), " ")
    if _needs_adding_up(roll.dice):
        text += f" = {roll.total}"
    if roll.typed:
        text += " (typed)"
    return text


def _needs_adding_up(dice: Dice) -> bool:
    first, *others = dice.leaves
    if others or first.times != 1 or first.counting > 1:
        return True
    return first.kind != "plain"


def labelled_working(roll: Roll) -> str:
    return f"{roll.label} {working(roll)}".lstrip()


def _term(term: Term, faces: tuple[int, ...]) -> str:
    if not term.sides:
        return term.notation
    if len(faces) > _MOST_FACES_SHOWN:
        return f"{term.notation} [{kept_sum(term, faces)} in all]"
    shown = [_face(term, face) for face in faces]
    if not term.keep:
        return f"{term.notation} [{' '.join(shown)}]"
    for position in kept(term, faces):
        shown[position] = f"[{faces[position]}]"
    return f"{term.count}d{term.sides} {' '.join(shown)}"


def _face(term: Term, face: int) -> str:
    if term.kind == "fate":
        return _FATE_FACES[face]
    if term.kind == "exploding" and face == term.sides:
        return f"{face}!"
    return str(face)


def depth_of_odds(dice: Dice) -> str:
    """What a reading adds where the odds of these dice stop short of all that they can roll."""
    if dice.explodes:
        return f" · odds to {EXPLOSIONS_COUNTED} explosions a die"
    return ""


def percent(chance: Fraction) -> str:
    """Rounded, but never to a certainty that is not one."""
    rounded = int(chance * 100 + Fraction(1, 2))
    if rounded == 0 and chance > 0:
        return "<1%"
    if rounded == 100 and chance < 1:
        return ">99%"
    return f"{rounded}%"


def spread(odds: Odds) -> str:
    """Odds by value: each of a few values, else the range, the mean and the likeliest."""
    if len(odds) > _MOST_VALUES_LISTED:
        return _summary(odds)
    each = [f"{value}: {percent(chance)}" for value, chance in odds.items()]
    return "  ".join(each)


def _summary(odds: Odds) -> str:
    chances = {int(value): float(chance) for value, chance in odds.items()}
    mean = sum(value * chance for value, chance in chances.items())
    text = f"{min(chances)} to {max(chances)}, mean {round(mean, 1):.10g}"
    likeliest = max(chances, key=lambda value: chances[value])
    peak = percent(odds[str(likeliest)])
    is_flat = len(set(chances.values())) == 1
    if is_flat:
        return f"{text}, {peak} each"
    return f"{text}, likeliest {likeliest}: {peak}"
