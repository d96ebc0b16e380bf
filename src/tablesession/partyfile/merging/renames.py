"""Telling a renamed character from a replaced one, and finding the file's entries at the table."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Mapping, Sequence

from tablesession.model.creature import Creature
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.words.text import fold

_MOST_COMPARED = 100


def same_characters(
    olds: Sequence[Sheet],
    news: Sequence[Sheet],
    *,
    never_renamed: Collection[str] = (),
) -> dict[str, Sheet]:
    """By old name, the new sheet of the same character: one of that name, else of that class and scores.

    `never_renamed` are the folded names that stand for one character alone, such as those of the dead.
    """
    unclaimed = {fold(sheet.name): sheet for sheet in news}
    pairs = {}
    for old in olds:
        if fold(old.name) in unclaimed:
            pairs[old.name] = unclaimed.pop(fold(old.name))

    by_nature = defaultdict(list)
    for name, new in unclaimed.items():
        if name not in never_renamed:
            by_nature[_nature(new)].append(new)
    for old in olds:
        alike = by_nature[_nature(old)]
        if alike and old.name not in pairs and fold(old.name) not in never_renamed:
            pairs[old.name] = _likest(old, alike)
            alike.remove(pairs[old.name])
    return pairs


def _nature(sheet: Sheet) -> Hashable:
    return fold(sheet.class_ or ""), frozenset(sheet.abilities.items())


def _likest(old: Sheet, news: Sequence[Sheet]) -> Sheet:
    def agreement(new: Sheet) -> int:
        return len([key for key in old.__struct_fields__ if getattr(old, key) == getattr(new, key)])

    return max(news[:_MOST_COMPARED], key=agreement)


def seated(table: Table, sheets: Sequence[Sheet], entries: Mapping[int, str]) -> dict[str, Creature]:
    """By the name of their entry, those of the file who are at the table, whatever play has called them."""
    friends = {each.id: each for each in table.creatures if each.side == "party" or each.id in entries}
    names = {fold(sheet.name): sheet.name for sheet in sheets}
    found = {}
    for creature in list(friends.values()):
        if fold(creature.name) in names:
            found[names.pop(fold(creature.name))] = friends.pop(creature.id)
    for number, entry in entries.items():
        if number in friends and fold(entry) in names:
            found[names.pop(fold(entry))] = friends.pop(number)
    if entries:
        return found

    # An older release kept no note of entries.
    strangers = {each.name: each for each in friends.values() if each.role == "character"}
    missing = [sheet for sheet in sheets if sheet.name not in found]
    for name, sheet in same_characters(missing, [each.sheet for each in strangers.values()]).items():
        found[name] = strangers[sheet.name]
    return found


def entries_of(table: Table, sheets: Sequence[Sheet], entries: Mapping[int, str]) -> dict[int, str]:
    """By creature id, the name of its entry among these sheets."""
    return {creature.id: name for name, creature in seated(table, sheets, entries).items()}
