"""Indexes of a table's creatures: by id, by side, and by the effects that tick on them.

A table hands them on to the next until someone comes, goes or changes in `standing_of`. So a wound or a
meal, of which a long wait has thousands, need not look at anyone else.
"""

from functools import cached_property

from tablesession.model.creature import Creature, Effect, Tick


def standing_of(creature: Creature) -> object:
    """All that a lineup, the index of names, a fight's order and a task may depend on."""
    return creature.effects, creature.status, creature.fled, creature.down, creature.role, creature.sheet.name


class Lineup:
    """A place is an index into `Table.creatures`. Each part is shared, so nobody may change it."""

    def __init__(self, creatures: tuple[Creature, ...]) -> None:
        self.creatures = creatures  # as they were when it was drawn up; `Table.among` has them as they are

    @cached_property
    def place_by_id(self) -> dict[int, int]:
        return {creature.id: place for place, creature in enumerate(self.creatures)}

    @cached_property
    def places_by_side(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {"party": [], "foes": []}
        for place, creature in enumerate(self.creatures):
            places[creature.side].append(place)
        return places

    @cached_property
    def party_places(self) -> list[int]:
        """Of those who are here."""
        return [place for place in self.places_by_side["party"] if self.creatures[place].here]

    @cached_property
    def ticking(self) -> dict[tuple[int, Effect, Tick], list[int]]:
        """The ids of each ticking effect's bearers. One may be borne twice, so its position counts too."""
        bearers: dict[tuple[int, Effect, Tick], list[int]] = {}
        for creature in self.creatures:
            for position, effect in enumerate(creature.effects):
                if effect.tick:
                    bearers.setdefault((position, effect, effect.tick), []).append(creature.id)
        return bearers
