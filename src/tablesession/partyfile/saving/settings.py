"""Writing the settings and rulings that play has changed, under the file's own headings."""

from typing import Any

from tablesession.model.settings import Settings
from tablesession.model.table import Table
from tablesession.parsing.settings.own_settings import in_full, own_keys
from tablesession.parsing.settings.settings_keys import SECTIONS, SWITCHED, read_settings
from tablesession.parsing.settings.spellings import setting_key
from tablesession.parsing.values import Problems, key_of
from tablesession.partyfile.read import PartyFile
from tablesession.partyfile.saving.document import Document
from tablesession.partyfile.saving.lines import dotted
from tablesession.partyfile.saving.values import Place, Spelling, differing
from tablesession.words.text import clean


def write_settings_changes(document: Document, file: PartyFile, table: Table) -> None:
    of_the_file = _under_the_game_of(table.settings, file)
    old_own = own_keys(of_the_file)
    old = in_full(of_the_file) | {"rulings": file.party.rulings}
    old["system"] = file.party.settings.system_name
    new = in_full(table.settings) | {"rulings": table.rulings}
    own = own_keys(table.settings) | {"rulings": table.rulings}
    for key in differing(old, new):
        if key == "systems":
            _write_systems(document, file, old[key], new[key])
            continue
        path = file.top.paths.get(key, (key.replace("_", "-"),))
        heading = dotted(path[-1:])
        place = Place(document, path, file.top.values.get(key))
        if key in SWITCHED and not isinstance(place.written, dict):
            _switch(place, heading, own.get(key))
        elif new[key] is False:
            document.remove(path)
            _switch(Place(document, path[-1:]), heading, own.get(key))
        elif place.written is not None or not isinstance(new[key], dict):
            members = _with_what_is_unset(new[key], own.get(key))
            was = _with_what_is_unset(old[key], old_own.get(key))
            place.change(was, members, _spelling_under(key))
        else:
            document.add_section(f"[{heading}]", own[key])


def _spelling_under(heading: str) -> Spelling:
    if heading in SECTIONS:
        return setting_key
    return clean if heading == "rulings" else key_of  # two spellings of a ruling are two names


def _under_the_game_of(settings: Settings, file: PartyFile) -> Settings:
    """What the file would say if only its `system` were changed."""
    if settings.game == file.party.settings.game:
        return file.party.settings
    keys = file.top.values | {"system": settings.game or Settings().system}
    return read_settings(keys, file.party.settings.systems, Problems())


def _switch(place: Place, heading: str, keys: Any) -> None:
    """A rule that has no heading in the file is given one, or `false`, or is left to the game."""
    if not isinstance(keys, dict):
        place.put(keys)
        return
    if place.written is not None:
        place.put(None)
    place.document.add_section(f"[{heading}]", keys)


def _with_what_is_unset(value: Any, own: Any) -> Any:
    """A key that is not set is left out, unless the game would set it."""
    if not isinstance(value, dict):
        return value
    return {key: item for key, item in (value | (own or {})).items() if item is not None}


def _write_systems(document: Document, file: PartyFile, old: dict[str, Any], new: dict[str, Any]) -> None:
    """Play makes no house system, but `undo` may take back an edit of one."""
    entries = dict(zip(old, file.top.lists["systems"], strict=True))
    for name in reversed(differing(old, new)):
        if name in entries:
            entry = entries[name]
            Place(document, entry.path, entry.keys).change(old[name], new.get(name), key_of)
        else:
            document.add_section(f"[{dotted(('systems', name))}]", new[name])
