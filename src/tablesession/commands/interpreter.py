"""From a typed line to played commands, in four steps. Each step uses only those after it.

1. `called_rolls.py` moves a roll that a player called to the end: `, rolled 11` becomes `total 11`.
2. `chains.py` cuts a line that is several commands.
3. `meaning.py` chooses a reading for each, such as `damage hild 3`, from those that `grammar/` gives.
4. `calls.py` plays the readings.

If the line is refused, `offers.py` puts each guess at what was meant through the same steps.
"""

import re
from contextlib import suppress
from itertools import chain
from random import Random

from tablesession.commands.called_rolls import with_called_roll_last
from tablesession.commands.calls import PREVIEW_SEED, prepare, run, trial, words_for
from tablesession.commands.chains import play_in_turn, readings_of, trial_of_line
from tablesession.commands.command import Call
from tablesession.commands.context import Context
from tablesession.commands.grammar.line_ends import without_full_stop
from tablesession.commands.meaning import better_refusal, loose_reading
from tablesession.parsing.adding.stat_words import has_stat_line
from tablesession.parsing.typed.typed_dice import take_typed_dice
from tablesession.refusal import Refusal
from tablesession.words.text import clean

LONGEST_LINE = 10_000  # of `add` with a stat line
_LONGEST_COMMAND = 2000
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
    """The line, ready to be played with dice that are not the game's."""
    attempt = Attempt(line, context, Random(PREVIEW_SEED), previewing=True)
    attempt.call.wants_odds = wants_odds
    return attempt


def refusal_of(line: str, context: Context) -> Refusal | None:
    """Why the line would be refused. This is quicker than a rehearsal, as trials are remembered."""
    try:
        line = _cleaned(line)
        if adds_a_stat_line(line):
            trial(line, context)
        else:
            trial_of_line(with_called_roll_last(line, context), context)
    except Refusal as refusal:
        return refusal
    return None


def _cleaned(line: str) -> str:
    most = longest(line)
    if len(line) > most:
        raise Refusal(f"That line has {len(line):,} characters; a command takes at most {most:,}.")
    return clean(line)


def _understand(line: str, context: Context) -> tuple[str, list[str]]:
    """The line as it is kept, and its readings. A stat line is no sentence, so it is left as it is."""
    if adds_a_stat_line(line):
        return line, [line]
    return readings_of(with_called_roll_last(line, context), context)


class Attempt:
    """A line, read and ready to play. If it is refused, `call` shows how far it got."""

    def __init__(self, line: str, context: Context, source: Random, *, previewing: bool = False) -> None:
        self._context = context
        self._source = source
        self._previewing = previewing
        self.line, self.readings = _understand(_cleaned(line), context)
        self.call = prepare(self.readings[-1], context, source, previewing=previewing)
        self.typed = self.call.typed

    def play(self) -> Call:
        """The first reading gets no trial, so that a plain line is played only once."""
        if len(self.readings) > 1:
            self.call = play_in_turn([*map(self._call_of, self.readings[:-1]), self.call])
            return self.call
        try:
            run(self.call)
        except Refusal as refusal:
            if adds_a_stat_line(self.line):
                raise
            loose = loose_reading(self.line, self._context)
            if loose is None:
                raise better_refusal(refusal, self.line, self._context) from None
            self.readings = [loose]
            self.call = self._call_of(loose)
            run(self.call)
        return self.call

    def _call_of(self, reading: str) -> Call:
        """Another call, set up as the first one has been."""
        call = prepare(reading, self._context, self._source, previewing=self._previewing)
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
        faces = [str(face) for roll in rolls for face in chain.from_iterable(roll.faces)]
        if faces:
            again += f" = {' '.join(faces)}"
        if len(again) > longest(again):
            return self.line
        return again
