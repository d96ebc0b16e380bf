"""Notes that plainly mean something in play: `inventory` for `gear`, or `rages = "3/3"` for a counter.

Their keys are ordinary words, so they are not reserved: the value decides whether one is read.
"""

import re
from typing import Any

from tablesession.model.sheet import Sheet
from tablesession.parsing.sheets.key_packs import is_still_a_note
from tablesession.parsing.sheets.key_table import SPELLINGS
from tablesession.parsing.values import key_of
from tablesession.words.coins import short_name
from tablesession.words.whole_numbers import whole_number

OTHER_WORDS = {
    **dict.fromkeys(("save", "saving_throw", "sv"), "saves"),
    **dict.fromkeys(("attack_bonus", "ab", "bab", "hit_bonus"), "to_hit"),
    **dict.fromkeys(("inventory", "equipment", "items"), "gear"),
    "attack": "attacks",
    "weapon": "weapons",
}

_DAMAGE_DICE = r"(?i)(?<![a-z])d(?!20)[0-9]"
_SO_MANY_OF = r"([0-9]|[1-9][0-9]) ?/ ?([1-9][0-9]?)"
# Written `2/3`, these are fractions, pairs, or tracks that fill with use. No night should top them up.
_NO_SUPPLY = """
    cr challenge move movement mv speed range reach size na born birthday date age height weight wage pay
    load encumbrance enc item capacity bulk stress strain fatigue exhaustion wounds corruption progress
    clock note notes aac ascending
""".split()
_ASCENDING = ("aac", "ascending_ac")
_SUM_OF_ARMOURS = 19


def key_meant(written: str, value: Any) -> str | None:
    """The key of a sheet that this note stands for, if its value leaves no doubt."""
    key = OTHER_WORDS.get(key_of(written))
    if key is None or is_still_a_note(key, value):
        return None
    if isinstance(value, dict) and key != "saves":
        return None  # its numbers are counters as it stands
    if key == "attacks" and not re.search(_DAMAGE_DICE, str(value)):
        return None  # `attack = 2` may be a bonus or a count
    if key == "weapons" and whole_number(value) is not None:
        return None
    return key


def refills(written: str, value: Any) -> bool:
    """Whether this note is a counter that a night refills."""
    found = re.fullmatch(_SO_MANY_OF, value) if isinstance(value, str) and "/" in value else None
    if not found or int(found[1]) > int(found[2]):
        return False
    key = key_of(written)
    is_room_in_a_pack = key == "slots"  # though `spell slots` refill
    return not is_room_in_a_pack and not any(map(_has_another_meaning, (key, *re.split(r"[\W_]", key))))


def _has_another_meaning(word: str) -> bool:
    return word in SPELLINGS or word in OTHER_WORDS or word in _NO_SUPPLY or short_name(word) is not None


def likely_meant(written: str, sheet: Sheet) -> str | None:
    """What to write in place of such a note that could not be read."""
    key = key_of(written)
    if key not in OTHER_WORDS and key not in _ASCENDING:
        return None
    number = whole_number(sheet.extra[written])
    if key in _ASCENDING and number not in (None, sheet.ac) and not sheet.ac_both_ways:
        return f'ac = "{_SUM_OF_ARMOURS - (number or 0)} [{number}]"'
    if key == "attack" and number is not None:
        return "to_hit"
    return None if isinstance(sheet.extra[written], dict) else OTHER_WORDS.get(key)
