"""Bringing in an edit to the file's characters and retainers: who changed, left, came back and joined."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from tablesession.model.creature import Creature, Role
from tablesession.model.party import Party
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.moves import roster
from tablesession.moves.opening import seat_retainers
from tablesession.moves.play import Play
from tablesession.moves.returning import bring_back
from tablesession.partyfile.merging.displaced import Displaced
from tablesession.partyfile.merging.merge_sheet import merge_sheet
from tablesession.partyfile.merging.renames import same_characters, seated
from tablesession.words.text import fold

_ROLE_WORDS = {"character": "a character", "ally": "a retainer"}


class _Former(Struct, frozen=True):
    """Someone whom an earlier edit took out of the file, with their entry and the table that they left."""

    creature: Creature
    entry: Sheet
    table: Table


def merge_characters(play: Play, old: Party, new: Party, displaced: Displaced) -> None:
    at_the_table = seated(play.table, old.members, displaced.entries)
    formers = _formers(displaced, {creature.id for creature in at_the_table.values()})
    dead = {fold(name) for name, creature in at_the_table.items() if creature.status == "dead"}
    strangers = formers.keys() - map(fold, at_the_table)
    edited = same_characters(old.members, new.members, never_renamed=dead | strangers)
    old_roles = old.roles
    roles = new.roles
    displaced.entries = {}
    leavers = []
    for was in old.members:
        creature = at_the_table.get(was.name)
        sheet = edited.get(was.name)
        if creature and sheet:
            if roles[sheet.name] != old_roles[was.name]:
                creature = replace(creature, role=roles[sheet.name])
                play.announce(f"{sheet.name} is now {_ROLE_WORDS[creature.role]}", "plain")
            merge_sheet(play, creature, was, sheet, displaced)
            displaced.entries[creature.id] = sheet.name
        elif creature and creature.side == "party":  # one who has gone over to the foes needs no entry
            leavers.append(creature)
        elif sheet and sheet != was:
            remedy = f"`add {sheet.name}` brings them in"
            play.announce(f"{sheet.name} was edited but is not at the table; {remedy}", "mixed")

    _leave(play, leavers)
    known = {sheet.name for sheet in edited.values()}
    for sheet in new.members:
        if sheet.name not in known:
            number = _arrive(play, sheet, roles[sheet.name], formers.get(fold(sheet.name)), displaced)
            displaced.entries[number] = sheet.name


def name_used_twice(table: Table) -> str | None:
    uses = Counter(fold(creature.name) for creature in table.creatures)
    for creature in table.creatures:
        if uses[fold(creature.name)] > 1:
            return creature.name
    return None


def _formers(displaced: Displaced, in_the_file: set[int]) -> dict[str, _Former]:
    """By each folded name that their entry has had, everyone as they last were."""
    numbers = {}
    latest = {}
    follows_an_undo = False
    for edit in displaced.edits:
        is_undone_version = edit.undone and follows_an_undo
        follows_an_undo = edit.undone
        if is_undone_version:
            continue
        sheets = {sheet.name: sheet for sheet in edit.party.members}
        for number, name in edit.entries.items():
            if number not in in_the_file:
                numbers[fold(name)] = number
                latest[number] = _Former(edit.table.by_id[number], sheets[name], edit.table)
    return {name: latest[number] for name, number in numbers.items()}


def _leave(play: Play, leavers: list[Creature]) -> None:
    """What goes with them is told, in case the edit was a slip."""
    for creature in leavers:
        sheet = creature.sheet
        had = [sheet.health] if sheet.health else []
        had += [f"{name} {count}" for name, count in sheet.counters.items()]
        had += [effect.name for effect in creature.effects]
        told = f"{creature.name} leaves the party"
        if had:
            told += f" (had {', '.join(had)})"
        play.announce(told, "mixed")
    if leavers:
        roster.remove(play, leavers)


def _arrive(play: Play, sheet: Sheet, role: Role, former: _Former | None, displaced: Displaced) -> int:
    """Someone at the table who is written into the file keeps what play has given them. Returns their id."""
    friends = {fold(creature.name): creature for creature in play.table.on_side("party")}
    friend = friends.get(fold(sheet.name))
    if friend is None and former:
        friend = friends.get(fold(former.creature.name))
    if friend is None and former and former.creature.id not in play.table.by_id:
        friend = former.creature
        bring_back(play, friend, former.table)
        play.announce(f"{friend.name} is back in the party, as before", "plain")
    elif friend is None or former is None:
        play.announce(f"{sheet.name} joins the party", "plain")

    if friend:
        entry = former.entry if former else Sheet(friend.name)
        merge_sheet(play, replace(friend, role=role), entry, sheet, displaced)
        return friend.id
    if role == "ally":
        return seat_retainers(play, [sheet])[0].id
    return roster.seat(play, [sheet], role)[0].id
