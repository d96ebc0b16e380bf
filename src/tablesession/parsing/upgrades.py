"""What format 1 stored, brought up to today's format: plain data in, plain data out.

The history's migration and the `[play]` of a saved party both come through here. Nothing that is
given is altered, and what needs no upgrade comes back as the same object, which keeps a long
migration quick.
"""

from typing import Any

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
    if sheet is creature["sheet"]:
        return creature
    return creature | {"sheet": sheet}


def upgrade_sheet(sheet: Data) -> Data:
    """One sheet, as a table stores it."""
    return sheet
