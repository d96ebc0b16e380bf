"""Playing one command of the story again, with the dice that it had."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from msgspec import Struct

from tablesession.commands.context import Context
from tablesession.commands.interpreter import Attempt, rehearsal
from tablesession.dice.roller import Purpose
from tablesession.history.played import Entered, Face
from tablesession.model.log import Line
from tablesession.model.table import Table
from tablesession.refusal import Refusal
from tablesession.session.entering import entered_from
from tablesession.session.fix.old_dice import Likeness, OldDice, same_die, same_use


class Replayed(Struct, frozen=True):
    """One command of the mended story."""

    table: Table  # after it
    entered: Entered
    log: Sequence[Line] = ()
    new_dice: Sequence[Purpose] = ()
    public: Sequence[Line] = ()


def in_place_of(slip: Entered, line: str, context: Context, source: Random) -> Replayed:
    attempt, new_dice = _play(line, context, slip.dice, same_die, source)
    total = _total_called_for(attempt, slip, context)
    if total is not None:
        attempt, new_dice = _play(f"{line} total {total}", context, slip.dice, same_die, source)
    return _replayed(attempt, new_dice, slip.edition)


def _total_called_for(attempt: Attempt, slip: Entered, context: Context) -> int | None:
    """A total has no faces to keep, so it is kept whole where the very same dice are rolled."""
    rolls = attempt.call.play.roller.rolls
    if not rolls or rolls[0].typed:
        return None
    old = rehearsal(slip.with_dice, context)
    if old.typed.total is None:
        return None
    called = old.play().play.roller.rolls[0]
    return old.typed.total if called.dice == rolls[0].dice else None


def played_again(old: Entered, context: Context, source: Random) -> Replayed:
    """Typed faces go by position, so they stay on the line only while they land on the same rolls."""
    line = old.line
    typed = rehearsal(line, context).typed.faces if "=" in line else ()
    if typed:
        with suppress(Refusal):
            attempt, new_dice = _play(line, context, old.dice[len(typed) :], same_use, source)
            as_typed = _replayed(attempt, new_dice, old.edition)
            if as_typed.entered.dice[: len(typed)] == old.dice[: len(typed)]:
                return as_typed
        line, _, _ = old.with_dice.rpartition("=")
    attempt, new_dice = _play(line, context, old.dice, same_use, source)
    return _replayed(attempt, new_dice, old.edition)


def _play(
    line: str, context: Context, faces: Sequence[Face], likeness: Likeness, source: Random
) -> tuple[Attempt, Sequence[Purpose]]:
    dice = OldDice(faces, likeness)
    attempt = _play_with(dice, line, context, source)
    if better := dice.second_try():
        return _play_with(better, line, context, source), better.missing
    return attempt, dice.missing


def _play_with(dice: OldDice, line: str, context: Context, source: Random) -> Attempt:
    attempt = Attempt(line, context, source)
    attempt.call.wants_odds = False
    attempt.call.play.roller.recall = dice.recall
    call = attempt.play()
    if call.request or call.page:
        raise Refusal(f"`{call.command.name}` is no part of the story, so it cannot stand in it.")
    return attempt


def _replayed(attempt: Attempt, new_dice: Sequence[Purpose], edition: int | None) -> Replayed:
    play = attempt.call.play
    return Replayed(play.table, entered_from(attempt, edition), play.lines, new_dice, play.public)
