"""Changing places in a fight: joining, leaving, `init` and `move`. None of it grants a second go."""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from tablesession.model import order
from tablesession.model.creature import Creature
from tablesession.model.fight import Go
from tablesession.moves import fight
from tablesession.moves.play import Play
from tablesession.names.creatures import label
from tablesession.refusal import Refusal
from tablesession.words.text import fold


def join(play: Play, joiners: Sequence[Creature]) -> None:
    """Bring in the newly added, the returning and the revived."""
    if not joiners:
        return
    placed = {each for go in play.fight.order for each in go.members}
    for band in order.banded((c for c in joiners if c.id not in placed), sides=play.fight.sides):
        goes = play.fight.order
        ours = next((go for go in goes if play.table.by_id[go.members[0]].side == band[0].side), None)
        if play.fight.sides and ours:
            grown = replace(ours, members=ours.members + tuple(creature.id for creature in band))
            play.change_fight(order=tuple(grown if go is ours else go for go in goes))
        else:
            go, told = fight.roll_initiative(play, band)
            play.detail(f"initiative: {told}", "quiet")
            play.change_fight(order=order.with_goes(play.table, goes, [go]))
    newcomers = tuple(creature.id for creature in joiners if creature.id not in play.fight.gone)
    play.change_fight(newcomers=play.fight.newcomers + newcomers)
    _seat(play, newcomers)
    if not play.fight.active:
        fight.next_go(play)


def _seat(play: Play, ids: Collection[int]) -> None:
    newcomers = set(play.fight.newcomers).intersection(ids).difference(play.fight.active)
    if not newcomers:
        return
    play.change(fight=order.seated(play.table, play.fight, newcomers))
    if late := newcomers.intersection(play.fight.gone).difference(play.fight.active):
        play.detail(f"{label(play.table.among(sorted(late)))}: first go next round", "quiet")


def retire_numbers(play: Play, former: Sequence[Creature]) -> None:
    numbers = dict(play.fight.numbers)
    for kind, number in (creature.kind_and_number for creature in former):
        numbers[fold(kind)] = max(numbers.get(fold(kind), 0), number or 1)
    play.change_fight(numbers=numbers)


def leave(play: Play, leavers: Sequence[Creature]) -> None:
    """These have just been removed, or are away or dead. If the go was theirs alone, it passes on."""
    if play.table.fight is None or not leavers:
        return
    state, ids = play.fight, {creature.id for creature in leavers}
    removed = [creature for creature in leavers if creature.id not in play.table.by_id]
    struck = {creature.id for creature in removed}
    retire_numbers(play, removed)
    play.change_fight(
        order=order.without(state.order, struck),
        gone=tuple(each for each in state.gone if each not in struck),
        cleared=dict(Counter(state.cleared) + Counter(c.side for c in removed if c.down)),
    )
    staying = tuple(each for each in state.active if each not in ids)
    if staying == state.active or any(creature.can_go for creature in play.table.among(staying)):
        play.change_fight(active=staying)
    else:
        fight.next_go(play)


def _whole_goes(play: Play, who: Sequence[Creature]) -> list[list[Creature]]:
    """With side initiative, any one creature stands for its side."""
    state = play.table.fight
    sides = state.sides if state else play.table.settings.initiative.mode == "side"
    if sides:
        who = [c for side in {creature.side for creature in who} for c in play.table.on_side(side)]
    return order.banded(who, sides=sides)


def set_numbers(play: Play, calls: Sequence[tuple[Sequence[Creature], int]]) -> None:
    called: set[int] = set()
    for who, number in calls:
        bands = _whole_goes(play, play.table.among(creature.id for creature in who))
        ids = {creature.id for band in bands for creature in band}
        called |= ids
        if play.table.fight is None:
            play.put(*(replace(creature, init=number) for band in bands for creature in band))
        else:
            goes = [Go(tuple(creature.id for creature in band), number) for band in bands]
            play.change_fight(order=order.with_goes(play.table, order.without(play.fight.order, ids), goes))
    if play.table.fight is None:
        return
    if called.isdisjoint(play.fight.rolled):
        _seat(play, called)
    else:
        fight.marker_to_top(play)


def move(play: Play, who: Sequence[Creature], beside: Sequence[Creature], *, after: bool) -> None:
    state = play.fight
    bands = _whole_goes(play, who)
    ids = {creature.id for band in bands for creature in band}
    goes = list(order.without(state.order, ids))
    marks = {creature.id for creature in beside}
    spots = [index for index, go in enumerate(goes) if not marks.isdisjoint(go.members)]
    if not spots:
        raise Refusal(f"{label(beside)} has no other go to stand beside. Name someone else in the order.")
    neighbour = goes[spot := spots[-1] if after else spots[0]]
    if neighbour.delayed:
        goes = _delayed_beside(state.order, ids, neighbour.delayed + (0.5 if after else -0.5))
    else:
        # The mover takes its neighbour's number, which keeps later joiners in place; tied sides would merge.
        init = neighbour.init + ((-1 if after else 1) if state.sides else 0)
        goes[spot + after : spot + after] = [
            Go(tuple(creature.id for creature in band), init) for band in bands
        ]
    play.change_fight(order=tuple(goes))
    _seat(play, ids.intersection(state.gone))


def _delayed_beside(goes: Sequence[Go], ids: Collection[int], place: float) -> list[Go]:
    """Whoever moves beside a delayed go is delayed too, so the move lasts for this round only."""
    places = sorted({0, place, *(go.delayed for go in goes)})
    parts = [
        Go(tuple(each for each in go.members if (each in ids) == moving), go.init, places.index(at))
        for go in goes
        for moving, at in ((False, go.delayed), (True, place))
    ]
    return [go for go in parts if go.members]
