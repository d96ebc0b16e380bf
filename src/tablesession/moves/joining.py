"""Joining and leaving a fight that is under way. Neither grants a second go, nor passes the go on."""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from tablesession.model import order
from tablesession.model.creature import Creature, ids_of
from tablesession.model.fight import Go, beaten_among
from tablesession.moves.initiative_roll import roll_initiative
from tablesession.moves.play import Play
from tablesession.names.labels import label
from tablesession.words.text import fold


def join(play: Play, joiners: Sequence[Creature]) -> None:
    """Bring in the newly added, the returning and the revived."""
    if not joiners:
        return
    placed = order.members_of(play.fight.order)
    unplaced = [creature for creature in joiners if creature.id not in placed]
    for band in order.banded(unplaced, sides=play.fight.sides):
        _give_a_go(play, band)
    gone = set(play.fight.gone)
    newcomers = tuple(creature.id for creature in joiners if creature.id not in gone)
    play.change_fight(newcomers=play.fight.newcomers + newcomers)
    seat(play, newcomers)


def _give_a_go(play: Play, band: Sequence[Creature]) -> None:
    goes = play.fight.order
    shared = _go_of_side(play, band[0].side) if play.fight.sides else None
    if shared:
        grown = replace(shared, members=shared.members + ids_of(band))
        play.change_fight(order=tuple(grown if go is shared else go for go in goes))
        return
    rolled = roll_initiative(play, band)
    play.detail(f"initiative: {rolled.working}", "quiet")
    play.change_fight(order=order.with_goes(play.table, goes, [rolled.go]))


def _go_of_side(play: Play, side: str) -> Go | None:
    for go in play.fight.order:
        if play.table.by_id[go.members[0]].side == side:
            return go
    return None


def seat(play: Play, ids: Collection[int]) -> None:
    """Settle when those of `ids` who joined during the active go first act."""
    newcomers = set(play.fight.newcomers).intersection(ids).difference(play.fight.active)
    if not newcomers:
        return
    play.change(fight=order.seated(play.table, play.fight, newcomers))
    late = newcomers.intersection(play.fight.gone).difference(play.fight.active)
    if late:
        play.detail(f"{label(play.table.among(sorted(late)))}: first go next round", "quiet")


def retire_numbers(play: Play, former: Sequence[Creature]) -> None:
    """No newcomer to this fight will get the numbers that these had."""
    numbers = dict(play.fight.numbers)
    for creature in former:
        kind, number = creature.kind_and_number
        numbers[fold(kind)] = max(numbers.get(fold(kind), 0), number or 1)
    play.change_fight(numbers=numbers)


def leave(play: Play, leavers: Sequence[Creature]) -> bool:
    """These have just been removed, or are away or dead. True if the go was theirs alone."""
    if play.table.fight is None or not leavers:
        return False
    _strike_off(play, [creature for creature in leavers if creature.id not in play.table.by_id])
    leaving = set(ids_of(leavers))
    if leaving.isdisjoint(play.fight.active):
        return False
    staying = order.excluding(play.fight.active, leaving)
    if not any(creature.can_go for creature in play.table.among(staying)):
        return True
    play.change_fight(active=staying)
    return False


def _strike_off(play: Play, removed: Sequence[Creature]) -> None:
    ids = set(ids_of(removed))
    cleared = Counter(play.fight.cleared)
    lost = [creature for creature in removed if creature.lost]
    cleared.update(creature.side for creature in lost)
    retire_numbers(play, removed)
    play.change_fight(
        order=order.without(play.fight.order, ids),
        gone=order.excluding(play.fight.gone, ids),
        cleared=dict(cleared),
        beaten=(*play.fight.beaten, *beaten_among(removed)),
    )
