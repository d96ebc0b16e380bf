"""What format 1 stored, brought up to today's format: plain data in, plain data out.

The history's migration and the `[play]` of a saved party both come through here. Nothing that is
given is altered, and what needs no upgrade comes back as the same object, which keeps a long
migration quick.
"""

from functools import lru_cache
from typing import Any

from msgspec import json
from msgspec.structs import replace

from tablesession.model.creature import HELPLESS_BY_DEFAULT
from tablesession.model.sheet import Sheet
from tablesession.parsing.sheets.key_kinds import class_and_level
from tablesession.parsing.sheets.save_text import with_initials_spelt
from tablesession.parsing.sheets.sheet_keys import revive_notes
from tablesession.words.text import fold

Data = dict[str, Any]

_PREP_IN_SETTINGS = ("monster", "encounter", "threat")


def upgrade_state(state: Data) -> Data:
    """One whole table."""
    upgraded = dict(state)
    if "settings" in state:
        upgraded["settings"] = _without_prep(state["settings"])
    if "creatures" in state:
        upgraded["creatures"] = [_upgrade_creature(creature) for creature in state["creatures"]]
    return upgraded


def _without_prep(settings: Data) -> Data:
    return {key: value for key, value in settings.items() if key not in _PREP_IN_SETTINGS}


def _upgrade_creature(creature: Data) -> Data:
    sheet = upgrade_sheet(creature["sheet"])
    if sheet is not creature["sheet"]:
        creature = creature | {"sheet": sheet}
    effects = creature.get("effects", ())
    if any(map(_is_helpless, effects)):
        marked = [effect | {"helpless": True} if _is_helpless(effect) else effect for effect in effects]
        creature = creature | {"effects": marked}
    return creature


def _is_helpless(effect: Data) -> bool:
    return fold(effect["name"]) in HELPLESS_BY_DEFAULT


def upgrade_sheet(sheet: Data) -> Data:
    """One sheet, as a table stores it."""
    if sheet.keys().isdisjoint(("extra", "class_", "saves")):
        return sheet
    return _as_read_today(json.encode(sheet)) or sheet


@lru_cache(maxsize=4096)
def _as_read_today(stored: bytes) -> Data | None:
    """None if nothing changes. Most steps leave most sheets alone, so the same ones come many times."""
    sheet = json.decode(stored, type=Sheet)
    revived = revive_notes(replace(sheet, saves=with_initials_spelt(sheet.saves)))
    title, level = class_and_level(sheet.class_ or "")
    if level is not None:
        revived = replace(revived, class_=title, level=level if sheet.level == 1 else sheet.level)
    if revived == sheet:
        return None
    return json.decode(json.encode(revived), type=Data)
