"""Reading who is meant from the words of a line."""

import re
from collections.abc import Callable, Collection
from typing import Literal

from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.names.creatures import (
    _kinds,
    all_handles,
    find,
    label,
)
from tablesession.parsing.line import NUMBER, Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.matching import may_abbreviate
from tablesession.words.spelling import did_you_mean, nearest
from tablesession.words.text import fold

Then = Literal["anything", "a word", "a number"]


Among = Callable[[list[Creature]], list[Creature]]


_EVERYONE = ("all", "everyone", "everybody")


_LONGEST_NAME = 12  # in words; a longer one can be quoted


def present(creatures: list[Creature]) -> list[Creature]:
    if here := [creature for creature in creatures if creature.here]:
        return here
    raise Refusal(f"{label(creatures)}: away or dead. Name one alone, or use `back`.")


def read_creatures(
    words: Words,
    table: Table,
    *,
    then: Then = "anything",
    avoid: Collection[str] = (),
    among: Among = present,
) -> list[Creature]:
    """Read a name, or a comma list of names, if one comes next.

    `then` is what must follow, so that in `damage ogre 2` the 2 is not taken for part of the name.
    The words to `avoid` are keywords for now. `among` narrows each word for several, such as `party`.
    """
    found: dict[int, Creature] = {}
    while True:
        words.expect(lambda: all_handles(table))
        side = words.peek() in ("party", "foes")
        named = _read_name(words, table, then, avoid)
        named = among(named) if named[1:] or (named and side) else named
        if not named and found:
            raise nobody(words, table)
        found |= {creature.id: creature for creature in named}
        if not named or words.peek() != ",":
            return list(found.values())
        words.skip()


def _read_name(words: Words, table: Table, then: Then, avoid: Collection[str]) -> list[Creature]:
    def leaves_enough(count: int) -> bool:
        if then == "a number":
            return words.peek(count) == "," or NUMBER.fullmatch(words.peek(count)) is not None
        return then == "anything" or count < words.left

    counts = [count for count in range(min(words.left, _LONGEST_NAME), 0, -1) if words.peek(count - 1) != ","]
    unclear = None
    for count in sorted(counts, key=lambda count: not leaves_enough(count)):
        typed = words.phrase(count)
        if words.peek(count - 1) in avoid and not any(fold(c.name) == fold(typed) for c in table.creatures):
            continue
        if unclear and leaves_enough(count):
            continue
        try:
            found = find(table, typed, literal=count == 1 and words.next_is_quoted)
        except Refusal as refusal:
            unclear = unclear or refusal
            continue
        if found and (not unclear or count == words.left):
            words.skip(count)
            return found
    if unclear:
        raise unclear
    return []


def looks_like_a_name(words: Words, table: Table) -> bool:
    """Whether the next word, which names nobody, was meant to."""
    word = words.peek()
    if word in ("party", "foes", *_EVERYONE) or re.fullmatch(r"(?!d\d|dc\d)[^\W\d]+\d+(-\d+)?", word):
        return True
    return may_abbreviate(word) and nearest(word, _spoken_names(table)) is not None


def _spoken_names(table: Table) -> list[str]:
    return [word for kind in _kinds(table.creatures) for word in (kind, *kind.split())]


def nobody(words: Words, table: Table) -> Refusal:
    """The refusal for a line whose next word should have named a creature."""
    here = f"At the table: {label(table.creatures)}." if table.creatures else "`add` brings someone in."
    if not words.left:
        return Unfinished(f"Who? {here}")
    if words.peek() in ("party", "foes"):
        return Refusal(f"There are no {'foes' if words.peek() == 'foes' else 'characters'}. {here}")
    if not may_abbreviate(fold(words.phrase(1))):
        return Refusal(f'Name someone before "{words.phrase(1)}". {here}')
    slip = did_you_mean(
        "party" if words.peek() in _EVERYONE else words.phrase(1), ["party", *_spoken_names(table)]
    )
    return Refusal(f'Nobody is called "{words.phrase(1)}".{slip} {here}')
