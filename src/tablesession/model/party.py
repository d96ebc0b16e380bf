"""A party file as it was read."""

from tablesession.model.prep import Prep
from tablesession.model.record import Record
from tablesession.model.settings import Settings
from tablesession.model.sheet import Sheet


class Party(Record, frozen=True):
    """A party file as it was read."""

    settings: Settings
    characters: tuple[Sheet, ...]
    rulings: dict[str, str]
    prep: Prep
    retainers: tuple[Sheet, ...] = ()
    given: tuple[str, ...] = ()  # the settings that it spells out, which a change of game leaves alone
