"""Keeping the table in step with an included file that has been edited."""

from tablesession.moves import levels, wandering
from tablesession.moves.play import Play


def follow_included(play: Play) -> None:
    """Included files are not remembered, so what they used to say is not known."""
    play.log("An included file was edited", "heading")
    levels.follow_classes(play, play.table.on_side("party"))
    play.change(wandering_set=wandering.surviving_set(play.table))
    if wandering.in_force(play.table) is None:
        play.change(wandering_due=None)
