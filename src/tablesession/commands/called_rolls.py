"""Deciding by trial whether a roll that a player calls is a `total` or the faces after `=`."""

from tablesession.commands.chains import trial_if_accepted
from tablesession.commands.command import Call
from tablesession.commands.context import Context
from tablesession.commands.grammar.called_rolls import Called, called_in
from tablesession.commands.grammar.line_ends import without_full_stop
from tablesession.refusal import Refusal

_TAKE_A_CLOSING_NUMBER = ("check", "save", "attack", "time", "lasts")


def with_called_roll_last(line: str, context: Context) -> str:
    """`hild str, rolled 11` as `hild str total 11`. A line that plays as it stands is left alone."""
    called = called_in(without_full_stop(line))
    if called is None or called.how == "bare" or trial_if_accepted(line, context):
        return line
    marks = ["="] if called.how == "face" else ["total", "="]
    if len(called.numbers) > 1 and "total" in line.lower():
        marks = ["total"]  # which are never faces
    possible = []
    for mark in marks:
        if call := trial_if_accepted(called.ending(mark), context):
            if _is_sure(called, mark, call):
                return called.ending(mark)
            possible.append(called.ending(mark))
    if called.how == "set off" or " " not in called.rest:  # as in `hild got 19`
        return line
    if possible:
        reason = "That is not clear. `total` is the first roll with its bonuses, and `=` takes each bare die."
        raise Refusal(reason, offers=possible)
    return called.ending(marks[0 if len(called.numbers) == 1 else -1])  # which can best say what is wrong


def _is_sure(called: Called, mark: str, call: Call) -> bool:
    """A called number has the player's bonuses in it, so it is a face only where none are added."""
    command = call.command.name
    rolls = call.play.roller.rolls
    is_one = len(called.numbers) == 1
    if called.how == "face":
        return True
    if called.how == "set off":
        may_be_the_dc = is_one and command == "check" and not call.tones
        if may_be_the_dc or command not in _TAKE_A_CLOSING_NUMBER:
            return False
    if command == "attack" or "hit" in call.tones:  # `check WHO SKILL vs TARGET` is one too
        return is_one and mark == "total"  # a second may be another attack, or the damage
    if command == "damage" and len(rolls) > 1:
        return False  # it may be the damage, or the save
    return mark == "total" or all(term.sides for roll in rolls for term in roll.dice.leaves)
