"""The keys of a sheet that say how it attacks and defends itself."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from tablesession.model.sheet import Sheet
from tablesession.parsing.sheets.attack_text import (
    Attacks,
    read_attacks,
    read_damage,
    read_weapons,
)
from tablesession.parsing.sheets.attack_writing import write_attacks, write_weapons
from tablesession.parsing.sheets.key_kinds import SheetKey, field_key
from tablesession.parsing.sheets.printed_dice import damage_dice
from tablesession.parsing.sheets.save_text import read_save, read_save_as, read_saves
from tablesession.parsing.values import Problems, Reader, a_list, a_small_number, a_text
from tablesession.refusal import Refusal


def _put_damage(sheet: Sheet, value: Any, _place: str, _problems: Problems) -> Sheet:
    text = ", ".join(a_list(a_text)(value))
    try:
        dice = damage_dice(text)
    except Refusal:
        return replace(sheet, damage=text, damage_parts=read_damage(text))
    if parts := _with_its_aside(text, dice):
        return replace(sheet, damage=text, damage_parts=parts)
    return replace(sheet, damage=dice, damage_parts=())


def _with_its_aside(text: str, dice: str) -> Attacks:
    """`1d6 (poison)` as one attack, if its aside is a name or a rider and leaves the dice as they are."""
    if "(" not in text:
        return ()
    try:
        parts = read_damage(text)
    except Refusal:
        return ()
    is_the_same = [part.damage for part in parts] == [dice]
    return parts if is_the_same and (parts[0].name or parts[0].rider) else ()


def _without_damage(sheet: Sheet) -> Sheet:
    return replace(sheet, damage=None, damage_parts=())


def _attack_key(
    name: str, read: Reader[Attacks], write: Callable[[Attacks], Any], *spellings: str
) -> SheetKey:
    def written(sheet: Sheet) -> dict[str, Any]:
        attacks = getattr(sheet, name)
        return {name: write(attacks)} if attacks else {}

    return replace(field_key(name, read, *spellings, since=2), write=written)


def _put_saves(sheet: Sheet, value: Any, place: str, problems: Problems) -> Sheet:
    """The members of a table join those that the sheet has. Text gives them all."""
    if isinstance(value, dict):
        written = problems.named(place, value, _a_save)
        members = {name: read_save(name, number) for name, number in written.items()}
        return replace(sheet, saves=sheet.saves | members)
    try:
        return replace(sheet, saves={}, save_as=read_save_as(value))
    except Refusal:
        return replace(sheet, saves=read_saves(value))


def is_readable_as_saves(text: str) -> bool:
    try:
        _put_saves(Sheet(""), text, "", Problems())
    except Refusal:
        return False
    return True


def _a_save(value: Any) -> Any:
    a_small_number(value)
    return value


SAVES = replace(field_key("saves", dict, "saving_throws"), put=_put_saves)
DAMAGE = replace(field_key("damage", a_text, "dmg"), put=_put_damage, take_off=_without_damage)
ATTACKS = _attack_key("attacks", read_attacks, write_attacks, "att", "atk")
WEAPONS = _attack_key("weapons", read_weapons, write_weapons)
