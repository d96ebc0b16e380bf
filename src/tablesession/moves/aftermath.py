"""What follows when creatures fall, rise, come or go, whichever command or edit brought it about."""

from tablesession.model.table import Table
from tablesession.moves import initiative, timers
from tablesession.moves.play import Play
from tablesession.names.creatures import handles


def settle(play: Play, before: Table) -> None:
    """Draw the consequences of how the creatures have changed since `before`."""
    if play.table.creatures is before.creatures:
        return
    then = before.by_id
    changed = [(then.get(now.id), now) for now in play.table.creatures if then.get(now.id) is not now]
    fallen = [now for was, now in changed if was and now.down and not was.down]
    timers.interrupt(play, [creature.id for creature in fallen])
    timers.offer_to_resume(play, [now.id for was, now in changed if was and was.down and not now.down])
    if before.fight is None or play.table.fight is None:
        return
    play.roller.follow_up()
    initiative.retire_numbers(play, [was for was, now in changed if was and was.name != now.name])
    initiative.join(play, [now for was, now in changed if now.can_go and not (was and was.can_go)])
    initiative.leave(play, [now for was, now in changed if was and was.here and not now.here])
    for side in dict.fromkeys(creature.side for creature in fallen):
        _offer_morale(play, side, sum(creature.side == side for creature in fallen))
    if before.standing_foes and not play.table.standing_foes:
        play.offer("end")


def _offer_morale(play: Play, side: str, just_lost: int) -> None:
    """Morale is tested when a side first loses someone, and when half are down."""
    members = [creature for creature in play.table.on_side(side) if creature.status != "away"]
    cleared = play.fight.cleared.get(side, 0)
    size, lost = len(members) + cleared, sum(creature.down for creature in members) + cleared
    shaken = [creature for creature in members if not creature.down and creature.sheet.morale is not None]
    if shaken and (lost == just_lost or 2 * (lost - just_lost) < size <= 2 * lost):
        kinds = {creature.kind_and_number[0] for creature in shaken}
        alike = [c for c in play.table.on_side(side) if c.kind_and_number[0] in kinds]
        play.offer(f"morale {handles(play.table, alike)}")
