"""Raising or lowering a number of a sheet, within the limits that `set` and the party file keep."""

from tablesession.model.hit_dice import hit_dice_of
from tablesession.model.settings import Settings
from tablesession.model.sheet import Sheet
from tablesession.parsing.sheets.field_names import Field, spelt
from tablesession.parsing.sheets.key_table import SHEET_KEYS
from tablesession.parsing.sheets.typed_changes import set_key, set_member, set_skill, skill_part
from tablesession.refusal import Refusal
from tablesession.rules.registry import initiative_bonus
from tablesession.words.vocabulary import ABILITIES

_WHOLE_NUMBERS = ("max_hp", "ac", "dv", "thac0", "morale", "training", *ABILITIES)


def raised(settings: Settings, sheet: Sheet, field: Field, change: int, part: str = "") -> tuple[Sheet, str]:
    """The changed sheet, and the new number in words. `part` is a skill's ranks or percent."""
    if field.group == "skills":
        return _skill_raised(sheet, field, change, part)
    if field.group:
        was = getattr(sheet, field.group)[_member(sheet, field)]
        is_signed = isinstance(was, str)
        now = f"{int(was) + change:+}" if is_signed else str(was + change)
        return set_member(sheet, field.group, field.key, now), now
    if field.key == "to_hit" and (thac0 := _thac0(sheet)) is not None:
        thac0 -= change
        return set_key(sheet, "thac0", str(thac0)), f"thac0 {thac0}"
    number = _number(settings, sheet, field.key) + change
    changed = set_key(sheet, field.key, str(number))
    return changed, changed.health if field.key == "max_hp" else str(number)


def _member(sheet: Sheet, field: Field) -> str:
    name = spelt(field.key, getattr(sheet, str(field.group)), field.group)
    if name is None:
        raise sheet.lacks(field.typed, 1)
    return name


def _skill_raised(sheet: Sheet, field: Field, change: int, part: str) -> tuple[Sheet, str]:
    name = _member(sheet, field)
    skill = sheet.skills[name]
    part = part or skill_part(skill, "")
    number = getattr(skill, part)
    if number is None:
        raise sheet.lacks(field.typed, "30%")
    value = f"{number + change}%" if part == "percent" else str(number + change)
    return set_skill(sheet, name, part, value), value


def _thac0(sheet: Sheet) -> int | None:
    """A monster with no bonus of its own attacks by its hit dice, so it gains from there."""
    hit_dice = hit_dice_of(sheet)
    if hit_dice and sheet.thac0 is None and sheet.to_hit is None:
        return hit_dice.thac0
    return sheet.thac0


def _number(settings: Settings, sheet: Sheet, key: str) -> int:
    if key == "level":
        return sheet.level
    if key == "ac" and sheet.ac is not None:
        return sheet.ac
    if key == "to_hit":
        return sheet.to_hit or 0
    if key == "initiative":
        return initiative_bonus(settings, sheet)
    written = SHEET_KEYS[key].write(sheet) if key in SHEET_KEYS else sheet.extra
    number = written.get(key)
    if type(number) is int:
        return number
    if number is None and key in _WHOLE_NUMBERS:
        raise sheet.lacks(key, 10)
    raise Refusal(f"{sheet.name}'s {key} is no whole number. `set` changes it.")
