"""What a command asks the session or the front to do, because it lies outside the table."""

from msgspec import Struct


class Undo(Struct, frozen=True):
    count: int = 1


class Redo(Struct, frozen=True):
    count: int = 1


class Fix(Struct, frozen=True):
    number: int | None = None  # counted back from 1; with none, the commands are listed
    line: str = ""  # with none, the old line is brought back to be edited
    said: str = ""  # all the words, of which the number may be one: `fix 900 gp`


class Restart(Struct, frozen=True): ...


class Edit(Struct, frozen=True): ...


class SheetForm(Struct, frozen=True):
    creature: int | None = None  # with none, it makes a new character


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


ForTheFront = Edit | SheetForm | Quit | Theme
Request = Undo | Redo | Fix | Restart | Save | Find | Help | ShowOdds | ForTheFront
