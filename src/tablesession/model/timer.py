"""Something on the track: a task, a threat, a light, or a thing that lasts."""

from typing import Literal

from tablesession.model.record import Record

TimerKind = Literal["task", "threat", "lasts", "light"]


class Timer(Record, frozen=True):
    name: str
    kind: TimerKind
    due: int
    span: int  # its whole length
    least: int  # the shortest that its dice could have made it
    paused_at: int | None = None
    owner: int | None = None
    every: str | None = None
    shown: bool | None = None
    helpers: tuple[int, ...] = ()  # at work on a task beside its owner
    dropped_out: tuple[int, ...] = ()  # left a task to the others, and may take it up again
    arrivals: int = 0  # of a threat with stages, how many have been told

    @property
    def owners(self) -> tuple[int, ...]:
        """Everyone who is at this task, or the one who made or bears this thing."""
        if self.owner is None:
            return ()
        return (self.owner, *self.helpers)

    @property
    def involved(self) -> tuple[int, ...]:
        return (*self.owners, *self.dropped_out)

    @property
    def unnumbered(self) -> str:
        """The name that a second one shares with the first: `torch` for `torch 2`."""
        return self.name.rstrip("0123456789").strip() or self.name

    @property
    def running(self) -> bool:
        return self.paused_at is None

    def left(self, now: int) -> int:
        if self.paused_at is None:
            return self.due - now
        return self.due - self.paused_at
