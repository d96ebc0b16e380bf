"""What the GM has prepared, to and from its keys: monsters, encounters and threats."""

import re
from typing import Any

from msgspec import to_builtins

from tablesession.model.prep import Prep, Threat
from tablesession.model.sheet import Sheet
from tablesession.parsing.settings.time_values import a_rolled_time, a_time_or_moment
from tablesession.parsing.sheets.sheet_keys import is_sheet_key, read_own_sheet, write_sheet
from tablesession.parsing.statlines.labels import BY_SPELLING
from tablesession.parsing.values import (
    Problems,
    Reader,
    a_list,
    a_name,
    a_switch,
    a_text,
    key_of,
    key_reader,
)
from tablesession.partyfile.headings.entries import Entry, an_entry, name_in, read_entries
from tablesession.partyfile.headings.top_names import is_a_note
from tablesession.partyfile.prep.room_keys import numbered, read_encounter, some_monsters
from tablesession.partyfile.prep.table_keys import write_tables

_THREAT_KEYS: dict[str, Reader[Any]] = {
    "name": a_name,
    "in": a_time_or_moment,
    "every": a_rolled_time,
    "running": a_switch,
    "monsters": some_monsters,
    "stages": a_list(a_text),
}
_threat_key = key_reader(monsters="monster", running="active", **{"in": "after at arrives arrives_in time"})
_NAME_THEN_STATS = r"""(?xs) \s*
    (?P<name> [^:.,\d\n]{1,60}? (?= ,?[ ]AC\b ) | [^:.\d\n]{1,60} (?= [:\n] ) )  # Rat AC 7, or Rat, Giant:
    [:,\s]+ (?P<stats> [^\d\s] .* )"""
_HOW_MANY = r"^([^:.\d\n]+?) ?\([-+\dd]+\)(?=[:,\s])"  # Rats (3d6): AC 7
_UNITS = ("rounds", "turns", "minutes", "hours", "days")


def read_prep(lists: dict[str, list[Entry]], problems: Problems) -> Prep:
    return Prep(
        monsters=read_entries(list(map(_named, lists["monster"])), _read_monster, problems),
        encounters=read_entries(list(map(numbered, lists["encounter"])), read_encounter, problems),
        threats=read_entries(lists["threat"], _read_threat, problems),
    )


def _named(entry: Entry) -> Entry:
    """With no `name`, the `stats` may start with it, as in `Giant Rat: AC 7`."""
    written = next((key for key in entry.keys if key_of(key) == "stats"), None)
    if written is None or name_in(entry.keys) is not None:
        return entry
    uncounted = re.sub(_HOW_MANY, r"\1", str(entry.keys[written]))
    found = re.match(_NAME_THEN_STATS, uncounted)
    if not found or is_sheet_key(found["name"]) or found["name"].lower() in BY_SPELLING:
        return entry
    return an_entry("monster", 0, entry.keys | {"name": found["name"], written: found["stats"]}, entry.path)


def _read_monster(raw: dict[str, Any], place: str, problems: Problems) -> Sheet:
    return read_own_sheet(raw, place, problems, monster=True)


def _read_threat(raw: dict[str, Any], place: str, problems: Problems) -> Threat:
    keys: dict[str, Any] = {}
    for written, value in raw.items():
        if key_of(written) in _UNITS and "in" not in raw.keys() | keys.keys():  # rounds = 6
            count = problems.read(f"{place}, {written}", value, a_text)
            keys["in"] = f"{count or 1} {written}"
        elif not is_a_note(written):
            keys[written] = value
    fields = problems.fields(place, keys, _THREAT_KEYS, _threat_key)
    if "in" in fields and "every" in fields:
        problems.add(place, "found both in and every. Keep in for once, or every to repeat.")
    return Threat(
        once=fields.get("in"),
        every=fields.get("every"),
        running=fields.get("running", False),
        monsters=fields.get("monsters", ()),
        stages=fields.get("stages", ()),
    )


def write_prep(prep: Prep) -> dict[str, Any]:
    lists = {
        "monster": [write_sheet(sheet) for sheet in prep.monsters.values()],
        "encounter": _with_names(prep.encounters),
        "threat": _with_names(prep.threats),
        "tables": write_tables(prep.tables),
        "classes": {name: each.keys for name, each in prep.classes.items()},
    }
    return {kind: entries for kind, entries in lists.items() if entries}


def _with_names(records: dict[str, Any]) -> list[dict[str, Any]]:
    entries = []
    for name, record in records.items():
        entries.append({"name": name, **to_builtins(record)})
    return entries
