"""What the GM has prepared. It is looked up in the party file, and is no part of a stored step."""

from msgspec import field

from tablesession.model.record import Record
from tablesession.model.sheet import Sheet


class Encounter(Record, frozen=True):
    monsters: tuple[str, ...]


class Threat(Record, frozen=True):
    once: str | None = field(default=None, name="in")
    every: str | None = None
    running: bool = False


class Prep(Record, frozen=True):
    """Each kind by its name, as the party file spells it."""

    monsters: dict[str, Sheet] = {}
    encounters: dict[str, Encounter] = {}
    threats: dict[str, Threat] = {}


NOTHING_PREPARED = Prep()
