"""Notes that plainly mean something in play: `inventory` for `gear`, or `rages = "3/3"` for a counter.

Their keys are ordinary words, so they are not reserved: the value alone decides what one means.
"""

import re
from typing import Any

from tablesession.model.sheet import Sheet
from tablesession.parsing.sheets.key_packs import is_still_a_note
from tablesession.parsing.sheets.key_table import SPELLINGS, is_readable
from tablesession.parsing.values import key_of
from tablesession.words.coins import short_name
from tablesession.words.equipment import is_a_gear_word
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
_USED_UP = ("ammo", "ammunition", "bullets", "shot", "stones", "quarrels", "food", "water", "supplies")
_ASCENDING = ("aac", "ascending_ac")
_SUM_OF_ARMOURS = 19


def is_natural(written: str, value: Any) -> bool:
    return key_meant(written, value) is not None or refills(written, value)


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
    if key == "saves" and is_readable("save_as", value):
        return "save_as"
    return key if is_readable(key, value) else None


def refills(written: str, value: Any) -> bool:
    """Whether this note is a counter that a night refills."""
    return _count_in(written, value) is not None and not _is_used_up(written)


def _count_in(written: str, value: Any) -> int | None:
    """The 2 of `2/3`, where that is so many left of so many."""
    found = re.fullmatch(_SO_MANY_OF, value) if isinstance(value, str) and "/" in value else None
    if not found or int(found[1]) > int(found[2]):
        return None
    is_room_in_a_pack = key_of(written) == "slots"  # though `spell slots` refill
    if is_room_in_a_pack or any(map(_has_another_meaning, (key_of(written), *_words_of(written)))):
        return None
    return int(found[1])


def _is_used_up(written: str) -> bool:
    """No night brings back arrows or torches."""
    return any(word in _USED_UP or is_a_gear_word(word) for word in _words_of(written))


def _words_of(written: str) -> list[str]:
    return re.split(r"[\W_]", key_of(written))


def _has_another_meaning(word: str) -> bool:
    return word in SPELLINGS or word in OTHER_WORDS or word in _NO_SUPPLY or short_name(word) is not None


def likely_meant(written: str, sheet: Sheet) -> str | None:
    """What to write in place of such a note that could not be read."""
    if (count := _count_in(written, sheet.extra[written])) is not None:
        return f"{written} = {count}"
    key = key_of(written)
    if key not in OTHER_WORDS and key not in _ASCENDING:
        return None
    number = whole_number(sheet.extra[written])
    if key in _ASCENDING and number not in (None, sheet.ac) and not sheet.ac_both_ways:
        return f'ac = "{_SUM_OF_ARMOURS - (number or 0)} [{number}]"'
    if key == "attack" and number is not None:
        return "to_hit"
    return None if isinstance(sheet.extra[written], dict) else OTHER_WORDS.get(key)
