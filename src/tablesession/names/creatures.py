"""Finding the creatures that typed text names."""

from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.names.handles import SIDES, handle, handles
from tablesession.names.labels import by_kind
from tablesession.names.lookups import by_number, by_plural, by_start, by_whole_name
from tablesession.refusal import Refusal
from tablesession.words.matching import ambiguous, may_abbreviate
from tablesession.words.text import fold


def find(table: Table, typed: str, *, literal: bool = False) -> list[Creature]:
    """Everyone whom the text names. Text that fits two things is refused."""
    key = fold(typed)
    if found := by_whole_name(table, key):
        return found
    if key in SIDES and not literal:
        return table.on_side(key)
    if found := by_plural(table, key):
        return found
    if found := by_number(table, key):
        return found
    may_be_a_start = literal or may_abbreviate(key)
    if not key or not may_be_a_start:
        return []
    found = by_start(table, key)
    if len(found) > 1:
        raise _fits_several(table, typed, found)
    return found


def _fits_several(table: Table, typed: str, found: list[Creature]) -> Refusal:
    advice = f"Type one, such as {handle(table, found[0])}"
    all_alike = len(by_kind(found)) == 1
    if all_alike:
        advice += f", or {handles(table, found)} for all"
    names = [creature.name for creature in found]
    return ambiguous(typed, names, f"{advice}.")
