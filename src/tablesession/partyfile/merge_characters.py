"""Bringing in an edit to the file's characters: who changed, who left and who joined."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec import convert, to_builtins
from msgspec.structs import replace

from tablesession.model.creature import Creature
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.moves import roster
from tablesession.moves.play import Play
from tablesession.moves.sheet_edits import revise_sheet
from tablesession.partyfile.differences import merge, tell
from tablesession.partyfile.renames import same_characters
from tablesession.words.text import fold

# A character at the table under a name that the file lacks was almost surely renamed in play.
_LEAST_LIKENESS_IN_PLAY = 0.2


def merge_characters(play: Play, olds: Sequence[Sheet], news: Sequence[Sheet]) -> None:
    seated = _seated(play.table, olds)
    edited = same_characters(olds, news, dead=_names_of_the_dead(play.table))
    for old in olds:
        creature = seated.get(old.name)
        new = edited.get(old.name)
        if creature and new:
            _merge_sheet(play, creature, old, new)
        elif creature:
            _leave(play, creature)
        elif new and new != old:
            remedy = f"`add {new.name}` brings them in"
            play.announce(f"{new.name} was edited but is not at the table; {remedy}", "mixed")
    known = {sheet.name for sheet in edited.values()}
    newcomers = [sheet for sheet in news if sheet.name not in known]
    _join(play, newcomers)


def name_used_twice(table: Table) -> str | None:
    uses = Counter(fold(creature.name) for creature in table.creatures)
    for creature in table.creatures:
        if uses[fold(creature.name)] > 1:
            return creature.name
    return None


def _seated(table: Table, olds: Sequence[Sheet]) -> dict[str, Creature]:
    """By their names in the old file, the characters at the table."""
    by_name = {}
    for creature in table.creatures:
        if creature.role == "character":
            by_name[creature.name] = creature
    sheets = [creature.sheet for creature in by_name.values()]
    pairs = same_characters(olds, sheets, least=_LEAST_LIKENESS_IN_PLAY)
    return {name: by_name[sheet.name] for name, sheet in pairs.items()}


def _names_of_the_dead(table: Table) -> set[str]:
    return {creature.name for creature in table.creatures if creature.status == "dead"}


def _leave(play: Play, creature: Creature) -> None:
    """What goes with them is told, in case the edit was a slip."""
    sheet = creature.sheet
    had = [sheet.health] if sheet.health else []
    had += [f"{name} {count}" for name, count in sheet.counters.items()]
    had += [effect.name for effect in creature.effects]
    told = f"{creature.name} leaves the party"
    if had:
        told += f" (had {', '.join(had)})"
    play.announce(told, "mixed")
    roster.remove(play, [creature])


def _join(play: Play, newcomers: Sequence[Sheet]) -> None:
    """An ally who is written into the file becomes a character, and keeps what play has given them."""
    friends = {fold(creature.name): creature for creature in play.table.on_side("party")}
    for sheet in newcomers:
        play.announce(f"{sheet.name} joins the party", "plain")
        ally = friends.get(fold(sheet.name))
        if ally:
            promoted = replace(ally, role="character")
            _merge_sheet(play, promoted, Sheet(ally.name), sheet)
        else:
            roster.seat(play, [sheet], "character")


def _merge_sheet(play: Play, creature: Creature, old: Sheet, new: Sheet) -> None:
    old = roster.unhurt(old)
    if new.hp is None:
        # Where one number stands for both, editing it changes only the maximum.
        new = replace(new, hp=old.hp)
    keys, differences = merge(
        _keys(old),
        _keys(new),
        _keys(creature.sheet),
    )
    sheet = convert(keys, Sheet)
    if _may_contradict_itself(sheet):
        sheet = replace(
            sheet,
            aspect=new.aspect,
            normal=new.normal,
            thac0=new.thac0,
            to_hit=new.to_hit,
        )
    tell(play, creature.name, differences)
    revise_sheet(play, creature, sheet)


def _keys(sheet: Sheet) -> dict[str, Any]:
    keys: dict[str, Any] = to_builtins(sheet)
    keys["level"] = sheet.level  # left out when it is 1, which would be told as "none"
    return keys


def _may_contradict_itself(sheet: Sheet) -> bool:
    """Play and the edit may each have set one of two keys that exclude each other."""
    if sheet.aspect in sheet.normal:
        return True
    return sheet.thac0 is not None and sheet.to_hit is not None
