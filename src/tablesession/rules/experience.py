"""The experience that a beaten foe is worth."""

import re

from tablesession.model.sheet import Sheet
from tablesession.words.matching import same_noun

BY_HIT_POINT = re.compile(
    r"""(?P<base> [0-9][0-9,]{0,8} ) [ ]? (?: \+ | plus ) [ ]?
        (?P<each> [0-9]{1,3} ) [ ]? (?: / | per ) [ ]? (?: hp | h\.p\.? | hit[ ]point )   # 135+4/hp""",
    re.VERBOSE | re.IGNORECASE,
)


def experience_for(sheet: Sheet) -> int:
    tallies = sheet.tallies
    if name := same_noun("xp", tallies):
        return tallies[name]
    name = same_noun("xp", sheet.extra)
    found = BY_HIT_POINT.match(str(sheet.extra[name])) if name else None
    if not found:
        return 0
    return int(found["base"].replace(",", "")) + int(found["each"]) * (sheet.max_hp or 0)
