"""Playing one reading, for real or as a trial that is thrown away."""

from random import Random

from tablesession.commands.catalogue import command_for
from tablesession.commands.command import Call
from tablesession.commands.context import Context
from tablesession.commands.grammar.line_ends import first_word
from tablesession.dice.roller import Roller
from tablesession.moves import aftermath
from tablesession.moves.clock import SeenEnough
from tablesession.moves.play import Play
from tablesession.parsing.adding.stat_words import recruit_words
from tablesession.parsing.effects.conditions import usual_effect
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.typed_dice import take_typed_dice
from tablesession.refusal import Refusal
from tablesession.words.remembering import remembered

PREVIEW_SEED = 0  # its dice are never the game's, so looking uses none up


def words_for(command: str, text: str) -> Words:
    return recruit_words(text) if command == "add" else Words(text)


def prepare(reading: str, context: Context, source: Random, *, previewing: bool) -> Call:
    """The call, with any typed dice taken off its words and handed to its roller."""
    name, text = first_word(reading)
    command = command_for(name)
    words = words_for(command.name, "" if command.free_text else text)
    typed = take_typed_dice(words)
    play = Play(context.table, Roller(source, typed.faces, typed.total), previewing=previewing)
    play.usual_effect = usual_effect
    return Call(command, words, text, typed, play, context)


def prepare_trial(reading: str, context: Context) -> Call:
    call = prepare(reading, context, Random(PREVIEW_SEED), previewing=True)
    call.wants_odds = False
    return call


def run(call: Call, *, is_last: bool = True) -> None:
    """Typed dice may be left over only for a later command of the same line."""
    try:
        call.command.run(call)
        aftermath.settle(call.play, call.context.table)
    except SeenEnough:  # a preview has no need of the rest
        return
    if is_last:
        call.play.roller.finish()


def trial(reading: str, context: Context) -> Call:
    """The reading, played with no odds worked out. The result is shared, so nobody may change it."""
    tried = _tried(context, reading)
    if isinstance(tried, Refusal):
        raise tried
    return tried


def plays(reading: str, context: Context) -> bool:
    return not isinstance(_tried(context, reading), Refusal)


@remembered  # a line and its offers may come to the same reading in several ways
def _tried(context: Context, reading: str) -> Call | Refusal:
    try:
        call = prepare_trial(reading, context)
        run(call)
    except Refusal as refusal:
        return refusal
    return call
