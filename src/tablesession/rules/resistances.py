"""What a creature's notes and effects say of wounds: the kinds that it resists, and what it regenerates."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from tablesession.model.creature import Creature
from tablesession.words.damage_kinds import kinds_in

Scale = Literal["none", "half", "double"]

_SAID_AS: dict[Scale, str] = {
    "none": r"immun\w* | (?: unharmed | unaffected ) [ ] by | no [ ] damage [ ] from",
    "half": r"resist\w* | (?: half | 1/2 | ½ ) [ ] (?:damage|dmg) [ ] from",
    "double": r"vulnerab\w* | double [ ] (?:damage|dmg) [ ] from",
}
_ANY_SCALE = "|".join(_SAID_AS.values())
_CLAUSE = rf"""
    (?: (?P<before> \w+ ) [ ] (?= (?:resistan(?:ce|t) | immunity | vulnerability) \b ) )?   # fire resistance
    \b (?P<scale> {_ANY_SCALE} )
    (?P<after> : [^.]*                                             # all of a note of that name
             | (?: (?! {_ANY_SCALE} | \b(?:but|except)\b ) [^.;] )* )
"""
_PROVISO = r"""
    magic | mundane | normal | silver | weapon | attack | spell | potion | scroll | /day
    | \b (?: if | unless | except | not | only | when | while | during | in | rage | resist
           | can | may | gives? | grants? | gains? ) \b
"""
_OF_DEFENCES = rf"{_ANY_SCALE} | defen[cs]e | ^ (?: notes? | special | traits? | s[adpq] ) $"  # a note's name
_REGENERATION = r"""
    regenerat\w* [.:]? [^.;0-9]{0,40} (?P<points> [0-9]{1,3} (?: d[0-9]{1,3} )? ) [ ]?
    (?: hp | hit[ ]points? | points? )? [ ]?
    (?: (?: / | per | a | each | every ) [ ]? (?: round | rd ) | at[ ]the[ ]start )
"""


def resistance(creature: Creature, kind: str, *, with_provisos: bool) -> Scale | None:
    """How much it takes of this kind of damage, if not the usual."""
    for name, text in _texts(creature):
        scale = _scales_in(text).get(kind)
        if scale and (with_provisos or _is_plain(name, text, kind)):
            return scale
    return None


@lru_cache(maxsize=1024)
def _is_plain(name: str, text: str, kind: str) -> bool:
    """`from nonmagical attacks` is the GM's to judge, and so is what a note such as `Rage` says."""
    if name and not re.search(_OF_DEFENCES, name.lower(), re.VERBOSE):
        return False
    sentences = [each for each in re.split("[.;]", text.lower()) if kind in kinds_in(each)]
    return not any(re.search(_PROVISO, sentence, re.VERBOSE) for sentence in sentences)


def regeneration(creature: Creature) -> str | None:
    """The hit points that it is said to get back each round."""
    return next(filter(None, (_regenerated(text) for _, text in _texts(creature))), None)


def _texts(creature: Creature) -> Iterator[tuple[str, str]]:
    """Each with the name of its note, if it is one."""
    for effect in creature.effects:
        yield "", effect.name
    for name, note in creature.sheet.extra.items():
        yield name, f"{name}: {note}"


@lru_cache(maxsize=1024)
def _scales_in(text: str) -> dict[str, Scale]:
    scales: dict[str, Scale] = {}
    for clause in re.finditer(_CLAUSE, text.lower().replace("_", " "), re.VERBOSE):
        for scale, said in _SAID_AS.items():
            if re.fullmatch(said, clause["scale"], re.VERBOSE):
                kinds = kinds_in(clause["before"] or "") or kinds_in(clause["after"])
                scales |= dict.fromkeys(kinds, scale)
    return scales


@lru_cache(maxsize=1024)
def _regenerated(text: str) -> str | None:
    found = re.search(_REGENERATION, text.lower(), re.VERBOSE)
    return found["points"] if found else None
