"""Keeping the table in step with an included file that has been edited."""

from random import Random

from tablesession.dice.roller import Roller
from tablesession.model.table import Table
from tablesession.moves import levels, wandering
from tablesession.moves.play import Play


def in_step_with_prep(table: Table) -> Table:
    """An undo can bring back what a class used to lend, which no file holds any longer."""
    play = Play(table, Roller(Random(0)))
    follow_included(play)
    return play.table


def follow_included(play: Play) -> None:
    """Included files are not remembered, so what they used to say is not known."""
    play.log("An included file was edited", "heading")
    levels.follow_classes(play, play.table.on_side("party"))
    play.table = wandering.with_sets_as_edited(play.table)
