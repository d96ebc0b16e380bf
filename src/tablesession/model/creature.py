"""A creature at the table, and the effects on it."""

from typing import Literal

from tablesession.model.record import Record
from tablesession.model.sheet import Sheet

Role = Literal["character", "ally", "foe"]


Status = Literal["here", "away", "dead"]


class Effect(Record, frozen=True):
    """Ends by the clock at `due`, or with the first go of an `anchor` creature from `due` on."""

    name: str
    bonus: int = 0
    due: int | None = None
    ends: Literal["clock", "rounds", "until", "after"] = "clock"
    anchor: tuple[int, ...] = ()
    secret: bool = False  # from the players


class Creature(Record, frozen=True):
    id: int
    sheet: Sheet
    role: Role = "character"
    status: Status = "here"
    group: int | None = None  # shared by monsters that were added together
    init: int | None = None  # typed before a fight
    shown: bool | None = None  # to the players; None leaves it to the usual rule
    effects: tuple[Effect, ...] = ()

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def side(self) -> str:
        return "foes" if self.role == "foe" else "party"

    @property
    def here(self) -> bool:
        return self.status == "here"

    @property
    def down(self) -> bool:
        return self.status == "dead" or (self.sheet.hp is not None and self.sheet.hp <= 0)

    @property
    def can_go(self) -> bool:
        """Fallen foes are skipped; fallen characters keep their go."""
        return self.here and not (self.role == "foe" and self.down)

    @property
    def kind_and_number(self) -> tuple[str, int | None]:
        """`Goblin 2` is Goblin number 2, and a lone monster is number 1."""
        kind, _, number = self.sheet.name.rpartition(" ")
        if kind and number.isascii() and number.isdigit() and len(number) < 7:
            return kind, int(number)
        return self.name, None if self.role == "character" else 1
