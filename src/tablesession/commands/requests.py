"""What a command asks the session or the front to do, because it lies outside the table."""

from msgspec import Struct


class Undo(Struct, frozen=True): ...


class Redo(Struct, frozen=True): ...


class Restart(Struct, frozen=True): ...


class Edit(Struct, frozen=True): ...


class Quit(Struct, frozen=True): ...


class Save(Struct, frozen=True):
    file: str


class Find(Struct, frozen=True):
    text: str


class Help(Struct, frozen=True):
    topic: str


class Theme(Struct, frozen=True):
    name: str


class ShowOdds(Struct, frozen=True):
    line: str


Request = Undo | Redo | Restart | Edit | Quit | Save | Find | Help | Theme | ShowOdds
