"""A party file as it was read."""

from tablesession.model.creature import Role
from tablesession.model.prep import Prep
from tablesession.model.record import Record
from tablesession.model.settings import Settings
from tablesession.model.sheet import Sheet


class Party(Record, frozen=True):
    settings: Settings
    characters: tuple[Sheet, ...]
    rulings: dict[str, str]
    prep: Prep
    retainers: tuple[Sheet, ...] = ()
    given: tuple[str, ...] = ()  # the settings that it spells out, which a change of game leaves alone

    @property
    def members(self) -> tuple[Sheet, ...]:
        return (*self.characters, *self.retainers)

    @property
    def roles(self) -> dict[str, Role]:
        """By name."""
        roles: dict[str, Role] = {sheet.name: "character" for sheet in self.characters}
        return roles | {sheet.name: "ally" for sheet in self.retainers}
