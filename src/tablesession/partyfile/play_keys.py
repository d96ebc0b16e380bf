"""The `[play]` of a saved party: the clock, the track, effects, foes and a fight in progress."""

from typing import Any

from msgspec import ValidationError, convert, json, to_builtins
from msgspec.structs import replace

from tablesession.model.creature import Creature
from tablesession.model.party import Party
from tablesession.model.prep import NOTHING_PREPARED
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.moves import wandering
from tablesession.moves.armour import facing
from tablesession.parsing.sheets.key_kinds import without
from tablesession.parsing.sheets.sheet_keys import read_sheet, write_sheet
from tablesession.parsing.upgrades import upgrade_state
from tablesession.parsing.values import Problems, a_name, a_table, anything
from tablesession.partyfile.play_characters import with_characters
from tablesession.partyfile.play_checks import check_play
from tablesession.partyfile.read_cache import read_once
from tablesession.refusal import Refusal
from tablesession.words.text import fold
from tablesession.words.whole_numbers import whole_number

VERSION = 2

_BLANK = Sheet("")


def write_play(table: Table) -> dict[str, Any]:
    """Settings, rulings, prep and the party's sheets stand in their usual places, and not here."""
    bare = tuple(replace(creature, sheet=_BLANK) for creature in table.creatures)
    keys = to_builtins(replace(table, creatures=bare, rulings={}, prep=NOTHING_PREPARED))
    del keys["settings"]
    written: dict[bytes, dict[str, Any]] = {}  # so that a horde of one kind is written only a few times
    for creature, entry in zip(table.creatures, keys.get("creatures", ()), strict=True):
        nameless = _nameless_sheet(creature)
        likeness = json.encode(nameless)
        if likeness not in written:
            written[likeness] = write_sheet(nameless)
        entry["sheet"] = written[likeness] | {"name": creature.name}
        if entry.pop("lent", None) and creature.role == "foe":
            entry["lent"] = {"name": ""}  # only that there is something, which opening works out again
    return {"version": VERSION, **keys}


def _nameless_sheet(creature: Creature) -> Sheet:
    """Of the party, only what tells who they are if the GM renames one in the file."""
    sheet = creature.own_sheet
    if creature.side == "party":
        return Sheet("", sheet.class_, abilities=sheet.abilities)
    return replace(sheet, name="")


def is_same_play(one: str | None, other: str | None) -> bool:
    """Both are JSON. A name that is replaced throughout the file is an edit of a sheet, and not of play."""
    return one == other or _without_the_party(one) == _without_the_party(other)


def _without_the_party(play_keys: str | None) -> Any:
    keys = json.decode(play_keys or "null")
    if keys is None or _a_version(keys["version"]) == 1:
        return keys
    for entry in keys.get("creatures", ()):
        if entry.get("role") != "foe":
            del entry["sheet"]
    return keys


def read_play(raw: Any, party: Party, problems: Problems) -> Table | None:
    try:
        table = _read_table(a_table(raw), problems)
        table = replace(
            table,
            settings=party.settings,
            rulings=party.rulings,
            prep=party.prep,
        )
        table = replace(table, creatures=facing(table.creatures, party.settings))
        check_play(table)
        table = wandering.with_sets_as_edited(table)
        retainers = (*party.retainers, *_unlisted_allies(raw, table, party))
        return with_characters(table, replace(party, retainers=retainers))
    except (Refusal, ValidationError) as error:
        cause = str(error).rstrip(".")
        problems.add("[play]", f"{cause}. Without its [play] tables the file opens as a new game.")
        return None


def _unlisted_allies(raw: dict[str, Any], table: Table, party: Party) -> list[Sheet]:
    """Format 1 had no `[[retainer]]`, and kept an ally's whole sheet here."""
    if _a_version(raw["version"]) > 1:
        return []
    listed = {fold(sheet.name) for sheet in party.members}
    allies = [creature.sheet for creature in table.creatures if creature.role == "ally"]
    return [sheet for sheet in allies if fold(sheet.name) not in listed]


def _read_table(raw: dict[str, Any], problems: Problems) -> Table:
    """Sheets are written in a party file's keys, so they are read apart from the rest."""
    keys = dict(raw)
    version = _a_version(keys.pop("version", None))
    entries = convert(keys.pop("creatures", []), list[dict[str, Any]])
    read = [read_once(_read_creature, entry, "[play], a creature", problems) for entry in entries]
    state = anything(keys) | {"settings": {}, "creatures": [creature for creature, _ in read]}
    if version == 1:
        state = upgrade_state(state)
    table = convert(state, Table)
    creatures = []
    for creature, (_, sheet) in zip(table.creatures, read, strict=True):
        creatures.append(replace(creature, sheet=sheet))
    return replace(table, creatures=tuple(creatures))


def _read_creature(entry: dict[str, Any], place: str, problems: Problems) -> tuple[Any, Sheet]:
    """Its own keys with a blank sheet, and its sheet."""
    keys = a_table(entry.get("sheet"))
    name = problems.read(f"{place}, name", keys.get("name", ""), a_name)
    sheet = read_once(_read_nameless, without(keys, "name"), place, problems)
    return anything(entry | {"sheet": {"name": ""}}), replace(sheet, name=name or "")


def _read_nameless(keys: dict[str, Any], place: str, problems: Problems) -> Sheet:
    """So a horde of one kind is read only a few times. Nobody typed these keys, so none is a slip."""
    sheet = read_sheet(keys, place, problems)
    problems.hints.clear()
    return sheet


def _a_version(value: Any) -> int:
    version = whole_number(value)
    if version is None or version < 1:
        raise Refusal(f"found no version = {VERSION}")
    if version > VERSION:
        raise Refusal("it was saved by a newer tablesession; upgrade to open it")
    return version
