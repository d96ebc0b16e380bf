"""Reading real dice off the end of a line: `total 15`, or `= 5 2 6`."""

import re

from msgspec import Struct

from tablesession.dice.roller import FateSign
from tablesession.parsing.typed.line import NUMBER, Words

_FATE_FACES = {"-": FateSign(-1), "0": 0, "+": FateSign(1)}
_SIGNS = re.compile(r"0*[-+][-+0]*")  # one Fate die's face, or several run together


class TypedDice(Struct, frozen=True):
    """The end of a line that gives real dice."""

    before: str  # the rest of the line
    faces: tuple[int, ...] = ()
    total: int | None = None


def take_typed_dice(words: Words) -> TypedDice:
    """Take `total N` and `= FACES` off the end of the words."""
    cut = _words_before_the_dice(words)
    if cut == words.left:
        return TypedDice(words.text)
    if cut > 1 and words.peek(cut - 1) == ",":
        cut -= 1
    tail = words.split_off(cut)
    start = tail.unread[0].start
    faces: list[int] = []
    total = None
    while tail.left:
        if tail.take("=", ","):
            continue
        is_first_number = total is None and not faces
        if is_first_number and tail.take("total"):
            total = tail.number("Give the number that was called out, as in `total 15`.")
        else:
            faces += _read_faces(tail)
    before = words.text[:start].rstrip()
    return TypedDice(before, tuple(faces), total)


def _words_before_the_dice(words: Words) -> int:
    count = words.before("=")
    if count >= 2 and words.peek(count - 2) == "total" and NUMBER.fullmatch(words.peek(count - 1)):
        return count - 2
    return count


def _read_faces(words: Words) -> list[int]:
    if words.take("00"):
        return [100]  # as percentile dice show it
    signs = words.peek()
    if _SIGNS.fullmatch(signs):
        words.skip()
        return [_FATE_FACES[sign] for sign in signs]
    return [words.number("After = come the faces that were rolled, as in `= 5 2 6`.")]
