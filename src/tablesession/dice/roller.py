"""Where faces come from: the ones typed at the table first, then a random source."""

from collections.abc import Sequence
from random import Random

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


def kept(term: Term, faces: Sequence[int]) -> set[int]:
    """The positions of the faces that count."""
    best_first = sorted(range(len(faces)), key=faces.__getitem__, reverse=term.highest)
    return set(best_first[: term.keep or None])


class Roller:
    """The dice of one command."""

    def __init__(self, source: Random, faces: Sequence[int] = (), total: int | None = None) -> None:
        self.rolls: list[Roll] = []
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
        self.rolls.append(Roll(dice, (), self._total, True, label))
        self._total = None
        return self.rolls[-1]

    def roll(self, dice: Dice, label: str = "", *, any_total: bool = False) -> Roll:
        """Roll the dice. `any_total` is for sums, where a player may add what the sheet lacks."""
        if called := self.take_total(dice, label):
            if not any_total and not dice.least <= called.total <= dice.most:
                raise Refusal(f"That roll gives {dice.least} to {dice.most}, not {called.total}.")
            return called
        typed = bool(dice.count) and (self._must_be_typed or bool(self._faces))
        if typed and (short := dice.count - len(self._faces)) > 0:
            wanted = "+".join(term.notation.partition("k")[0] for term in dice.terms if term.sides)
            raise Unfinished(
                f"Too few faces: type {short} more after = for {f'{label} {wanted}'.strip()}, "
                "or `total N` for a number that is already added up."
            )
        faces = tuple(self._throw(term, typed) for term in dice.terms)
        total = sum(
            term.times * (sum(shown[i] for i in kept(term, shown)) if term.sides else term.count)
            for term, shown in zip(dice.terms, faces, strict=True)
        )
        roll = Roll(dice, faces, total, typed, label)
        if dice.count:
            self.rolls.append(roll)
        return roll

    def _throw(self, term: Term, typed: bool) -> tuple[int, ...]:
        if not term.sides:
            return ()
        if not typed:
            return tuple(self._source.randint(1, term.sides) for _ in range(term.count))
        faces, self._faces = self._faces[: term.count], self._faces[term.count :]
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
        raise Refusal(f"Too many faces: no die is left for {' '.join(map(str, self._faces))}.")
