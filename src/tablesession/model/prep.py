"""What the GM has prepared. It is looked up in the party file, and is no part of a stored step."""

from collections.abc import Mapping

from msgspec import field

from tablesession.model.character_class import CharacterClass
from tablesession.model.random_table import RandomTable
from tablesession.model.record import Record
from tablesession.model.sheet import Sheet
from tablesession.model.wandering import Wandering
from tablesession.words.durations import is_duration


class Encounter(Record, frozen=True):
    monsters: tuple[str, ...] = ()
    notes: str = ""
    treasure: str = ""


class Threat(Record, frozen=True):
    once: str | None = field(default=None, name="in")
    every: str | None = None
    running: bool = False
    monsters: tuple[str, ...] = ()
    stages: tuple[str, ...] = ()


class Prep(Record, frozen=True):
    """Each kind by its name, as the party file spells it."""

    monsters: Mapping[str, Sheet] = {}  # there may be thousands, each read when it is first asked for
    encounters: dict[str, Encounter] = {}
    threats: dict[str, Threat] = {}
    tables: dict[str, RandomTable] = {}
    classes: dict[str, CharacterClass] = {}
    wandering_sets: dict[str, Wandering] = {}  # those of included files; the party file's own are settings
    include: tuple[str, ...] = ()
    own: "Prep | None" = None  # where other files' prep has been laid under the party file's

    @property
    def written(self) -> "Prep":
        """What stands in the party file itself, which alone is stored or saved."""
        return self if self.own is None else self.own

    @property
    def threat_durations(self) -> list[str]:
        """Without those that are a time of day or a date."""
        times = [threat.every or threat.once for threat in self.threats.values()]
        return [time for time in times if time and is_duration(time)]


NOTHING_PREPARED = Prep()
