"""From a line of text to a played command: its name, its typed dice, and what it sets off."""

from contextlib import suppress
from random import Random

from msgspec import Struct

from tablesession.commands.catalogue import command_for
from tablesession.commands.command import Call, Command, Context
from tablesession.dice.roller import Roller
from tablesession.moves import aftermath
from tablesession.moves.clock import SeenEnough
from tablesession.moves.play import Play
from tablesession.parsing.line import NUMBER, Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.text import clean

LONGEST_LINE = 2000


class Typed(Struct, frozen=True):
    """The end of a line that gives real dice."""

    before: str  # the rest of the line
    faces: tuple[int, ...] = ()
    total: int | None = None


def _take_dice(words: Words) -> Typed:
    """Take `total N` and `= FACES` off the end of the words."""
    cut = words.before("=")
    if cut >= 2 and words.peek(cut - 2) == "total" and NUMBER.fullmatch(words.peek(cut - 1)):
        cut -= 2
    if cut == words.left:
        return Typed(words.text)
    tail, faces, total = words.split_off(cut), list[int](), None
    before = words.text[: tail.unread[0].start].rstrip()
    while tail.left:
        if tail.take("=", ","):
            continue
        if total is None and not faces and tail.take("total"):
            total = tail.number("Give the number that was called out, as in `total 15`.")
        elif tail.take("00"):
            faces.append(100)  # as percentile dice show it
        else:
            faces.append(tail.number("After = come the faces that were rolled, as in `= 5 2 6`."))
    return Typed(before, tuple(faces), total)


def split_line(line: str) -> tuple[Command, str]:
    """The command, and the text after its name."""
    if len(line) > LONGEST_LINE:
        raise Refusal(f"That line has {len(line):,} characters; a command takes at most {LONGEST_LINE:,}.")
    name, _, text = clean(line).partition(" ")
    if not name:
        raise Unfinished("Type a command, or `help`.")
    if "=" in name.lstrip("="):
        name, equals, faces = name.partition("=")
        text = f"{equals}{faces} {text}"
    return command_for(name), text


class Attempt:
    """A line, read and ready to play. If it is refused, `call` shows how far it got."""

    def __init__(self, line: str, context: Context, source: Random, *, previewing: bool = False) -> None:
        self.line = clean(line[:LONGEST_LINE])
        command, text = split_line(line)
        words = Words("" if command.free_text else text)
        self.typed = _take_dice(words)
        roller = Roller(source, self.typed.faces, self.typed.total)
        self.call = Call(command, words, text, Play(context.table, roller, previewing=previewing), context)

    def play(self) -> Call:
        call = self.call
        with suppress(SeenEnough):
            call.command.run(call)
            aftermath.settle(call.play, call.context.table)
            call.play.roller.finish()
        return call

    def with_dice(self) -> str:
        """The line with its dice attached, which plays the same again."""
        rolls = self.call.play.roller.rolls
        if not rolls:
            return self.line
        faces = " ".join(str(face) for roll in rolls for term in roll.faces for face in term)
        parts = [self.line.partition(" ")[0].partition("=")[0], self.typed.before]
        parts += [] if self.typed.total is None else [f"total {self.typed.total}"]
        again = " ".join(filter(None, [*parts, faces and f"= {faces}"]))
        return again if len(again) <= LONGEST_LINE else self.line
