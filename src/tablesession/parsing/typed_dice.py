"""Reading real dice off the end of a line: `total 15`, or `= 5 2 6`."""

from msgspec import Struct

from tablesession.parsing.line import NUMBER, Words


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
            faces.append(_read_face(tail))
    before = words.text[:start].rstrip()
    return TypedDice(before, tuple(faces), total)


def _words_before_the_dice(words: Words) -> int:
    count = words.before("=")
    if count < 2:
        return count
    keyword = words.peek(count - 2)
    number = words.peek(count - 1)
    if keyword == "total" and NUMBER.fullmatch(number):
        return count - 2
    return count


def _read_face(words: Words) -> int:
    if words.take("00"):
        return 100  # as percentile dice show it
    return words.number("After = come the faces that were rolled, as in `= 5 2 6`.")
