"""The keys of a sheet that say how it attacks."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from tablesession.model.sheet import Sheet
from tablesession.parsing.attack_text import (
    Attacks,
    read_attacks,
    read_damage,
    read_weapons,
    write_attacks,
    write_weapons,
)
from tablesession.parsing.key_kinds import SheetKey, field_key
from tablesession.parsing.statline import damage_dice
from tablesession.parsing.values import Problems, Reader, a_list, a_text
from tablesession.refusal import Refusal


def _put_damage(sheet: Sheet, value: Any, _place: str, _problems: Problems) -> Sheet:
    text = ", ".join(a_list(a_text)(value))
    try:
        return replace(sheet, damage=damage_dice(text), damage_parts=())
    except Refusal:
        return replace(sheet, damage=text, damage_parts=read_damage(text))


def _without_damage(sheet: Sheet) -> Sheet:
    return replace(sheet, damage=None, damage_parts=())


def _attack_key(
    name: str, read: Reader[Attacks], write: Callable[[Attacks], Any], *spellings: str
) -> SheetKey:
    def written(sheet: Sheet) -> dict[str, Any]:
        attacks = getattr(sheet, name)
        return {name: write(attacks)} if attacks else {}

    return replace(field_key(name, read, *spellings, since=2), write=written)


DAMAGE = replace(field_key("damage", a_text, "dmg"), put=_put_damage, take_off=_without_damage)
ATTACKS = _attack_key("attacks", read_attacks, write_attacks, "att", "atk")
WEAPONS = _attack_key("weapons", read_weapons, write_weapons)
