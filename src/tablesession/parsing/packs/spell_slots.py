"""Spell slots, which are counters called `slot1` to `slot9`, and the words that name a slot's level."""

import re

from tablesession.model.sheet import SLOTS, Sheet
from tablesession.parsing.typed.line import Words

_MOST_WORDS = 6
_BY_LEVEL = re.compile(r"[0-9]{1,2}(?:[/ ][0-9]{1,2}){0,8}")  # 4/3/2
_AT_A_LEVEL = re.compile(
    r"""(?: (?: at | with | using | as ) [ ] )? (?: an? [ ] )?
        (?: level [ ] (?P<after> [1-9] ) | (?P<before> [1-9] ) (?: st | nd | rd | th ) [- ] level )
        (?: [ ] spell )? (?: [ ] slot )?""",
    re.VERBOSE,
)


def slot_name(level: int) -> str:
    return SLOTS[level - 1]


def slot_levels(sheet: Sheet) -> list[int]:
    return [level for level, name in enumerate(SLOTS, start=1) if name in sheet.counters]


def read_slots(words: Words) -> dict[str, int]:
    """All of `slots 4/3/2`, as counts by name. Other words are left unread."""
    for lead in ("slots", "spell slots"):
        numbers = words.keys(skip=len(lead.split()))
        if words.keys().startswith(f"{lead} ") and _BY_LEVEL.fullmatch(numbers):
            words.skip(words.left)
            counts = map(int, re.split("[/ ]", numbers))
            return {slot_name(level): count for level, count in enumerate(counts, start=1)}
    return {}


def lift_level(words: Words) -> int | None:
    """Take out `at 3rd level`, `level 3` or `with a level 3 slot`."""
    run = words.lift_run(_level_words)
    if run is None:
        return None
    found = _AT_A_LEVEL.fullmatch(run.keys())
    assert found
    return int(found["after"] or found["before"])


def _level_words(words: Words, skip: int) -> int:
    for count in range(min(words.left - skip, _MOST_WORDS), 1, -1):
        if _AT_A_LEVEL.fullmatch(words.keys(count, skip)):
            return count
    return 0
