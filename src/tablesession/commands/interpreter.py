"""From a line of text to a played command: its name, its typed dice, and what it sets off."""

from random import Random

from tablesession.commands.catalogue import command_for
from tablesession.commands.command import Call, Command, Context
from tablesession.dice.roller import Roll, Roller
from tablesession.moves import aftermath
from tablesession.moves.clock import SeenEnough
from tablesession.moves.play import Play
from tablesession.parsing.line import Words
from tablesession.parsing.typed_dice import take_typed_dice
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.text import clean

LONGEST_LINE = 2000


def split_line(line: str) -> tuple[Command, str]:
    """The command, and the text after its name."""
    if len(line) > LONGEST_LINE:
        raise Refusal(f"That line has {len(line):,} characters; a command takes at most {LONGEST_LINE:,}.")
    name, _, text = clean(line).partition(" ")
    if not name:
        raise Unfinished("Type a command, or `help`.")
    if "=" in name.lstrip("="):  # as in `surprise=2 5`
        name, equals, faces = name.partition("=")
        text = f"{equals}{faces} {text}"
    return command_for(name), text


class Attempt:
    """A line, read and ready to play. If it is refused, `call` shows how far it got."""

    def __init__(self, line: str, context: Context, source: Random, *, previewing: bool = False) -> None:
        self.line = clean(line[:LONGEST_LINE])
        command, text = split_line(line)
        words = Words("" if command.free_text else text)
        self.typed = take_typed_dice(words)
        roller = Roller(source, self.typed.faces, self.typed.total)
        play = Play(context.table, roller, previewing=previewing)
        self.call = Call(command, words, text, play, context)
        self.cut_short = False  # only the preview of a long wait is

    def play(self) -> Call:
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
        first_word, _, _ = self.line.partition(" ")
        again, _, _ = first_word.partition("=")
        if self.typed.before:
            again += f" {self.typed.before}"
        if self.typed.total is not None:
            again += f" total {self.typed.total}"
        if faces := _faces(rolls):
            again += f" = {faces}"
        if len(again) > LONGEST_LINE:
            return self.line
        return again


def _faces(rolls: list[Roll]) -> str:
    """Every face in the order rolled, as it is typed after `=`."""
    faces: list[int] = []
    for roll in rolls:
        for of_one_term in roll.faces:
            faces += of_one_term
    return " ".join(map(str, faces))
