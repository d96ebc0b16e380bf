"""What the GM has prepared. It is looked up in the party file, and is no part of a stored step."""

from msgspec import field

from tablesession.model.random_table import RandomTable
from tablesession.model.record import Record
from tablesession.model.sheet import Sheet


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

    monsters: dict[str, Sheet] = {}
    encounters: dict[str, Encounter] = {}
    threats: dict[str, Threat] = {}
    tables: dict[str, RandomTable] = {}
    classes: dict[str, tuple[Sheet, ...]] = {}  # what each class gives, by level from 1


NOTHING_PREPARED = Prep()
