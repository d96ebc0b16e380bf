"""From a line of text to a played command: its name, its typed dice, and what it sets off."""

import re
from contextlib import suppress
from itertools import islice
from random import Random

from tablesession.commands.catalogue import command_for
from tablesession.commands.command import Call
from tablesession.commands.context import Context
from tablesession.commands.grammar.idioms import idiom_readings, unframed
from tablesession.commands.grammar.readings import first_word, readings, without_full_stop
from tablesession.dice.roller import Roll, Roller
from tablesession.moves import aftermath
from tablesession.moves.clock import SeenEnough
from tablesession.moves.play import Play
from tablesession.parsing.adding.stat_words import has_stat_line, recruit_words
from tablesession.parsing.effects.conditions import usual_effect
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.typed_dice import take_typed_dice
from tablesession.refusal import Refusal
from tablesession.words.text import clean

LONGEST_LINE = 10_000  # of `add` with a stat line
_LONGEST_COMMAND = 2000
_ADD = re.compile(r"\s*(?:add|a)\s", re.IGNORECASE)
_MOST_IDIOMS_TRIED = 3
_SURE_IDIOMS = ("douse", "resume", "extend", "shorten")  # whose words can mean nothing else
PREVIEW_SEED = 0  # its dice are never the game's, so looking uses none up


def adds_a_stat_line(line: str) -> bool:
    return _ADD.match(line) is not None and has_stat_line(line[:_LONGEST_COMMAND])


def longest(line: str) -> int:
    """How many characters a line of this kind may have."""
    return LONGEST_LINE if adds_a_stat_line(line) else _LONGEST_COMMAND


def command_line(line: str, context: Context) -> str:
    """The line with its command first, as it is played. A line that is refused may still have one."""
    attempt = rehearsal(line, context)
    with suppress(Refusal):
        attempt.play()
    return attempt.reading


def _first_reading(line: str, context: Context) -> str:
    most = longest(line)
    if len(line) > most:
        raise Refusal(f"That line has {len(line):,} characters; a command takes at most {most:,}.")
    line = clean(line)
    if adds_a_stat_line(line):
        return line
    try:
        return _plain_reading(line, context)
    except Refusal:
        if looser := _looser_reading(line, context):
            return looser
        if idiom := _refused_idiom(line, context):
            return idiom
        raise


def _plain_reading(line: str, context: Context) -> str:
    """Of two readings, it is the one that can be played."""
    found = readings(line, context)
    if len(found) == 1:
        return found[0]
    playable = [reading for reading in found if plays(reading, context)]
    if len(playable) > 1:
        ways = " or ".join(f"`{reading}`" for reading in playable)
        raise Refusal(f"That reads two ways: {ways}.", offers=playable)
    return (playable or found)[0]


def _looser_reading(line: str, context: Context) -> str | None:
    """What a line means that is not understood as it stands, if it can be played as anything."""
    found = []
    bare = unframed(line, context.table)
    if bare != line:
        with suppress(Refusal):
            found.append(_plain_reading(bare, context))
    for wording in dict.fromkeys([bare, line]):
        with suppress(Refusal):
            found += islice(idiom_readings(wording, context.table), _MOST_IDIOMS_TRIED)
    return next((reading for reading in found if plays(reading, context)), None)


def _refused_idiom(line: str, context: Context) -> str | None:
    """The reading that can say why a line about a timer fails, where `"puts" is no verb` cannot."""
    with suppress(Refusal):
        for reading in islice(idiom_readings(line, context.table), _MOST_IDIOMS_TRIED):
            if first_word(reading)[0] in _SURE_IDIOMS:
                return reading
    return None


def plays(reading: str, context: Context) -> bool:
    """Whether a line that starts with its command is accepted."""
    try:
        attempt = Attempt(reading, context, Random(PREVIEW_SEED), previewing=True, command_first=True)
        attempt.call.wants_odds = False
        attempt.play()
    except Refusal:
        return False
    return True


def rehearsal(line: str, context: Context) -> "Attempt":
    """The line, ready to be played for nobody."""
    return Attempt(line, context, Random(PREVIEW_SEED), previewing=True)


def is_accepted(line: str, context: Context) -> bool:
    try:
        attempt = rehearsal(line, context)
        attempt.call.wants_odds = False
        attempt.play()
    except Refusal:
        return False
    return True


class Attempt:
    """A line, read and ready to play. If it is refused, `call` shows how far it got."""

    def __init__(
        self,
        line: str,
        context: Context,
        source: Random,
        *,
        previewing: bool = False,
        command_first: bool = False,
    ) -> None:
        self.line = clean(line[:LONGEST_LINE])
        self._context = context
        self._source = source
        self._previewing = previewing
        self._may_be_an_idiom = not command_first and not adds_a_stat_line(self.line)
        self._read(line if command_first else _first_reading(line, context))

    def _read(self, reading: str) -> None:
        self.reading = reading
        name, text = first_word(reading)
        command = command_for(name)
        self._words_of = recruit_words if command.name == "add" else Words
        words = self._words_of("" if command.free_text else text)
        self.typed = take_typed_dice(words)
        roller = Roller(self._source, self.typed.faces, self.typed.total)
        play = Play(self._context.table, roller, previewing=self._previewing)
        play.usual_effect = usual_effect
        self.call = Call(command, words, text, play, self._context)
        self.cut_short = False  # only the preview of a long wait is

    def play(self) -> Call:
        try:
            return self._play_as_read()
        except Refusal:
            looser = _looser_reading(self.line, self._context) if self._may_be_an_idiom else None
            if looser is None:
                raise
        self._read(looser)
        return self._play_as_read()

    def _play_as_read(self) -> Call:
        call = self.call
        try:
            call.command.run(call)
            aftermath.settle(call.play, call.context.table)
            call.play.roller.finish()
        except SeenEnough:
            self.cut_short = True
        return call

    def with_dice(self) -> str:
        """The line with its dice attached, which plays the same again."""
        rolls = self.call.play.roller.rolls
        if not rolls:
            return self.line
        again = take_typed_dice(self._words_of(without_full_stop(self.line))).before
        if self.typed.total is not None:
            again += f" total {self.typed.total}"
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
