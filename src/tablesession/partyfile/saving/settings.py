"""Writing the settings and rulings that play has changed, under the file's own headings."""

from typing import Any

from msgspec import Struct, structs, to_builtins

from tablesession.model.table import Table
from tablesession.parsing.values import key_of
from tablesession.partyfile.read import PartyFile
from tablesession.partyfile.saving.document import Document
from tablesession.partyfile.saving.lines import dotted
from tablesession.partyfile.saving.values import Place, differing, news
from tablesession.words.text import clean

_OWN_NAMES = ("rulings",)  # here two spellings are two names


def write_settings_changes(document: Document, file: PartyFile, table: Table) -> None:
    old = _in_full(file.party.settings) | {"rulings": file.party.rulings}
    new = _in_full(table.settings) | {"rulings": table.rulings}
    for key in differing(old, new):
        if key == "systems":
            _write_systems(document, file, old[key], new[key])
            continue
        heading = file.top.written.get(key, key.replace("_", "-"))
        place = Place(document, (heading,), file.top.values.get(key))
        if place.written is not None or not isinstance(new.get(key), dict):
            place.change(old.get(key), new.get(key), clean if key in _OWN_NAMES else key_of)
        elif key in old:
            document.add_section(f"[{heading}]", news(old[key], new[key]))
        else:
            document.add_section(f"[{heading}]", to_builtins(getattr(table.settings, key)))


def _write_systems(document: Document, file: PartyFile, old: dict[str, Any], new: dict[str, Any]) -> None:
    """Play makes no house system, but `undo` may take back an edit of one."""
    entries = dict(zip(old, file.top.lists["systems"], strict=True))
    for name in reversed(differing(old, new)):
        if name in entries:
            entry = entries[name]
            Place(document, entry.path, entry.keys).change(old[name], new.get(name), key_of)
        else:
            document.add_section(f"[{dotted(('systems', name))}]", new[name])


def _in_full(record: Struct) -> dict[str, Any]:
    """With its defaults, so that a setting that is back at one stays on its line."""
    keys = {}
    for name, value in structs.asdict(record).items():
        if isinstance(value, Struct):
            keys[name] = _in_full(value)
        elif value is not None:
            keys[name] = to_builtins(value)
    return keys
