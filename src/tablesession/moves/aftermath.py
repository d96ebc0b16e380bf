"""The last thing that a command or an edit does: settle what follows from its changes."""

from tablesession.model.table import Table
from tablesession.moves import chronicle, death_timer, fight, levels, perils, roster, standing
from tablesession.moves.play import Play
from tablesession.names.labels import label


def settle(play: Play, before: Table) -> None:
    """Draw the consequences of how the creatures have changed since `before`.

    What the clock has settled in the meantime is not settled again.
    """
    levels.settle(play, before)
    perils.settle(play, before)
    death_timer.settle(play, before)
    changes = standing.changes(before, play.table, play.settled)
    sequel = standing.follow(play, before, changes)
    if sequel.go_is_over:
        fight.next_go(play)
    play.offer(*sequel.offers)
    chronicle.tell_players(play, before)
    if play.table.woke_at != before.woke_at and not play.table.fight:
        _clear_the_fallen(play)


def _clear_the_fallen(play: Play) -> None:
    """Foes who fell outside a fight have no `end` to clear them, so a night does."""
    if fallen := [foe for foe in play.table.on_side("foes") if foe.down]:
        play.detail(f"fallen, and now cleared: {label(fallen)}", "quiet")
        roster.remove(play, fallen)
