"""What is kept of a command, so that `fix` can play it again."""

from collections.abc import Sequence

from msgspec import Struct

from tablesession.history.diff import Change
from tablesession.model.log import Line


class Face(Struct, frozen=True, array_like=True, gc=False):
    """One die as it fell, and what it was rolled for."""

    about: str
    label: str
    sides: int
    shown: int


class Entered(Struct, frozen=True):
    """The line that made a step, and all that it takes to play it again. An edit has no line."""

    line: str = ""
    with_dice: str = ""
    selected: int | None = None
    selected_name: str | None = None
    dice: Sequence[Face] = ()
    edition: int | None = None  # of the party file; None where the step cannot be played again


class Played(Struct, frozen=True):
    id: int
    played_at: float
    entered: Entered
    changes: Sequence[Change]


class Retold(Struct, frozen=True):
    """A step as a fix played it again."""

    played: Played
    log: Sequence[Line]


NO_COMMAND = Entered()
