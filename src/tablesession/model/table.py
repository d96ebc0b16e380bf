"""The whole game state. Times are seconds since the game began."""

from collections.abc import Iterable
from functools import cached_property

from tablesession.model.calendar import calendar_of
from tablesession.model.creature import Creature
from tablesession.model.fight import Fight
from tablesession.model.nights import Days
from tablesession.model.prep import NOTHING_PREPARED, Prep
from tablesession.model.record import Record
from tablesession.model.settings import Settings
from tablesession.model.timer import Timer
from tablesession.words.durations import Lengths
from tablesession.words.text import fold

MOST_CREATURES = 1000


class Rest(Record, frozen=True):
    """A rest under way, or broken off."""

    ends: int  # when it would end if nothing broke it
    left: int
    done: int = 0
    until: bool = False  # it was to last until an hour of the day


class LastAttack(Record, frozen=True):
    """What `attack` alone does again."""

    attacker: int
    target: int
    name: str | None = None
    skill: str | None = None
    abilities: tuple[str, ...] = ()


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
    passed: tuple[int, ...] = ()  # the ids of those who did so in the last roll of several
    failed: tuple[int, ...] = ()
    last_attacks: tuple[LastAttack, ...] = ()
    room: str | None = None  # where the party is
    visited: tuple[str, ...] = ()  # rooms
    cleared: tuple[str, ...] = ()
    looted: tuple[str, ...] = ()
    wandering_set: str | None = None  # the one in force, if it is not the unnamed one
    woke_at: int = 0  # when the last night ended
    days: Days = Days()
    prep: Prep = NOTHING_PREPARED  # never stored with the table: the session attaches the party file's

    @cached_property
    def by_id(self) -> dict[int, Creature]:
        return {creature.id: creature for creature in self.creatures}

    @cached_property
    def skill_names(self) -> list[str]:
        """Every skill that someone at the table has, and those of the game."""
        names: list[str] = []
        for creature in self.creatures:
            names += creature.sheet.skills
        written = set(map(fold, set(names)))
        names += [name for name in self.settings.customs.skills if name not in written]
        return list(dict.fromkeys(names))

    def among(self, ids: Iterable[int]) -> list[Creature]:
        return [self.by_id[each] for each in ids if each in self.by_id]

    def owner_of(self, timer: Timer) -> Creature | None:
        if timer.owner is None:
            return None
        return self.by_id.get(timer.owner)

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
    def day_and_time(self) -> str:
        return calendar_of(self.settings.clock).day_and_time(self.moment)

    @property
    def turn(self) -> int:
        return (self.elapsed - self.woke_at) // self.lengths.turn + 1

    @property
    def soonest_first(self) -> list[Timer]:
        return sorted(self.timers, key=lambda timer: (not timer.running, timer.left(self.elapsed)))
