"""What the clock needs to know of a source of events. `clock.SOURCES` lists them."""

from collections.abc import Callable
from fractions import Fraction

from msgspec import Struct

from tablesession.model.table import Table
from tablesession.model.timer import Timer
from tablesession.moves.play import Play

NEVER = Fraction(0)
CERTAIN = Fraction(1)


class Pace(Struct, frozen=True):
    """How the party spends the time that passes."""

    resting: bool = False
    checks_every: int | None = None  # seconds between wandering checks, in place of the usual
    first_night: int | None = None  # when a night ends, and then one each day
    in_town: bool = False


UP_AND_ABOUT = Pace()


class Expected(Struct, frozen=True):
    """An event that can be seen coming."""

    name: str
    left: int
    stops: bool = False  # it is certain to stop the clock
    longest_gap: int | None = None  # between its repeats
    on_track: bool = True
    timer: Timer | None = None
    # The chance that it disturbs the party each time. If that is open, its repeats must be evenly spaced.
    disturbs: Fraction = NEVER
    weight: int = 1  # towards the limit on events

    def times_in(self, seconds: int) -> int:
        """How often it is sure to come in so many seconds."""
        if seconds < self.left:
            return 0
        if self.longest_gap is None:
            return 1
        return 1 + (seconds - self.left) // self.longest_gap


def _nothing(table: Table, pace: Pace) -> list[Expected]:
    return []


class Source(Struct, frozen=True):
    """One kind of event.

    `next_due` gives its next moment after the present one, and at that moment the clock calls `happen`.
    Whatever `happen` announces stops the clock, and whatever it fires counts towards the limit on events.
    `expected` feeds the next stop, the track, the odds of being left alone, and the refusal of a
    hopeless wait.
    `next_due` is asked again only after the source's own event, or when the part of the table that it
    `reads` has changed.
    """

    next_due: Callable[[Table, Pace], int | None]
    happen: Callable[[Play, Pace], None]
    reads: Callable[[Table], object]
    expected: Callable[[Table, Pace], list[Expected]] = _nothing
