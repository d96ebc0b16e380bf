"""The order of a fight: who stands where in it, and who has yet to go."""

from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tablesession.model.creature import SURPRISED, Creature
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
    last_number = None
    by_id = table.by_id
    for go in sorted(fight.order, key=lambda go: go.delayed):
        members = [by_id[each] for each in go.members if by_id[each].here]
        if not members:
            continue
        number = (go.init, go.delayed)
        if fight.sides and number == last_number:
            found[-1].members.extend(members)
        else:
            found.append(Place(go.init, members, go.delayed > 0))
        last_number = number
    return found


def _waiting(creatures: Iterable[Creature], gone: Collection[int]) -> list[Creature]:
    waiting = [creature for creature in creatures if creature.id not in gone and creature.can_go]
    return [creature for creature in waiting if not (creature.effects and _is_surprised(creature))]


def _is_surprised(creature: Creature) -> bool:
    return any(effect.name.lower() == SURPRISED for effect in creature.effects)


def up_next(table: Table, fight: Fight) -> list[Creature]:
    """Whoever stands highest among those who have yet to go; nobody when the round is over."""
    gone = set(fight.gone)
    for place in places(table, fight):
        if waiting := _waiting(place.members, gone):
            return waiting
    return []


def yet_to_go(table: Table, fight: Fight) -> list[Creature]:
    everyone: list[Creature] = []
    for place in places(table, fight):
        everyone += place.members
    return _waiting(everyone, set(fight.gone))


def acting(table: Table) -> list[Creature]:
    """Those whose go it is. The marker stays on the fallen only if they are all that is left of it."""
    active = table.among(table.fight.active) if table.fight else []
    return [creature for creature in active if creature.can_go] or active


def party_first(creature: Creature) -> tuple[bool, int]:
    """A key that sorts the party before its foes, and each side in the order of joining."""
    return creature.role == "foe", creature.id


def banded(creatures: Iterable[Creature], *, sides: bool) -> list[list[Creature]]:
    """Creatures in the bands that share a roll and a go, the party's first."""
    bands: dict[object, list[Creature]] = {}
    for creature in sorted(creatures, key=party_first):
        group = creature.group or creature.id
        key = creature.side if sides else (creature.side, group, creature.init)
        bands.setdefault(key, []).append(creature)
    return list(bands.values())


def members_of(goes: Iterable[Go]) -> set[int]:
    return {each for go in goes for each in go.members}


def excluding(ids: Iterable[int], unwanted: Collection[int]) -> tuple[int, ...]:
    return tuple(each for each in ids if each not in unwanted)


def without(order: Sequence[Go], ids: Collection[int]) -> tuple[Go, ...]:
    goes = (replace(go, members=excluding(go.members, ids)) for go in order)
    return tuple(go for go in goes if go.members)


def with_goes(table: Table, order: Sequence[Go], goes: Iterable[Go]) -> tuple[Go, ...]:
    """The order with more goes in it. Ties keep the party first, then the order of joining."""

    def rank(go: Go) -> tuple[int, tuple[bool, int]]:
        return -go.init, party_first(table.by_id[go.members[0]])

    if not order:
        return tuple(sorted(goes, key=rank))
    placed = list(order)
    for go in goes:
        # After a `move` the order is no longer sorted, so the place is sought from the bottom.
        mine = rank(go)
        at = len(placed)
        while at > 0 and rank(placed[at - 1]) >= mine:
            at -= 1
        placed.insert(at, go)
    return tuple(placed)


def seated(table: Table, fight: Fight, joiners: Collection[int]) -> Fight:
    """Settle when joiners first go: with their fellows, else next round if above the marker."""
    active = list(fight.active)
    gone = list(excluding(fight.gone, joiners))
    were_active = set(active)
    have_gone = set(gone)
    above_marker = bool(active)
    for place in places(table, fight):
        new = [creature.id for creature in place.members if creature.id in joiners]
        fellows = [creature for creature in place.members if creature.id not in joiners]
        if any(fellow.id in were_active for fellow in fellows):
            active += new
            gone += new
            above_marker = False
        elif new and not _waiting(fellows, have_gone):
            fellows_went = any(fellow.id in have_gone for fellow in fellows)
            if above_marker or fellows_went:
                gone += new
    return replace(fight, active=tuple(active), gone=tuple(gone))
