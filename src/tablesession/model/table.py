"""The whole game state. Times are seconds since the game began."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from tablesession.model.calendar import calendar_of
from tablesession.model.creature import Creature
from tablesession.model.fight import Fight
from tablesession.model.lineup import Lineup, standing_of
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
    hit_at: int | None = None  # when it hit, while it is the latest attack and its damage is still to come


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
    unclaimed: dict[str, int] = {}  # things that were found, and are on no sheet yet
    wandering_set: str | None = None  # the one in force, if it is not the unnamed one
    woke_at: int = 0  # when the last night ended
    days: Days = Days()
    reroll_raised: bool = False  # the GM has said, or been asked, whether initiative is rolled each round
    prep: Prep = NOTHING_PREPARED  # never stored with the table: the session attaches the party file's

    @cached_property
    def lineup(self) -> Lineup:
        return Lineup(self.creatures)

    def with_fields(self, fields: dict[str, Any]) -> "Table":
        """As `replace`, but it keeps the lineup where it can."""
        table = replace(self, **fields)
        if table.creatures is self.creatures:
            table.__dict__["lineup"] = self.lineup
        return table

    def with_creatures(self, changed: Iterable[Creature]) -> "Table":
        """With these in the places of their former selves."""
        creatures = list(self.creatures)
        lineup_holds = True
        for creature in changed:
            place = self.lineup.place_by_id.get(creature.id)
            if place is not None:
                lineup_holds = lineup_holds and standing_of(creature) == standing_of(creatures[place])
                creatures[place] = creature
        table = replace(self, creatures=tuple(creatures))
        if lineup_holds:
            table.__dict__["lineup"] = self.lineup
        return table

    @property
    def hit_just_now(self) -> list[LastAttack]:
        return [
            last for last in self.last_attacks if last.hit_at == self.elapsed and last.target in self.by_id
        ]

    def with_no_damage_awaited(self) -> tuple[LastAttack, ...]:
        return tuple(
            last if last.hit_at is None else replace(last, hit_at=None) for last in self.last_attacks
        )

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
        places = self.lineup.place_by_id
        return [self.creatures[places[each]] for each in ids if each in places]

    def owner_of(self, timer: Timer) -> Creature | None:
        return next(iter(self.among(timer.owners[:1])), None)

    def on_side(self, side: str) -> list[Creature]:
        """Everyone of a side, also the absent."""
        return [self.creatures[place] for place in self.lineup.places_by_side[side]]

    @property
    def party(self) -> list[Creature]:
        return [self.creatures[place] for place in self.lineup.party_places]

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
