"""The last thing that a command or an edit does: settle what follows from its changes."""

from tablesession.model.table import Table
from tablesession.moves import chronicle, death_timer, fight, levels, perils, standing
from tablesession.moves.play import Play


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
