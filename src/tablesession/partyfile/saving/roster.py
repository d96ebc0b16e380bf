"""Bringing the file's characters and retainers into line with the table: who came, went or was renamed."""

from collections.abc import Collection, Mapping, Sequence

from tablesession.model.creature import Creature
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.moves.roster import unhurt
from tablesession.parsing.sheets.key_kinds import without
from tablesession.parsing.sheets.shorthand import stat_line_key
from tablesession.parsing.values import Problems, key_of
from tablesession.partyfile.headings.entries import Entry, KeyPath
from tablesession.partyfile.headings.top_keys import sort_keys
from tablesession.partyfile.headings.top_names import LISTED_AS
from tablesession.partyfile.read import PartyFile
from tablesession.partyfile.saving.document import Document
from tablesession.partyfile.saving.lines import dotted
from tablesession.partyfile.saving.sheets import new_entry, write_changes
from tablesession.partyfile.saving.values import Place
from tablesession.words.text import fold


def write_roster(document: Document, file: PartyFile, table: Table, entry_names: Mapping[int, str]) -> None:
    """`entry_names` has, by id, the name under which the file knows a creature."""
    characters, retainers = (file.top.lists[LISTED_AS[role]] for role in ("character", "ally"))
    promoted = _promote_in_place(document, file, table)
    lists = (("character", characters, file.party.characters), ("ally", retainers, file.party.retainers))
    for role, entries, sheets in lists:
        creatures = [each for each in table.creatures if each.role == role and each.name not in promoted]
        played = _by_entry(creatures, sheets, entry_names)
        _write_list(document, LISTED_AS[role], entries, sheets, played, promoted)


def _promote_in_place(document: Document, file: PartyFile, table: Table) -> set[str]:
    """A `[[retainer]]` who is now a character only gets the other heading. Returns their names."""
    characters = file.top.lists[LISTED_AS["character"]]
    if not characters or not all(_is_one_of_a_list(document, entry) for entry in characters):
        return set()
    now = {each.name: each.own_sheet for each in table.creatures if each.role == "character"}
    promoted = set()
    for entry, old in zip(file.top.lists[LISTED_AS["ally"]], file.party.retainers, strict=True):
        # A character's hit points are never dice, and a character has no stat line.
        reads_the_same = old.hd is None and stat_line_key(entry.keys) is None
        if old.name in now and reads_the_same and _is_one_of_a_list(document, entry):
            write_changes(document, entry, old, now[old.name], monster=False)
            document.rewrite_headings(entry.path, characters[0].path)
            promoted.add(old.name)
    return promoted


def _is_one_of_a_list(document: Document, entry: Entry) -> bool:
    is_numbered = len(entry.path) == 2 and isinstance(entry.path[1], int)
    return is_numbered and document.has_heading(entry.path) and not entry.beside


def _by_entry(
    creatures: list[Creature], sheets: Sequence[Sheet], entry_names: Mapping[int, str]
) -> dict[str, Sheet]:
    """Each sheet by its entry's folded name. An entry goes first to whoever bears its name today."""
    written = {fold(sheet.name) for sheet in sheets}
    free = written - {fold(creature.name) for creature in creatures}
    found = {}
    for creature in creatures:
        name = fold(creature.name)
        former = fold(entry_names.get(creature.id, ""))
        if name not in written and former in free:
            free.remove(former)
            name = former
        found[name] = creature.own_sheet
    return found


def _write_list(
    document: Document,
    kind: str,
    entries: list[Entry],
    sheets: Sequence[Sheet],
    played: dict[str, Sheet],
    promoted: Collection[str],
) -> None:
    staying = []
    leaving = []
    for entry, old in zip(entries, sheets, strict=True):
        if old.name in promoted:
            continue
        new = played.pop(fold(old.name), None)
        if new is None:
            leaving.append(entry)
            continue
        staying.append(entry)
        write_changes(document, entry, old, new, monster=kind == "retainer")
        if _has_outgrown_its_heading(document, entry, old, new):
            document.put(Place(document, entry.path, entry.keys).member("name").path, new.name)
            document.rewrite_headings(entry.path, ("characters", 0))
        elif new.name != old.name or _would_vanish(document, entry, old, new):
            _rename(document, entry, new)
    for sheet in played.values():
        _append(document, kind, entries, staying, sheet)
    for entry in reversed(leaving):
        _remove(document, entry)


def _has_outgrown_its_heading(document: Document, entry: Entry, old: Sheet, new: Sheet) -> bool:
    is_plain = entry.is_headed and len(entry.path) == 1 and document.has_heading(entry.path)
    return is_plain and unhurt(old) != new and not _can_head((), new)


def _would_vanish(document: Document, entry: Entry, old: Sheet, new: Sheet) -> bool:
    """An entry made of dotted keys, such as `Wren.hp = 9`, goes with the last of them."""
    is_emptied = new == Sheet(new.name) and old != new
    return is_emptied and not document.has_value(entry.path)


def _rename(document: Document, entry: Entry, sheet: Sheet) -> None:
    name = Place(document, entry.path, entry.keys).member("name")
    has_a_name_key = document.has_value(name.path)
    is_in_the_heading = entry.is_headed and fold(str(entry.path[-1])) == fold(str(name.written))
    may_move = is_in_the_heading and document.has_heading(entry.path) and _can_head(entry.path[:-1], sheet)
    if may_move:
        document.rewrite_headings(entry.path, (*entry.path[:-1], sheet.name))
    if has_a_name_key or not may_move:
        document.put(name.path, sheet.name)


def _can_head(table: KeyPath, sheet: Sheet) -> bool:
    """A plain `[Clock]` would be no character, and nor would a heading over no key of a sheet."""
    if table:
        return True
    top = sort_keys({sheet.name: without(new_entry(sheet), "name")}, Problems())
    return any(entry.is_headed and entry.path == (sheet.name,) for entry in top.lists["character"])


def _append(document: Document, kind: str, entries: list[Entry], staying: list[Entry], sheet: Sheet) -> None:
    """In the form of the last entry, and after it."""
    keys = new_entry(sheet)
    last = entries[-1] if entries else None
    if last and last.path and not last.is_a_single:
        table = last.path[:-1]
        if document.is_inline(table):
            document.append(table, sheet.name, keys)
            return
        if not last.is_headed:
            # A `[stats]` of the last entry's has to stay just below it.
            after = last.beside[-1:] or last.path
            document.add_section(f"[[{dotted(table)}]]", keys, after=after)
            return
        is_taken = any(entry.path == (*table, sheet.name) for entry in staying)
        if not is_taken and _can_head(table, sheet):
            del keys["name"]
            document.add_section(f"[{dotted((*table, sheet.name))}]", keys, after=last.path)
            return
    # A single `[character]` cannot have a second beside it, but the other spelling can.
    is_taken = any(entry.path and key_of(str(entry.path[0])) == kind for entry in entries)
    heading = f"{kind}s" if is_taken else kind
    document.add_section(f"[[{heading}]]", keys, after=last.path if last else ())


def _remove(document: Document, entry: Entry) -> None:
    at_the_top = entry.beside if entry.path else tuple(entry.keys)
    for key in at_the_top:
        document.remove((key,))
    if entry.path:
        document.remove(entry.path)
