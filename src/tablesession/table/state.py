"""The whole game state. Times are seconds since the game began."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal

from tablesession.table.settings import Settings
from tablesession.table.sheet import Record, Sheet
from tablesession.words.durations import Lengths

MOST_CREATURES = 1000

Role = Literal["character", "ally", "foe"]
Status = Literal["here", "away", "dead"]
TimerKind = Literal["task", "threat", "lasts", "light"]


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

    @property
    def running(self) -> bool:
        return self.paused_at is None

    def left(self, now: int) -> int:
        return self.due - (now if self.paused_at is None else self.paused_at)


class Go(Record, frozen=True):
    members: tuple[int, ...]
    init: int
    delayed: int = 0  # its place among those that delayed this round


class Fight(Record, frozen=True):
    round: int
    sides: bool = False
    order: tuple[Go, ...] = ()
    active: tuple[int, ...] = ()
    gone: tuple[int, ...] = ()  # have had, or are having, this round's go
    rolled: tuple[int, ...] = ()  # had initiative rolled for them, while the first go lasts
    lapsed: tuple[tuple[int, Effect], ...] = ()  # with their bearers: ended as that first go started
    newcomers: tuple[int, ...] = ()  # joined during the active go
    numbers: dict[str, int] = {}  # by kind, the highest number that has left the table
    cleared: dict[str, int] = {}  # by side, how many of the fallen have left the table


class Rest(Record, frozen=True):
    """A rest under way, or broken off."""

    ends: int  # when it would end if nothing broke it
    left: int
    done: int = 0
    until: bool = False  # it was to last until an hour of the day


class Table(Record, frozen=True, dict=True):
    settings: Settings
    rulings: dict[str, str] = {}
    elapsed: int = 0
    creatures: tuple[Creature, ...] = ()
    last_id: int = 0
    timers: tuple[Timer, ...] = ()
    fight: Fight | None = None
    wandering_due: int | None = None
    rested_at: int = 0
    rest: Rest | None = None
    camped: int = 0  # time in this camp so far, over all its watches

    @cached_property
    def by_id(self) -> dict[int, Creature]:
        return {creature.id: creature for creature in self.creatures}

    def among(self, ids: Iterable[int]) -> list[Creature]:
        return [self.by_id[each] for each in ids if each in self.by_id]

    def on_side(self, side: str) -> list[Creature]:
        """Everyone of a side, also the absent."""
        return [creature for creature in self.creatures if creature.side == side]

    @property
    def party(self) -> list[Creature]:
        return [creature for creature in self.on_side("party") if creature.here]

    @property
    def standing_foes(self) -> list[Creature]:
        return [creature for creature in self.on_side("foes") if creature.can_go]

    @property
    def lengths(self) -> Lengths:
        return self.settings.lengths

    @property
    def moment(self) -> int:
        """Seconds since midnight before the first day."""
        return self.settings.start + self.elapsed

    @property
    def turn(self) -> int:
        return self.elapsed // self.lengths.turn + 1

    @property
    def soonest_first(self) -> list[Timer]:
        return sorted(self.timers, key=lambda timer: (not timer.running, timer.left(self.elapsed)))
