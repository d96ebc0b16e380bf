"""What a click on some text does. None of it plays a line: that still takes Enter."""

from msgspec import Struct


class Select(Struct, frozen=True):
    creature: int


class TypeLine(Struct, frozen=True):
    line: str


class Press(Struct, frozen=True):
    key: str


class Choose(Struct, frozen=True):
    index: int  # in the open menu


class Mend(Struct, frozen=True):
    step: int  # its id in the history


Click = Select | TypeLine | Press | Choose | Mend
