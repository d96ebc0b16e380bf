"""How many hit dice a sheet has, and the THAC0 that they give."""

from functools import lru_cache

from msgspec import Struct

from tablesession.dice.notation import parse_dice
from tablesession.model.sheet import Sheet

HIT_DICE = "hit dice"  # the counter of those that are left to heal by

_A_HIT_DIE = 8
_UNTRAINED_THAC0 = 19
_BEST_THAC0 = 5
_SLOWS_AT = 8  # from here on it takes two more dice to attack one better


class HitDice(Struct, frozen=True):
    whole: int  # 0 under one hit die, as for 1-1 and 1/2
    plus: bool = False  # as in 2+1

    @property
    def thac0(self) -> int:
        dice = self.whole + 1 if self.plus else self.whole
        early = min(max(dice, 1), _SLOWS_AT) - 1
        late = max(dice - _SLOWS_AT, 0) // 2
        return max(_UNTRAINED_THAC0 - early - late, _BEST_THAC0)


def hit_dice_of(sheet: Sheet) -> HitDice | None:
    """Each die for hit points is a hit die. Only after d8s is an added number part of one more."""
    return None if sheet.hd is None else _in_hit_dice(sheet.hd)


@lru_cache(maxsize=256)
def _in_hit_dice(notation: str) -> HitDice:
    dice = parse_dice(notation)
    if dice.count <= 1 and sum(dice.bounds) <= _A_HIT_DIE:
        return HitDice(0)
    are_d8s = all(term.sides in (0, _A_HIT_DIE) for term in dice.leaves)
    added = sum(term.amount for term in dice.leaves if not term.sides)
    return HitDice(dice.count, plus=are_d8s and added > 0)
