"""What saving throws are called, and which of a sheet's saves a name means."""

import re
from collections.abc import Collection
from functools import lru_cache

from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITY_WORDS

_WORDS = {
    "death": ("death", "doom"),
    "poison": ("poison", "poisons", "venom"),
    "wands": ("wands", "wand"),
    "paralysis": ("paralysis", "paralyse", "paralyze", "paralysation", "paralyzation"),
    "petrify": ("petrify", "petrification", "petrifaction", "stone"),
    "breath": ("breath",),
    "spells": ("spells", "spell"),
    "rods": ("rods", "rod"),
    "staves": ("staves", "staff", "staffs"),
    "fort": ("fort", "fortitude"),
    "ref": ("ref", "reflex", "reflexes"),
    "will": ("will", "willpower"),
}
_LONG_NAMES = (
    *("death ray", "death rays", "death magic", "death ray or poison", "death or poison", "death/poison"),
    *("magic wands", "magic wand", "turn to stone", "paralysis or petrify", "paralysis/petrify"),
    *("dragon breath", "breath attack", "breath attacks", "breath weapon", "breath weapons"),
    *("magic", "magic spells", "rods, staves or spells", "spells, rods or staves"),
)
_CLASSES = {
    "F": ("f", "ftr", "fighter", "fighting man"),
    "C": ("c", "cl", "clr", "cleric"),
    "M": ("m", "mu", "m u", "magic user", "mage", "wizard"),
    "T": ("t", "th", "thief"),
    "D": ("d", "dw", "dwarf"),
    "H": ("h", "halfling"),
    "E": ("e", "elf"),
}
_STAND_INS = ({"death", "poison"}, {"paralysis", "petrify"}, {"spells", "rods", "staves"})


def _dangers_by_word() -> dict[str, str]:
    dangers = dict(ABILITY_WORDS)
    for danger, words in _WORDS.items():
        dangers |= dict.fromkeys(words, danger)
    return dangers


_DANGERS = _dangers_by_word()
USUAL_NAMES = (*(word for word in _DANGERS if word not in ABILITY_WORDS), *_LONG_NAMES)


@lru_cache(maxsize=1024)
def dangers_in(name: str) -> frozenset[str]:
    """`Death ray or poison` names two."""
    words = re.findall(r"[a-z]+", fold(name))
    if words == ["magic"]:
        return frozenset(["spells"])
    return frozenset(_DANGERS[word] for word in words if word in _DANGERS)


def class_letter(name: str) -> str | None:
    """That of the class's table of saves, as in F2."""
    key = fold(name).replace("-", " ")
    return next((letter for letter, names in _CLASSES.items() if key in names), None)


def save_for(name: str, saves: Collection[str]) -> str | None:
    """The save of that name, else one for the same danger, else one that stands in for it."""
    for save in saves:
        if fold(save) == fold(name):
            return save
    dangers = set(dangers_in(name))
    kindred = dangers.union(*(group for group in _STAND_INS if group & dangers))
    for sought in (dangers, kindred):
        for save in saves:
            if dangers_in(save) & sought:
                return save
    return None
