"""Giving a command that is played again the faces that it had, matched by what each was rolled for."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence

from tablesession.dice.roller import Purpose
from tablesession.history.played import Face

Likeness = Callable[[Purpose], Hashable]

_NUMBERING = re.compile(r"[\d\s,–-]+")  # as in `Goblin 1-3`


def same_use(purpose: Purpose) -> Hashable:
    """A band's initiative is the same roll when the band has grown, and so is a check at another bonus."""
    return _NUMBERING.sub("", purpose.label), purpose.sides


def same_die(purpose: Purpose) -> Hashable:
    return purpose.sides


def _purpose(face: Face) -> Purpose:
    return Purpose(face.about, face.label, face.sides)


def _queues(faces: Iterable[Face], likeness: Likeness) -> defaultdict[Hashable, deque[Face]]:
    queues: defaultdict[Hashable, deque[Face]] = defaultdict(deque)
    for face in faces:
        queues[likeness(_purpose(face))].append(face)
    return queues


class OldDice:
    """The faces for one playing of a command. Spare ones go to any roll that is like theirs."""

    def __init__(self, own: Sequence[Face], likeness: Likeness, spare: Sequence[Face] = ()) -> None:
        self.missing: list[Purpose] = []  # these had to be rolled anew
        self._likeness = likeness
        self._own: defaultdict[Hashable, deque[Face]] = defaultdict(deque)
        for face in own:
            self._own[face.about, face.label, face.sides].append(face)
        self._spare = _queues(spare, likeness)
        self._used: list[Face] = []

    def recall(self, purpose: Purpose) -> int | None:
        queue = self._own[purpose] or self._spare[self._likeness(purpose)]
        if not queue:
            self.missing.append(purpose)
            return None
        self._used.append(queue.popleft())
        return self._used[-1].shown

    def second_try(self) -> "OldDice | None":
        """Which faces are spare is known only afterwards. None if no roll would gain by them."""
        wanted = set(map(self._likeness, self.missing))
        spare: list[Face] = []
        for queue in self._own.values():
            spare += queue
        if not any(self._likeness(_purpose(face)) in wanted for face in spare):
            return None
        return OldDice(self._used, self._likeness, spare)
