"""Every check system. A new one is a file in `systems/`, and an entry here."""

from tablesession.model.settings import Settings
from tablesession.model.sheet import Sheet
from tablesession.rules.check_system import System
from tablesession.rules.systems.alternity import ALTERNITY
from tablesession.rules.systems.d20 import D20, D20_STEPS
from tablesession.rules.systems.house import house_system
from tablesession.rules.systems.ladder import LADDER
from tablesession.rules.systems.modern import MODERN
from tablesession.rules.systems.ocho import OCHO
from tablesession.rules.systems.ogres import OGRES
from tablesession.rules.systems.skill_score import SKILL_SCORE
from tablesession.rules.systems.under import UNDER

_SYSTEMS = (UNDER, OCHO, ALTERNITY, SKILL_SCORE, D20, D20_STEPS, LADDER, OGRES, MODERN)
BUILT_IN = {system.name: system for system in _SYSTEMS}


def systems_of(settings: Settings) -> dict[str, System]:
    """The systems that this table can use, its own first."""
    every = dict(BUILT_IN)
    for name, house in settings.systems.items():
        every[name] = house_system(name, house)
    own = every[settings.system]
    return {settings.system: own} | every


def table_system(settings: Settings) -> System:
    if house := settings.systems.get(settings.system):
        return house_system(settings.system, house)
    return BUILT_IN[settings.system]


def ability_bonus(settings: Settings, sheet: Sheet, ability: str) -> int:
    """A sheet uses one table of bonuses, which is that of its checks."""
    if table_system(settings).modern_bonuses:
        return sheet.modern(ability)
    return sheet.classic(ability)


def initiative_bonus(settings: Settings, sheet: Sheet) -> int:
    if sheet.initiative is not None:
        return sheet.initiative
    return ability_bonus(settings, sheet, "dex") if sheet.has_bonus("dex") else 0
