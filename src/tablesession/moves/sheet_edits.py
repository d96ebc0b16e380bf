"""Giving a creature an edited sheet in the middle of a game."""

from msgspec.structs import replace

from tablesession.model.creature import Creature
from tablesession.model.sheet import Sheet
from tablesession.moves.play import Play
from tablesession.names.handles import handle


def revise_sheet(play: Play, creature: Creature, sheet: Sheet) -> None:
    """A higher maximum heals nobody, but that healing is offered."""
    sheet = sheet.with_hit_points(sheet.hp, sheet.max_hp)
    revised = replace(creature, sheet=sheet)
    play.put(revised)
    growth = _unhealed_growth(creature.sheet, sheet)
    if growth > 0:
        play.offer(f"heal {handle(play.table, revised)} {growth}")


def _unhealed_growth(old: Sheet, new: Sheet) -> int:
    """How far the maximum rose while the hit points stayed as they were."""
    if old.max_hp is None or new.max_hp is None:
        return 0
    if new.hp != old.hp:
        return 0
    return new.max_hp - old.max_hp
