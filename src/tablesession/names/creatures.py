"""Finding the creatures that typed text names."""

import re

from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.names.handles import handle, handles
from tablesession.names.labels import by_kind
from tablesession.names.lookups import MOST_SWAPS, by_class, by_number, by_plural, by_start, by_whole_name
from tablesession.names.several import SEVERAL, members
from tablesession.refusal import Refusal
from tablesession.words.matching import ambiguous, may_abbreviate
from tablesession.words.remembering import remembered
from tablesession.words.text import fold

_POSSESSIVE = re.compile(r"(?<=\w)'s$|(?<=s)'$")


def find(table: Table, typed: str, *, literal: bool = False) -> list[Creature]:
    """Everyone whom the text names. Text that fits two things is refused."""
    return list(_found(table, typed, literal))


@remembered  # a name's end is found by trying each length, and a line is read several times
def _found(table: Table, typed: str, literal: bool) -> list[Creature]:
    key = fold(typed)
    if found := _find(table, typed, key, literal):
        return found
    owner = _POSSESSIVE.sub("", key)
    if owner == key or literal:
        return []
    return _find(table, typed, owner, literal)


def _find(table: Table, typed: str, key: str, literal: bool) -> list[Creature]:
    if found := by_whole_name(table, key) or by_plural(table, key):
        return found
    if key in SEVERAL and not literal:
        return members(table, key)
    if found := by_number(table, key):
        return found
    may_be_a_start = literal or (may_abbreviate(key) and key != "the")  # as of Odo the Porter
    if not key or not may_be_a_start:
        return []
    found = by_start(table, key)
    if not found and key.startswith("the "):
        found = by_class(table, key.removeprefix("the "))
    if len(found) > 1:
        raise _fits_several(table, typed, found)
    return found


def _fits_several(table: Table, typed: str, found: list[Creature]) -> Refusal:
    likely = [creature for creature in found if creature.can_go] or found
    choices = [handle(table, creature) for creature in likely[:MOST_SWAPS]]
    advice = f"Type one, such as {choices[0]}"
    all_alike = len(by_kind(found)) == 1 and len(likely) > 1
    if all_alike:
        choices.append(handles(table, found))
        advice += f", or {choices[-1]} for all"
    names = [creature.name for creature in found]
    return ambiguous(typed, names, f"{advice}.", choices=choices)
