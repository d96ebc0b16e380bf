"""Putting back someone who left the table, as they were: in their place, with their timers and their go."""

from msgspec.structs import replace

from tablesession.model import order
from tablesession.model.creature import Creature
from tablesession.model.fight import Go
from tablesession.model.table import Table
from tablesession.model.timer import Timer
from tablesession.moves import timers
from tablesession.moves.play import Play
from tablesession.names.timers import timer_called


def bring_back(play: Play, creature: Creature, then: Table) -> None:
    """`then` is the table that they left."""
    creatures = sorted([*play.table.creatures, creature], key=lambda each: each.id)
    play.change(creatures=tuple(creatures), last_id=max(play.table.last_id, creature.id))
    for timer in then.timers:
        if creature.id in timer.involved:
            _give_back(play, timer, then)
    _give_back_the_go(play, creature, then)


def _give_back(play: Play, timer: Timer, then: Table) -> None:
    """A task waited for them. Whatever else was theirs has run on, and may be over."""
    present = play.table.by_id
    workers = [each for each in timer.owners if each in present]
    theirs = replace(
        timer,
        owner=next(iter(workers), None),
        helpers=tuple(workers[1:]),
        dropped_out=tuple(each for each in timer.dropped_out if each in present),
    )
    current = timer_called(play.table, timer.name)
    if current and current.kind == timer.kind:
        timers.put(play, current, replace(theirs, due=current.due, paused_at=current.paused_at))
    elif timer.kind == "task" and workers and len(workers) + len(theirs.dropped_out) == 1:
        waited = play.table.elapsed - then.elapsed if timer.running else 0
        play.change(timers=(*play.table.timers, replace(theirs, due=timer.due + waited)))


def _give_back_the_go(play: Play, creature: Creature, then: Table) -> None:
    fight = play.table.fight
    if fight is None or then.fight is None or fight.sides or fight.round < then.fight.round:
        return
    goes = [Go((creature.id,), go.init, go.delayed) for go in then.fight.order if creature.id in go.members]
    play.change_fight(order=order.with_goes(play.table, fight.order, goes))
    if fight.round == then.fight.round and creature.id in then.fight.gone:
        play.change_fight(gone=(*fight.gone, creature.id))
