"""What a command has to tell: the lines of the log, and the events that fired."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

Tone = Literal[
    "plain",
    "quiet",
    "heading",
    "go",
    "note",
    "good",
    "mixed",
    "bad",
    "alert",
    "first die",
    "second die",
    "public",
]


class Line(Struct, frozen=True, array_like=True, gc=False):
    """A line of the log. One with no moment goes on from the line above it.

    A public line is stored with the others, but only the players' recap shows it.
    """

    text: str
    tone: Tone = "plain"
    moment: int | None = None


class Fired(Struct, frozen=True):
    name: str
    at: int


class Step(Struct, frozen=True):
    id: int
    played_at: float
    line: str  # empty where the step was no command
    with_dice: str
    log: Sequence[Line]
    undone: bool = False  # it is no part of the story
    lost: bool = False  # to damage, so that its log only says so
