"""What follows when creatures fall, rise, come or go, whether by a command, an edit or the clock."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from tablesession.model.creature import Creature
from tablesession.model.lineup import standing_of
from tablesession.model.table import Table
from tablesession.moves import joining, morale, timers
from tablesession.moves.play import Play


def _can_work(creature: Creature) -> bool:
    return creature.can_act and not creature.fled


class Changes(Struct):
    """Those whose standing has changed, each as it is now."""

    lost: list[Creature] = []  # fallen or fled
    stopped: list[Creature] = []  # can work no more
    freed: list[Creature] = []  # can work again
    joiners: list[Creature] = []
    leavers: list[Creature] = []
    renamed: list[Creature] = []  # as they were

    def add(self, was: Creature | None, now: Creature) -> None:
        could_go = was is not None and was.can_go
        if now.can_go and not could_go:
            self.joiners.append(now)
        if was is None:
            return
        if now.lost and not was.lost:
            self.lost.append(now)
        if _can_work(was) and not _can_work(now):
            self.stopped.append(now)
        if _can_work(now) and not _can_work(was):
            self.freed.append(now)
        if was.here and not now.here:
            self.leavers.append(now)
        if was.name != now.name:
            self.renamed.append(was)


class Sequel(Struct, frozen=True):
    """What is left to the caller. Passing the go on can move the clock, so it is never done here."""

    go_is_over: bool = False
    offers: Sequence[str] = ()


def changes(before: Table, table: Table, settled: Mapping[int, Creature]) -> Changes:
    """How the creatures differ from `before`, or from how they were last `settled`."""
    found = Changes()
    if table.creatures is before.creatures or table.lineup is before.lineup:
        return found
    former = {**before.by_id, **settled}
    for now in table.creatures:
        was = former.get(now.id)
        if was is None or (was is not now and standing_of(was) != standing_of(now)):
            found.add(was, now)
    return found


def follow(play: Play, before: Table, changed: Changes) -> Sequel:
    """Pause and offer tasks, and keep a fight's order in step."""
    if play.table.creatures is before.creatures:
        return Sequel()
    timers.interrupt(play, {creature.id for creature in changed.stopped})
    timers.offer_to_resume(play, {creature.id for creature in changed.freed})
    if before.fight is None or play.table.fight is None:
        return Sequel()
    play.roller.follow_up()
    joining.retire_numbers(play, changed.renamed)
    joining.join(play, changed.joiners)
    ends_a_lull = bool(changed.joiners) and not play.fight.active
    vacated = joining.leave(play, changed.leavers)
    offers = morale.offers(play, changed.lost)
    are_all_gone = bool(before.standing_foes) and not play.table.standing_foes
    if are_all_gone or (has_able_foes(before) and not has_able_foes(play.table)):
        offers.append("end")
    return Sequel(ends_a_lull or vacated, offers)


def has_able_foes(table: Table) -> bool:
    return not all(foe.helpless for foe in table.standing_foes)


def settle_event(play: Play, before: Table) -> None:
    """Settle one event on the clock. In a fight that is between two rounds, so there is no go to pass on."""
    if play.table.lineup is before.lineup:
        return
    changed = changes(before, play.table, {})
    play.offer(*follow(play, before, changed).offers)
    for creature in (*changed.lost, *changed.stopped, *changed.freed, *changed.joiners, *changed.leavers):
        play.settled[creature.id] = creature
