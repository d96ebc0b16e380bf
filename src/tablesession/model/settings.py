"""What the party file settles for the whole table. Fields are named as its keys are."""

from functools import cached_property, lru_cache
from typing import Literal

from msgspec import field

from tablesession.model.calendar import Clock
from tablesession.model.customs import Customs, customs_of
from tablesession.model.nights import Downtime, Night
from tablesession.model.record import Record
from tablesession.model.wandering import Wandering
from tablesession.words.durations import Lengths, parse_duration, parse_time_of_day

LIGHTS = {"torch": "6 turns", "lantern": "24 turns", "candle": "6 turns"}


class Initiative(Record, frozen=True):
    mode: Literal["individual", "side"] = "individual"
    roll: str = "1d6"
    reroll: bool | Literal["ask"] = False

    @property
    def by_side(self) -> bool:
        return self.mode == "side"


class Combat(Record, frozen=True):
    armour_class: Literal["descending", "ascending"] | None = None
    naturals: bool = True
    critical: Literal["none", "double dice", "max"] = "none"
    lowest_hp: int | None = None


class Resting(Record, frozen=True):
    every: str = "6 turns"


class Alternity(Record, frozen=True):
    natural_20_fails: bool = False


class SkillScore(Record, frozen=True):
    base: int = 15


class Grade(Record, frozen=True):
    name: str
    least: int | None = field(default=None, name="from")


class HouseSystem(Record, frozen=True):
    roll: str
    outcomes: tuple[Grade, ...]  # best first


class Settings(Record, frozen=True, dict=True):
    name: str = ""
    system: str = "under"  # of checks
    game: str = ""  # the packaged game that the file names as its `system`
    clock: Clock = field(default_factory=Clock)
    initiative: Initiative = field(default_factory=Initiative)
    combat: Combat = field(default_factory=Combat)
    lights: dict[str, str] = {}
    conditions: dict[str, str] = {}  # by name, the words that it usually takes
    wandering: Wandering | None = None
    wandering_sets: dict[str, Wandering] = {}  # by name: `[wandering.forest]`
    rest: Resting | None = None
    night: Night = field(default_factory=Night)
    downtime: Downtime = field(default_factory=Downtime)
    alternity: Alternity = field(default_factory=Alternity)
    skill_score: SkillScore = field(default_factory=SkillScore)
    systems: dict[str, HouseSystem] = {}

    @property
    def system_name(self) -> str:
        """As the party file has it."""
        return self.game or self.system

    @cached_property
    def customs(self) -> Customs:
        return customs_of(self.game)

    @cached_property
    def lengths(self) -> Lengths:
        return _lengths(self.clock)

    @cached_property
    def start(self) -> int:
        return parse_time_of_day(self.clock.start)

    @property
    def light_kinds(self) -> dict[str, str]:
        return LIGHTS | self.lights

    def seconds(self, duration: str) -> int:
        """The length of a duration that has no dice."""
        return _seconds(duration, self.lengths)


@lru_cache(maxsize=8)
def _lengths(clock: Clock) -> Lengths:
    a_round = parse_duration(clock.round).least(Lengths())
    a_turn = parse_duration(clock.turn).least(Lengths(a_round))
    return Lengths(a_round, a_turn)


@lru_cache(maxsize=64)
def _seconds(duration: str, lengths: Lengths) -> int:
    return parse_duration(duration).least(lengths)
