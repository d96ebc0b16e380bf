"""The experience that a beaten foe is worth."""

import re

from tablesession.model.customs import Customs
from tablesession.model.hit_dice import hit_dice_of
from tablesession.model.sheet import Sheet
from tablesession.words.matching import same_noun

_RATINGS = ("0", "1/8", "1/4", "1/2", *map(str, range(1, 31)))
BY_HIT_POINT = re.compile(
    r"""(?P<base> [0-9][0-9,]{0,8} ) [ ]? (?: \+ | plus ) [ ]?
        (?P<each> [0-9]{1,3} ) [ ]? (?: / | per ) [ ]? (?: hp | h\.p\.? | hit[ ]point )   # 135+4/hp""",
    re.VERBOSE | re.IGNORECASE,
)


def experience_for(sheet: Sheet, customs: Customs) -> int:
    tallies = sheet.tallies
    if name := same_noun("xp", tallies):
        return tallies[name]
    name = same_noun("xp", sheet.extra)
    found = BY_HIT_POINT.match(str(sheet.extra[name])) if name else None
    if not found:
        return 0 if name else _by_challenge(sheet, customs) or _by_hit_dice(sheet, customs)
    return int(found["base"].replace(",", "")) + int(found["each"]) * (sheet.max_hp or 0)


def _by_challenge(sheet: Sheet, customs: Customs) -> int:
    name = same_noun("cr", sheet.extra) or same_noun("challenge", sheet.extra)
    rating = str(sheet.extra[name]).partition(" ")[0] if name else ""
    return dict(zip(_RATINGS, customs.xp_by_challenge, strict=False)).get(rating, 0)


def _by_hit_dice(sheet: Sheet, customs: Customs) -> int:
    dice = hit_dice_of(sheet)
    if dice is None or not customs.xp_by_hit_dice:
        return 0
    plain, with_a_plus = customs.xp_by_hit_dice[: dice.whole + 1][-1]
    return with_a_plus if dice.plus else plain
