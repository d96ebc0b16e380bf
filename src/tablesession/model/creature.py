"""A creature at the table, and the effects on it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from tablesession.model.character_class import without_lent
from tablesession.model.record import Record
from tablesession.model.sheet import Sheet

Role = Literal["character", "ally", "foe"]
Status = Literal["here", "away", "dead"]

HELPLESS_BY_DEFAULT = ("asleep", "helpless", "paralysed", "paralyzed", "petrified", "unconscious")
SURPRISED = "surprised"  # the effect that costs its bearer the round's go

_MOST_DIGITS = 6  # a longer number at the end of a name is part of the name


class Tick(Record, frozen=True):
    """Hit points that an effect takes or gives `every` so long, counted from the moment `since`."""

    dice: str
    every: str
    heals: bool = False
    kind: str = ""  # of damage, such as fire
    since: int = 0


class Effect(Record, frozen=True):
    """Ends by the clock at `due`, or with the first go of an `anchor` creature from `due` on."""

    name: str
    bonus: int = 0
    due: int | None = None
    ends: Literal["clock", "rounds", "until", "after"] = "clock"
    anchor: tuple[int, ...] = ()
    secret: bool = False  # from the players
    armour: int = 0  # better by so much, whichever way armour runs
    dice: str | None = None  # added to the bearer's rolls, with their sign
    edge: Literal["adv", "dis"] | None = None
    helpless: bool = False
    tick: Tick | None = None

    @property
    def waits_for_a_go(self) -> bool:
        return self.ends in ("until", "after")


class Creature(Record, frozen=True):
    id: int
    sheet: Sheet
    role: Role = "character"
    status: Status = "here"
    group: int | None = None  # shared by monsters that were added together
    init: int | None = None  # typed before a fight
    shown: bool | None = None  # to the players; None leaves it to the usual rule
    effects: tuple[Effect, ...] = ()
    fled: bool = False  # away, and beaten in the fight that is on
    lent: Sheet | None = None  # the values on the sheet that come from its class
    surrendered: bool = False  # which is one way to have `fled`
    xp_offered: bool = False  # it was left helpless by an earlier fight

    @property
    def own_sheet(self) -> Sheet:
        """The sheet as its entry in the party file would have it."""
        if self.lent is None:
            return self.sheet
        return without_lent(self.sheet, self.lent)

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
        if self.status == "dead":
            return True
        return self.sheet.hp is not None and self.sheet.hp <= 0

    @property
    def can_go(self) -> bool:
        """Fallen foes are skipped; fallen characters keep their go."""
        is_beaten = self.role == "foe" and self.down
        return self.here and not is_beaten

    @property
    def helpless(self) -> bool:
        return any(effect.helpless for effect in self.effects)

    @property
    def can_act(self) -> bool:
        return not self.down and not self.helpless

    @property
    def lost(self) -> bool:
        """To its side, in a fight."""
        return self.down or self.fled

    @property
    def whereabouts(self) -> str:
        if self.surrendered:
            return "surrendered"
        return "fled" if self.fled else self.status

    @property
    def fate(self) -> str:
        """What has put it out of the fight, if anything has."""
        if self.down:
            return "fallen"
        if self.fled:
            return self.whereabouts
        return "helpless" if self.here and self.helpless else ""

    @property
    def is_open_friend(self) -> bool:
        """Of the party, and not hidden from the players."""
        return self.side == "party" and self.shown is not False

    @property
    def kind(self) -> str:
        return self.kind_and_number[0]

    @property
    def kind_and_number(self) -> tuple[str, int | None]:
        """`Goblin 2` is Goblin number 2, and a lone monster is number 1."""
        return _kind_and_number(self.sheet.name, self.role)


@lru_cache(maxsize=4096)
def _kind_and_number(name: str, role: Role) -> tuple[str, int | None]:
    kind, _, number = name.rpartition(" ")
    is_number = number.isascii() and number.isdigit() and len(number) <= _MOST_DIGITS
    if kind and is_number:
        return kind, int(number)
    if role == "character":
        return name, None
    return name, 1


def ids_of(creatures: Iterable[Creature]) -> tuple[int, ...]:
    return tuple([creature.id for creature in creatures])
