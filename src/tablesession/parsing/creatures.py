"""Reading who is meant from the words of a line."""

import re
from collections.abc import Callable, Collection
from typing import Literal

from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.names.creatures import find
from tablesession.names.handles import SIDES, all_handles
from tablesession.names.labels import by_kind, label
from tablesession.names.lookups import by_whole_name
from tablesession.parsing.line import NUMBER, Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.matching import may_abbreviate
from tablesession.words.spelling import did_you_mean, nearest
from tablesession.words.text import fold

Then = Literal["anything", "a word", "a number"]
Among = Callable[[list[Creature]], list[Creature]]

_EVERYONE = ("all", "everyone", "everybody")
_LONGEST_NAME = 12  # in words; a longer one can be quoted
_NUMBERED_HANDLE = re.compile(
    r"""
    (?! d\d | dc\d )  # d6 and dc15 are no creatures
    [^\W\d]+ \d+      # g2
    (?: -\d+ )?       # g2-4
    """,
    re.VERBOSE,
)


def present(creatures: list[Creature]) -> list[Creature]:
    """Those who are here. If none is, the line is refused."""
    here = [creature for creature in creatures if creature.here]
    if not here:
        raise Refusal(f"{label(creatures)}: away or dead. Name one alone, or use `back`.")
    return here


def standing(creatures: list[Creature]) -> list[Creature]:
    """All but the fallen foes. If nobody is left, the line is refused."""
    upright = [creature for creature in creatures if not _is_fallen_foe(creature)]
    if not upright:
        raise Refusal(f"{label(creatures)}: down. Name someone who is standing.")
    return upright


def _is_fallen_foe(creature: Creature) -> bool:
    return creature.role == "foe" and creature.down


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
        is_a_side = words.peek() in SIDES
        named = _read_name(words, table, then, avoid)
        if not named:
            break
        if is_a_side or len(named) > 1:
            named = among(named)
        for creature in named:
            found[creature.id] = creature
        if not words.pass_over(","):
            return list(found.values())
    if found:  # a comma promised one more
        raise nobody(words, table)
    return []


def _read_name(words: Words, table: Table, then: Then, avoid: Collection[str]) -> list[Creature]:
    """Once a reading has fitted two things, only a name that ends the line can still settle it."""
    unclear = None
    for count in _lengths_to_try(words, then):
        if _ends_in_a_keyword(words, table, count, avoid):
            continue
        if unclear and _leaves_enough(words, count, then):
            continue
        literal = count == 1 and words.next_is_quoted
        try:
            found = find(table, words.phrase(count), literal=literal)
        except Refusal as refusal:
            unclear = unclear or refusal
            continue
        is_settled = unclear is None or count == words.left
        if found and is_settled:
            words.skip(count)
            return found
    if unclear:
        raise unclear
    return []


def _lengths_to_try(words: Words, then: Then) -> list[int]:
    """How many words the name could have: longest first, and last those that leave too little."""
    likely = []
    unlikely = []
    longest = min(words.left, _LONGEST_NAME)
    for count in range(longest, 0, -1):
        if words.peek(count - 1) == ",":
            continue
        if _leaves_enough(words, count, then):
            likely.append(count)
        else:
            unlikely.append(count)
    return likely + unlikely


def _leaves_enough(words: Words, count: int, then: Then) -> bool:
    if then == "anything":
        return True
    if then == "a word":
        return count < words.left
    following = words.peek(count)
    return following == "," or NUMBER.fullmatch(following) is not None


def _ends_in_a_keyword(words: Words, table: Table, count: int, keywords: Collection[str]) -> bool:
    """Someone's whole name is a name, whatever its last word."""
    if words.peek(count - 1) not in keywords:
        return False
    key = fold(words.phrase(count))
    return not by_whole_name(table, key)


def looks_like_a_name(words: Words, table: Table) -> bool:
    """Whether the next word, which names nobody, was meant to."""
    word = words.peek()
    if word in SIDES or word in _EVERYONE:
        return True
    if _NUMBERED_HANDLE.fullmatch(word):
        return True
    if not may_abbreviate(word):
        return False
    return nearest(word, _spoken_names(table)) is not None


def _spoken_names(table: Table) -> list[str]:
    names = []
    for kind in by_kind(table.creatures):
        names.append(kind)
        names += kind.split()
    return names


def nobody(words: Words, table: Table) -> Refusal:
    """The refusal for a line whose next word should have named a creature."""
    here = _who_is_here(table)
    if not words.left:
        return Unfinished(f"Who? {here}")
    if words.peek() == "party":
        return Refusal(f"There are no characters. {here}")
    if words.peek() == "foes":
        return Refusal(f"There are no foes. {here}")
    typed = words.phrase(1)
    if not may_abbreviate(fold(typed)):
        return Refusal(f'Name someone before "{typed}". {here}')
    meant = "party" if words.peek() in _EVERYONE else typed
    slip = did_you_mean(meant, ["party", *_spoken_names(table)])
    return Refusal(f'Nobody is called "{typed}".{slip} {here}')


def _who_is_here(table: Table) -> str:
    if not table.creatures:
        return "`add` brings someone in."
    return f"At the table: {label(table.creatures)}."
