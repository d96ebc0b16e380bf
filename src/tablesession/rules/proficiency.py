"""The bonus by level for the skills and saves that a sheet notes under `proficient` or `expertise`."""

import re

from tablesession.dice.terms import Term, modifier
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITY_WORDS

_TIMES_BY_NOTE = {"proficient": 1, "proficiency": 1, "proficiencies": 1, "expertise": 2}
_BETWEEN_ITEMS = r"[,;&]|\band\b"
_WORDS_FOR_A_SAVE = r" (saves?|saving throws?)$"


def proficiency(table: Table, sheet: Sheet, subject: str) -> Term:
    """`subject` is a skill, or the ability of a save."""
    by_level = table.settings.customs.proficiency[: max(sheet.level, 1)]
    if not by_level:
        return modifier(0)
    times = [
        _TIMES_BY_NOTE[fold(name)]
        for name, note in sheet.extra.items()
        if fold(name) in _TIMES_BY_NOTE and fold(subject) in subjects_in(as_text(note))
    ]
    return modifier(by_level[-1] * max(times, default=0), "proficiency")


def as_text(note: object) -> str:
    return ", ".join(map(str, note)) if isinstance(note, list) else str(note)


def subjects_in(text: str) -> list[str]:
    """`Stealth, Dexterity and Int saves` holds stealth, dex and int."""
    items = re.split(_BETWEEN_ITEMS, fold(text).replace("_", " "))
    names = [re.sub(_WORDS_FOR_A_SAVE, "", item.strip()) for item in items]
    return [ABILITY_WORDS.get(name, name) for name in names]
