"""From a line as it was typed to a played command."""

import re
from contextlib import suppress
from random import Random

from tablesession.commands.calls import PREVIEW_SEED, prepare, run, trial, words_for
from tablesession.commands.chains import chain_of, play_in_turn
from tablesession.commands.command import Call
from tablesession.commands.context import Context
from tablesession.commands.grammar.called_numbers import Called, called_in
from tablesession.commands.grammar.clauses import may_be_several, with_the_dice_last
from tablesession.commands.grammar.wording import without_full_stop, words_and_dice
from tablesession.commands.meaning import first_reading, looser_reading, playable
from tablesession.dice.roller import Roll
from tablesession.parsing.adding.stat_words import has_stat_line
from tablesession.parsing.typed.typed_dice import take_typed_dice
from tablesession.refusal import Refusal
from tablesession.words.text import clean

LONGEST_LINE = 10_000  # of `add` with a stat line
_LONGEST_COMMAND = 2000
_TAKE_A_CLOSING_NUMBER = ("check", "save", "attack", "time", "lasts")
_ADD = re.compile(r"\s*(?:add|a)\s", re.IGNORECASE)


def adds_a_stat_line(line: str) -> bool:
    return _ADD.match(line) is not None and has_stat_line(line[:_LONGEST_COMMAND])


def longest(line: str) -> int:
    """How many characters a line of this kind may have."""
    return LONGEST_LINE if adds_a_stat_line(line) else _LONGEST_COMMAND


def command_line(line: str, context: Context) -> str:
    """The line with its command first, as it is played. A line that is refused may still have one."""
    attempt = rehearsal(line, context, wants_odds=False)
    with suppress(Refusal):
        attempt.play()
    return "; ".join(attempt.readings)


def rehearsal(line: str, context: Context, *, wants_odds: bool = True) -> "Attempt":
    """The line, ready to be played for nobody."""
    attempt = Attempt(line, context, Random(PREVIEW_SEED), previewing=True)
    attempt.call.wants_odds = wants_odds
    return attempt


def refusal_of(line: str, context: Context) -> Refusal | None:
    try:
        attempt = rehearsal(line, context, wants_odds=False)
        if len(attempt.readings) > 1 or adds_a_stat_line(line):
            attempt.play()
        else:
            playable(attempt.readings[0], attempt.line, context)
    except Refusal as refusal:
        return refusal
    return None


def _understand(line: str, context: Context) -> tuple[str, list[str]]:
    """The line as it is kept, and its command lines. Typed dice end the line, and the last of those."""
    if adds_a_stat_line(line):
        return line, [line]
    return _commands_of(with_calls_last(line, context), context)


def with_calls_last(line: str, context: Context) -> str:
    """The line itself, unless it is refused and has numbers that a player called."""
    called = called_in(without_full_stop(line))
    if called is None or called.how == "bare" or last_command_of(line, context):
        return line
    marks = ["="] if called.how == "face" else ["total", "="]
    possible = []
    for mark in marks:
        if call := last_command_of(called.ending(mark), context):
            if _is_sure(called, mark, call):
                return called.ending(mark)
            possible.append(called.ending(mark))
    if called.how == "set off" or " " not in called.rest:  # as in `hild got 19`
        return line
    if possible:
        reason = "That is not clear. `total` is the first roll with its bonuses, and `=` takes each bare die."
        raise Refusal(reason, offers=possible)
    return called.ending(marks[0] if len(called.numbers) == 1 else "=")  # which can best say what is wrong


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
    if command == "attack":
        return is_one and mark == "total"  # a second may be another attack, or the damage
    if command == "damage" and len(rolls) > 1:
        return False  # it may be the damage, or the save
    return mark == "total" or all(term.sides for roll in rolls for term in roll.dice.leaves)


def last_command_of(line: str, context: Context) -> Call | None:
    """The line's last command as it plays, unless it is refused."""
    try:
        kept, readings = _commands_of(line, context)
        if len(readings) > 1:
            prepared = [prepare(each, context, Random(PREVIEW_SEED), previewing=True) for each in readings]
            return play_in_turn([call for call, _ in prepared])
        return trial(playable(readings[0], kept, context), context)
    except Refusal:
        return None


def _commands_of(line: str, context: Context) -> tuple[str, list[str]]:
    if may_be_several(line):
        kept = with_the_dice_last(line)
        said, dice = _apart_from_dice(kept)
        if chain := chain_of(said, context):
            return kept, [*chain[:-1], chain[-1] + dice]
    return line, [first_reading(line, context)]


def _apart_from_dice(line: str) -> tuple[str, str]:
    """In `note: a = b, c` there are none, and nothing to cut."""
    try:
        words, dice = words_and_dice(without_full_stop(line))
    except Refusal:
        return "", ""
    return words.text, dice


class Attempt:
    """A line, read and ready to play. If it is refused, `call` shows how far it got."""

    def __init__(self, line: str, context: Context, source: Random, *, previewing: bool = False) -> None:
        most = longest(line)
        if len(line) > most:
            raise Refusal(f"That line has {len(line):,} characters; a command takes at most {most:,}.")
        self._context = context
        self._source = source
        self._previewing = previewing
        self.line, self.readings = _understand(clean(line), context)
        self.call, self.typed = prepare(self.readings[-1], context, source, previewing=previewing)

    def play(self) -> Call:
        if len(self.readings) > 1:
            self.call = play_in_turn([*map(self._call_of, self.readings[:-1]), self.call])
            return self.call
        try:
            run(self.call)
        except Refusal:
            looser = None if adds_a_stat_line(self.line) else looser_reading(self.line, self._context)
            if looser is None:
                raise
            self.readings = [looser]
            self.call = self._call_of(looser)
            run(self.call)
        return self.call

    def _call_of(self, reading: str) -> Call:
        """Another call, set up as the first one has been."""
        call, _ = prepare(reading, self._context, self._source, previewing=self._previewing)
        call.wants_odds = self.call.wants_odds
        call.play.roller.recall = self.call.play.roller.recall
        return call

    def with_dice(self) -> str:
        """The line with its dice attached, which plays the same again."""
        rolls = self.call.play.roller.rolls
        if not rolls:
            return self.line
        typed = take_typed_dice(words_for(self.call.command.name, without_full_stop(self.line)))
        again = typed.before
        if typed.total is not None:
            again += f" total {typed.total}"
        if faces := _faces(rolls):
            again += f" = {faces}"
        if len(again) > longest(again):
            return self.line
        return again


def _faces(rolls: list[Roll]) -> str:
    """Every face in the order rolled, as it is typed after `=`."""
    faces: list[int] = []
    for roll in rolls:
        for of_one_term in roll.faces:
            faces += of_one_term
    return " ".join(map(str, faces))
