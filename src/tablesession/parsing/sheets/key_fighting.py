"""The keys of a sheet that say how it attacks and defends itself.

The readers of attacks are slow to import, and many a party needs none, so they are imported when used.
"""

from typing import Any, Literal

from msgspec.structs import replace

from tablesession.model.attack import Attack
from tablesession.model.sheet import Sheet
from tablesession.parsing.sheets.key_kinds import SheetKey, field_key
from tablesession.parsing.sheets.printed_dice import damage_dice
from tablesession.parsing.sheets.save_text import read_save_as, read_saves, with_initials_spelt
from tablesession.parsing.values import Problems, a_list, a_small_number, a_text
from tablesession.refusal import Refusal


def _put_damage(sheet: Sheet, value: Any, _place: str, _problems: Problems) -> Sheet:
    text = ", ".join(a_list(a_text)(value))
    try:
        dice = damage_dice(text)
    except Refusal:
        return replace(sheet, damage=text, damage_parts=_damage_parts(text))
    if parts := _with_its_aside(text, dice):
        return replace(sheet, damage=text, damage_parts=parts)
    return replace(sheet, damage=dice, damage_parts=())


def _damage_parts(text: str) -> tuple[Attack, ...]:
    from tablesession.parsing.sheets.attack_text import read_damage

    return read_damage(text)


def _with_its_aside(text: str, dice: str) -> tuple[Attack, ...]:
    """`1d6 (poison)` as one attack, if its aside is a name or a rider and leaves the dice as they are."""
    if "(" not in text:
        return ()
    try:
        parts = _damage_parts(text)
    except Refusal:
        return ()
    is_the_same = [part.damage for part in parts] == [dice]
    return parts if is_the_same and (parts[0].name or parts[0].rider) else ()


def _without_damage(sheet: Sheet) -> Sheet:
    return replace(sheet, damage=None, damage_parts=())


def _attack_key(name: Literal["attacks", "weapons"], *spellings: str) -> SheetKey:
    def read(value: Any) -> tuple[Attack, ...]:
        from tablesession.parsing.sheets.attack_text import read_attacks, read_weapons

        return read_attacks(value) if name == "attacks" else read_weapons(value)

    def written(sheet: Sheet) -> dict[str, Any]:
        attacks = getattr(sheet, name)
        if not attacks:
            return {}
        from tablesession.parsing.sheets.attack_writing import write_attacks, write_weapons

        return {name: write_attacks(attacks) if name == "attacks" else write_weapons(attacks)}

    return replace(field_key(name, read, *spellings, since=2), write=written)


def _put_saves(sheet: Sheet, value: Any, place: str, problems: Problems) -> Sheet:
    """The members of a table join those that the sheet has. Text gives them all."""
    if isinstance(value, dict):
        saves = sheet.saves | read_saves(problems.named(place, value, _a_save))
        return replace(sheet, saves=with_initials_spelt(saves))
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
ATTACKS = _attack_key("attacks", "att", "atk")
WEAPONS = _attack_key("weapons")
