"""Choosing between the two armour classes of `6 [13]`, by the way that the table's armour runs."""

from collections.abc import Iterable

from msgspec.structs import replace

from tablesession.model.creature import Creature
from tablesession.model.party import Party
from tablesession.model.settings import Settings


def facing(creatures: Iterable[Creature], settings: Settings) -> tuple[Creature, ...]:
    direction = settings.combat.armour_class
    return tuple(_facing(creature, direction) for creature in creatures)


def _facing(creature: Creature, direction: str | None) -> Creature:
    lent = creature.lent.facing(direction) if creature.lent else None
    return replace(creature, sheet=creature.sheet.facing(direction), lent=lent)


def party_facing(party: Party) -> Party:
    """Prepared monsters are turned when they are used, as play never changes what is prepared."""
    direction = party.settings.combat.armour_class
    return replace(
        party,
        characters=tuple(sheet.facing(direction) for sheet in party.characters),
        retainers=tuple(sheet.facing(direction) for sheet in party.retainers),
    )
