"""Where faces come from: the ones typed at the table first, then a random source."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from msgspec import Struct

from tablesession.dice.terms import FATE_OFFSET, MOST_EXPLOSIONS, OPERATIONS, Dice, Term
from tablesession.dice.variants import is_the_d20
from tablesession.refusal import Refusal, Unfinished

_OR_A_TOTAL = "`total N` for a number that is already added up."


class FateSign(int):
    """A face that was typed as + or -, which only a Fate die takes."""


class Roll(Struct, frozen=True):
    """Dice as they fell. A called total has no faces."""

    dice: Dice
    faces: tuple[tuple[int, ...], ...]  # one tuple for each of the dice's leaves
    total: int
    typed: bool = False
    label: str = ""

    @property
    def natural(self) -> int | None:
        """The face of the d20 that counts, unless there is none or only a total was called."""
        for term, faces in zip(self.dice.leaves, self.faces, strict=False):
            if is_the_d20(term):
                return kept_sum(term, faces)
        return None


class Purpose(NamedTuple):
    """What one die is rolled for, by which a replay finds the face that it had."""

    about: str
    label: str
    sides: int


def kept(term: Term, faces: Sequence[int]) -> set[int]:
    """The positions of the faces that count, of a term that keeps only some."""
    best_first = sorted(range(len(faces)), key=lambda position: faces[position], reverse=term.highest)
    return set(best_first[: term.keep])


def kept_sum(term: Term, faces: Sequence[int]) -> int:
    if term.kind == "digits":
        return 10 * sum(faces[::2]) + sum(faces[1::2])
    if not term.keep:
        return sum(faces)
    return sum(faces[position] for position in kept(term, faces))


def _total(dice: Dice, faces: Iterator[Sequence[int]]) -> int:
    total = 0
    for term in dice.terms:
        total += _value(term, faces) * term.times
    return total


def _value(term: Term, faces: Iterator[Sequence[int]]) -> int:
    if term.operands:
        left, right = [_total(operand, faces) for operand in term.operands]
        value: int = OPERATIONS[term.operator](left, right)
        return value
    shown = next(faces)
    return kept_sum(term, shown) if term.sides else term.count


def _needs_another(term: Term, faces: Sequence[int]) -> bool:
    if term.kind == "digits":
        return len(faces) == 1
    explodes = term.kind == "exploding" and faces[-1] == term.sides
    return explodes and len(faces) <= MOST_EXPLOSIONS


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

    @property
    def faces_left(self) -> int:
        return len(self._faces)

    @property
    def has_total(self) -> bool:
        return self._total is not None

    def call_out(self, total: int) -> None:
        """Take a number as `total N` gives it."""
        if self.has_total:
            raise Refusal(f"That calls both {total} and {self._total}. Give one, and then any damage.")
        self._total = total
        self._must_be_typed = True

    def roll_untyped(self, dice: Dice, label: str = "") -> Roll:
        """Roll the dice, and leave whatever was typed for later ones."""
        return self._rolled(dice, label, typed=False)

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
        awaits_typed_faces = self._must_be_typed or bool(self._faces)
        typed = awaits_typed_faces and dice.count > 0
        if typed:
            self._require_faces(dice, label)
        return self._rolled(dice, label, typed=typed)

    def _rolled(self, dice: Dice, label: str, *, typed: bool) -> Roll:
        faces = tuple([self._throw(term, label, typed) for term in dice.leaves])
        roll = Roll(dice, faces, _total(dice, iter(faces)), typed, label)
        if dice.count:
            self.rolls.append(roll)
        return roll

    def _require_faces(self, dice: Dice, label: str) -> None:
        short = dice.count - len(self._faces)
        if short <= 0:
            return
        thrown = "+".join(term.thrown for term in dice.leaves if term.sides)
        wanted = f"{label} {thrown}".strip()
        may_be_the_total = len(self._faces) == 1 and not self.rolls
        raise Unfinished(
            f"Too few faces: type {short} more after = for {wanted}, or {_OR_A_TOTAL}",
            swaps=[("=", "total")] if may_be_the_total else [],
        )

    def _throw(self, term: Term, label: str, typed: bool) -> tuple[int, ...]:
        if not term.sides:
            return ()
        purpose = Purpose(self.about, label, term.sides)
        faces: list[int] = []
        for _ in range(term.count):
            if term.kind == "plain":
                faces.append(self._face(term, purpose, typed))
            else:
                faces += self._special_die(term, purpose, typed)
        return tuple(faces)

    def _special_die(self, term: Term, purpose: Purpose, typed: bool) -> list[int]:
        """Its face, and any that follow from it: a d66's second digit, or explosions."""
        faces = [self._face(term, purpose, typed)]
        if term.kind == "fate":
            return [faces[0] - FATE_OFFSET]
        while _needs_another(term, faces):
            faces.append(self._face(term, purpose, typed))
        return faces

    def _face(self, term: Term, purpose: Purpose, typed: bool) -> int:
        if typed:
            face = self._take_face(term)
        else:
            recalled = self.recall(purpose) if self.recall else None
            face = recalled or self._source.randint(1, purpose.sides)
        self.thrown.append((purpose, face))
        return face

    def _take_face(self, term: Term) -> int:
        """The next typed face, from 1 to the die's sides."""
        if not self._faces:
            raise Unfinished(f"Too few faces: type another after = for {term.thrown}, or {_OR_A_TOTAL}")
        face = self._faces.pop(0)
        if term.kind == "fate":
            if not -1 <= face <= 1:
                raise Refusal(f"A Fate die has no {face}. Type each face as -, 0 or +, or {_OR_A_TOTAL}")
            return face + FATE_OFFSET
        if isinstance(face, FateSign):
            raise Refusal("Only a Fate die shows + or -. After = type each die's face, as in `= 5 2 6`.")
        is_both_digits = term.kind == "digits" and 11 <= face <= 66
        if is_both_digits:
            face, units = divmod(face, 10)
            self._faces.insert(0, units)
        if not 1 <= face <= term.sides:
            raise Refusal(
                f"A d{term.sides} has no {face}. After = type each die's face; "
                "for a number that is already added up, type `total N`."
            )
        return face

    def finish(self) -> None:
        """Refuse typed numbers that no die took."""
        if not self._faces and self._total is None:
            return
        if not self.rolls:
            raise Refusal("No dice are rolled here: leave off the = or `total` and its numbers.")
        spare = " ".join(map(str, self._faces))
        raise Refusal(f"Too many faces: no die is left for {spare}.")
