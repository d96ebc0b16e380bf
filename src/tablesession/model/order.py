"""The order of a fight: who stands where in it, and who has yet to go."""

from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tablesession.model.creature import Creature
from tablesession.model.fight import Fight, Go
from tablesession.model.table import Table


class Place(Struct, frozen=True):
    """A go as the table sees it: without the absent, and with tied sides together."""

    init: int | None
    members: list[Creature]
    delayed: bool


def places(table: Table, fight: Fight) -> list[Place]:
    """This round's order, from the top."""
    found: list[Place] = []
    last, by_id = None, table.by_id
    for go in sorted(fight.order, key=lambda go: go.delayed):
        members = [creature for each in go.members if (creature := by_id[each]).here]
        if members and fight.sides and last == (go.init, go.delayed):
            found[-1].members.extend(members)
        elif members:
            found.append(Place(go.init, members, go.delayed > 0))
            last = go.init, go.delayed
    return found


def up_next(table: Table, fight: Fight) -> list[Creature]:
    """Whoever stands highest among those who have yet to go; nobody when the round is over."""
    gone = set(fight.gone)
    for place in places(table, fight):
        if waiting := [creature for creature in place.members if creature.id not in gone and creature.can_go]:
            return waiting
    return []


def acting(table: Table) -> list[Creature]:
    """Those whose go it is. The marker stays on the fallen only if they are all that is left of it."""
    active = table.among(table.fight.active) if table.fight else []
    return [creature for creature in active if creature.can_go] or active


def banded(creatures: Iterable[Creature], *, sides: bool) -> list[list[Creature]]:
    """Creatures in the bands that share a roll and a go, the party's first."""
    bands: dict[object, list[Creature]] = {}
    for creature in sorted(creatures, key=lambda creature: (creature.role == "foe", creature.id)):
        key = creature.side if sides else (creature.group or creature.id, creature.init)
        bands.setdefault(key, []).append(creature)
    return list(bands.values())


def without(order: Sequence[Go], ids: Collection[int]) -> tuple[Go, ...]:
    goes = (replace(go, members=tuple(each for each in go.members if each not in ids)) for go in order)
    return tuple(go for go in goes if go.members)


def with_goes(table: Table, order: Sequence[Go], goes: Iterable[Go]) -> tuple[Go, ...]:
    """The order with more goes in it. Ties keep the party first, then the order of joining."""

    def rank(go: Go) -> tuple[int, bool, int]:
        return -go.init, table.by_id[go.members[0]].role == "foe", go.members[0]

    if not order:
        return tuple(sorted(goes, key=rank))
    placed = list(order)
    for go in goes:
        mine = rank(go)
        ahead = (at for at in reversed(range(len(placed))) if rank(placed[at]) < mine)
        placed.insert(next(ahead, -1) + 1, go)
    return tuple(placed)


def seated(table: Table, fight: Fight, joiners: Collection[int]) -> Fight:
    """Settle when joiners first go: with their fellows, else next round if above the marker."""
    active, gone = list(fight.active), [each for each in fight.gone if each not in joiners]
    above = bool(active)
    for place in places(table, fight):
        new = [creature.id for creature in place.members if creature.id in joiners]
        fellows = [creature for creature in place.members if creature.id not in joiners]
        if any(fellow.id in fight.active for fellow in fellows):
            active += new
            gone += new
            above = False
        elif new and not any(fellow.can_go and fellow.id not in gone for fellow in fellows):
            gone += new if above or any(fellow.id in gone for fellow in fellows) else []
    return replace(fight, active=tuple(active), gone=tuple(gone))
