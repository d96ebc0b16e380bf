"""Where faces come from: the ones typed at the table first, then a random source."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from msgspec import Struct

from tablesession.dice.notation import Dice, Term
from tablesession.refusal import Refusal, Unfinished


class Roll(Struct, frozen=True):
    """Dice as they fell. A called total has no faces."""

    dice: Dice
    faces: tuple[tuple[int, ...], ...]  # one tuple for each term
    total: int
    typed: bool = False
    label: str = ""


class Purpose(NamedTuple):
    """What one die is rolled for, by which a replay finds the face that it had."""

    about: str
    label: str
    sides: int


def kept(term: Term, faces: Sequence[int]) -> set[int]:
    """The positions of the faces that count."""
    positions = range(len(faces))
    if not term.keep:
        return set(positions)
    best_first = sorted(positions, key=lambda position: faces[position], reverse=term.highest)
    return set(best_first[: term.keep])


def kept_sum(term: Term, faces: Sequence[int]) -> int:
    return sum(faces[position] for position in kept(term, faces))


def _total(dice: Dice, faces: Sequence[Sequence[int]]) -> int:
    total = 0
    for term, shown in zip(dice.terms, faces, strict=True):
        if term.sides:
            total += kept_sum(term, shown) * term.times
        else:
            total += term.amount
    return total


class Roller:
    """The dice of one command."""

    def __init__(self, source: Random, faces: Sequence[int] = (), total: int | None = None) -> None:
        self.rolls: list[Roll] = []
        self.about = ""  # whose dice these are, where one command rolls for several
        self.thrown: list[tuple[Purpose, int]] = []  # every face, typed or rolled
        self.recall: Callable[[Purpose], int | None] | None = None  # asked before the random source
        self._source = source
        self._faces = list(faces)
        self._total = total
        self._must_be_typed = bool(faces) or total is not None

    def follow_up(self) -> None:
        """From here on, dice that were not typed are rolled."""
        self._must_be_typed = False

    def take_total(self, dice: Dice, label: str = "") -> Roll | None:
        """The total that was called out, if one is waiting, as the result of these dice."""
        if self._total is None or not dice.count:
            return None
        called = Roll(dice, (), self._total, typed=True, label=label)
        self.rolls.append(called)
        self._total = None
        return called

    def roll(self, dice: Dice, label: str = "", *, any_total: bool = False) -> Roll:
        """Roll the dice. `any_total` is for sums, where a player may add what the sheet lacks."""
        if called := self.take_total(dice, label):
            is_possible = dice.least <= called.total <= dice.most
            if not is_possible and not any_total:
                raise Refusal(f"That roll gives {dice.least} to {dice.most}, not {called.total}.")
            return called
        typed = self._takes_typed_faces(dice)
        if typed:
            self._require_faces(dice, label)
        faces = tuple(self._throw(term, label, typed) for term in dice.terms)
        roll = Roll(dice, faces, _total(dice, faces), typed, label)
        if dice.count:
            self.rolls.append(roll)
        return roll

    def _takes_typed_faces(self, dice: Dice) -> bool:
        if not dice.count:
            return False
        return self._must_be_typed or bool(self._faces)

    def _require_faces(self, dice: Dice, label: str) -> None:
        short = dice.count - len(self._faces)
        if short <= 0:
            return
        thrown = "+".join(term.thrown for term in dice.terms if term.sides)
        wanted = f"{label} {thrown}".strip()
        raise Unfinished(
            f"Too few faces: type {short} more after = for {wanted}, "
            "or `total N` for a number that is already added up."
        )

    def _throw(self, term: Term, label: str, typed: bool) -> tuple[int, ...]:
        if not term.sides:
            return ()
        purpose = Purpose(self.about, label, term.sides)
        faces = self._take_faces(term) if typed else tuple(self._fall(purpose) for _ in range(term.count))
        self.thrown += [(purpose, face) for face in faces]
        return faces

    def _fall(self, purpose: Purpose) -> int:
        recalled = self.recall(purpose) if self.recall else None
        return recalled or self._source.randint(1, purpose.sides)

    def _take_faces(self, term: Term) -> tuple[int, ...]:
        faces = self._faces[: term.count]
        del self._faces[: term.count]
        for face in faces:
            if not 1 <= face <= term.sides:
                raise Refusal(
                    f"A d{term.sides} has no {face}. After = type each die's face; "
                    "for a number that is already added up, type `total N`."
                )
        return tuple(faces)

    def finish(self) -> None:
        """Refuse typed numbers that no die took."""
        if not self._faces and self._total is None:
            return
        if not self.rolls:
            raise Refusal("No dice are rolled here: leave off the = or `total` and its numbers.")
        spare = " ".join(map(str, self._faces))
        raise Refusal(f"Too many faces: no die is left for {spare}.")
