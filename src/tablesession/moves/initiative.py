"""Changing places in the order: `init` and `move`. Neither grants a second go."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from tablesession.model import order
from tablesession.model.creature import Creature, ids_of
from tablesession.model.fight import Go
from tablesession.moves import fight, joining
from tablesession.moves.play import Play
from tablesession.names.labels import label
from tablesession.refusal import Refusal


def _whole_goes(play: Play, who: Sequence[Creature], init: int) -> list[Go]:
    """Goes at this number. With side initiative, any one creature stands for its side."""
    table = play.table
    sides = table.fight.sides if table.fight else table.settings.initiative.by_side
    if sides:
        named = {creature.side for creature in who}
        placed = order.members_of(table.fight.order) if table.fight else set()
        fellows = [creature for creature in table.creatures if creature.side in named]
        # Foes who fell before the fight stay out of its order.
        who = [each for each in fellows if each.can_go or not each.here or each.id in placed] or fellows
    return [Go(ids_of(band), init) for band in order.banded(who, sides=sides)]


def set_numbers(play: Play, calls: Sequence[tuple[Sequence[Creature], int]]) -> None:
    """Take the numbers that were called. Outside a fight they wait for the next one."""
    called: set[int] = set()
    for who, number in calls:
        goes = _whole_goes(play, play.table.among(ids_of(who)), number)
        ids = order.members_of(goes)
        called |= ids
        if play.table.fight is None:
            play.put(*(replace(creature, init=number) for creature in play.table.among(ids)))
        else:
            others = order.without(play.fight.order, ids)
            play.change_fight(order=order.with_goes(play.table, others, goes))
    if play.table.fight is None:
        return
    if called.isdisjoint(play.fight.rolled):
        _part_tied_sides(play)
        joining.seat(play, called)
    else:
        fight.marker_to_top(play)


def _part_tied_sides(play: Play) -> None:
    """Of sides that shared the go and are tied no longer, the higher keeps it and the lower goes next."""
    state = play.fight
    active = set(state.active)
    places = [ids_of(place.members) for place in order.places(play.table, state)]
    marked = [members for members in places if not active.isdisjoint(members)]
    if state.sides and len(marked) > 1:
        lower = set(marked[-1])
        play.change_fight(
            active=order.excluding(state.active, lower),
            gone=order.excluding(state.gone, lower.difference(state.acted)),
            acted=order.excluding(state.acted, lower),
        )


def move(play: Play, who: Sequence[Creature], beside: Sequence[Creature], *, after: bool) -> None:
    state = play.fight
    movers = _whole_goes(play, who, init=0)
    ids = order.members_of(movers)
    others = order.without(state.order, ids)
    marks = set(ids_of(beside))
    spots = [index for index, go in enumerate(others) if not marks.isdisjoint(go.members)]
    if not spots:
        raise Refusal(f"{label(beside)} has no other go to stand beside. Name someone else in the order.")
    spot = spots[-1] if after else spots[0]
    neighbour = others[spot]
    step = 1 if after else -1
    if neighbour.delayed:
        goes = _delayed_beside(state.order, ids, neighbour.delayed + step / 2)
    else:
        # The mover takes its neighbour's number, which keeps later joiners in place; tied sides would merge.
        init = neighbour.init - step if state.sides else neighbour.init
        cut = spot + 1 if after else spot
        goes = [*others[:cut], *(replace(go, init=init) for go in movers), *others[cut:]]
    play.change_fight(order=tuple(goes))
    _part_tied_sides(play)
    joining.seat(play, ids.intersection(state.gone))


def _delayed_beside(goes: Sequence[Go], ids: Collection[int], place: float) -> list[Go]:
    """Whoever moves beside a delayed go is delayed too, so the move lasts for this round only."""
    places = sorted({0, place, *(go.delayed for go in goes)})
    parts = []
    for go in goes:
        staying = order.excluding(go.members, ids)
        moving = tuple(each for each in go.members if each in ids)
        parts.append(Go(staying, go.init, places.index(go.delayed)))
        parts.append(Go(moving, go.init, places.index(place)))
    return [go for go in parts if go.members]
