"""What a night and a day of downtime do for the party, and how far the next night has come."""

from typing import Literal

from tablesession.model.record import Record

FULL = "full"
NOTHING = "nothing"

JourneyKind = Literal["travel", "downtime"]


class Night(Record, frozen=True):
    eat: str | None = None  # a counter, or NOTHING
    eat_if_counted: str | None = None  # in its place, for a party whose sheets have this counter
    heal: str | None = None  # dice, FULL or NOTHING


class Downtime(Record, frozen=True):
    heal: str | None = None


class Journey(Record, frozen=True):
    """Whole days on the road or in town, under way or broken off."""

    kind: JourneyKind
    left: int
    checks: str | None = None  # a set of wandering checks
    way: str = ""  # where it leads, in the GM's words
    whole: int = 0  # its whole length, once it has been broken off


class Days(Record, frozen=True):
    slept: int = 0  # towards the next night
    slept_until: int = 0
    travelled: int = 0  # in all, by which the checks of the road keep their rhythm
    journey: Journey | None = None
