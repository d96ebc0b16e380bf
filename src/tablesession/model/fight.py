"""A fight in progress, and the goes in its order."""

from collections.abc import Iterable

from tablesession.model.creature import Creature, Effect
from tablesession.model.record import Record
from tablesession.model.sheet import Sheet


class Go(Record, frozen=True):
    members: tuple[int, ...]
    init: int
    delayed: int = 0  # its place among those that delayed this round


class Beaten(Record, frozen=True):
    """A foe who fell, fled, gave up or lies helpless."""

    sheet: Sheet
    fled: bool = False  # and took its purse along


def beaten_among(creatures: Iterable[Creature]) -> list[Beaten]:
    foes = [each for each in creatures if each.role == "foe" and each.fate and not each.xp_offered]
    return [Beaten(foe.sheet, foe.fate == "fled") for foe in foes]


class Fight(Record, frozen=True):
    round: int
    sides: bool = False
    order: tuple[Go, ...] = ()
    active: tuple[int, ...] = ()
    gone: tuple[int, ...] = ()  # have had, or are having, this round's go
    acted: tuple[int, ...] = ()  # of a side that has the go, those who have attacked or checked in it
    rolled: tuple[int, ...] = ()  # had initiative rolled for them, while the first go lasts
    lapsed: tuple[tuple[int, Effect], ...] = ()  # with their bearers: ended as that first go started
    newcomers: tuple[int, ...] = ()  # joined during the active go
    numbers: dict[str, int] = {}  # by kind, the highest number that has left the table
    cleared: dict[str, int] = {}  # by side, how many of the fallen and the fled have left the table
    beaten: tuple[Beaten, ...] = ()  # the foes among those
    rooms: tuple[str, ...] = ()  # whose monsters were brought into it
