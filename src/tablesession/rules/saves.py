"""What a sheet's saving throws are: its own, those of a class and level, or those of its hit dice."""

from tablesession.model.sheet import Sheet
from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITY_WORDS

FIVE_SAVES = ("death", "wands", "paralysis", "breath", "spells")
EVERY_SAVE = "all"  # the name of a single number that serves for every save
NORMAL_HUMAN = "NH"

_LEAST_TARGET = 2

_Levels = dict[int, tuple[int, int, int, int, int]]  # the five saves, from each level on
_STOUT: _Levels = {1: (8, 9, 10, 13, 12), 4: (6, 7, 8, 10, 10), 7: (4, 5, 6, 7, 8), 10: (2, 3, 4, 4, 6)}
_BY_CLASS: dict[str, _Levels] = {
    NORMAL_HUMAN: {0: (14, 15, 16, 17, 18)},
    "F": {
        1: (12, 13, 14, 15, 16),
        4: (10, 11, 12, 13, 14),
        7: (8, 9, 10, 10, 12),
        10: (6, 7, 8, 8, 10),
        13: (4, 5, 6, 5, 8),
        16: (2, 3, 4, 3, 6),
        19: (2, 2, 2, 2, 4),
        22: (2, 2, 2, 2, 2),
    },
    "C": {1: (11, 12, 14, 16, 15), 5: (9, 10, 12, 14, 12), 9: (6, 7, 9, 11, 9), 13: (3, 5, 7, 8, 7)},
    "M": {1: (13, 14, 13, 16, 15), 6: (11, 12, 11, 14, 12), 11: (8, 9, 8, 11, 8)},
    "T": {1: (13, 14, 13, 16, 15), 5: (12, 13, 11, 14, 13), 9: (10, 11, 9, 12, 10), 13: (8, 9, 7, 10, 8)},
    "D": _STOUT,
    "H": _STOUT,
    "E": {1: (12, 13, 13, 15, 15), 4: (10, 11, 11, 13, 12), 7: (8, 9, 9, 10, 10), 10: (6, 7, 8, 8, 8)},
}


def saves_of(sheet: Sheet) -> dict[str, int]:
    """Every save that the sheet has, written or not."""
    own = {name: int(number) for name, number in sheet.saves.items()}
    if own:
        return own
    if sheet.save_as:
        return _of_a_class(sheet.save_as)
    return {}


def _of_a_class(save_as: str) -> dict[str, int]:
    letters = save_as.rstrip("0123456789")
    level = int(save_as.removeprefix(letters) or 0)
    levels = _BY_CLASS[letters if level else NORMAL_HUMAN]
    reached = max(start for start in levels if start <= level)
    return dict(zip(FIVE_SAVES, levels[reached], strict=True))


def is_plainly_a_bonus(name: str, number: int) -> bool:
    """Whether a save is a bonus even without its sign."""
    return number < _LEAST_TARGET or fold(name) in ABILITY_WORDS
