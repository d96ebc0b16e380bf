"""A class and a level where they are said without their keys: `Thrain dwarf fighter 3`, `a level 2 thief`."""

import re
from collections.abc import Collection

from msgspec import Struct

from tablesession.model.character_class import classes_and_levels
from tablesession.parsing.adding.lengths import values_come_first
from tablesession.parsing.typed.line import Words
from tablesession.words.quoting import in_quotes
from tablesession.words.text import fold

_USUAL_CLASSES = frozenset(
    {"fighter", "cleric", "thief", "magic-user", "magic user", "mage", "wizard", "priest", "rogue", "ranger"}
    | {"paladin", "druid", "bard", "barbarian", "monk", "sorcerer", "warlock", "illusionist", "assassin"}
    | {"acrobat", "artificer", "necromancer", "mu", "m-u", "wood elf", "high elf", "hill dwarf"}
    | {"dwarf", "elf", "halfling", "gnome", "human", "half-elf", "half-orc", "tiefling", "dragonborn"}
)
_INITIALS = {"f": "Fighter", "c": "Cleric", "t": "Thief", "e": "Elf", "mu": "Magic-User"}
_LONGEST_MULTICLASS = 8  # in words

_LEVEL = r"(?: level | lvl )"
_LEVEL_FIRST = rf"""(?ix)
    (?: {_LEVEL} [ ] )? (?P<level> [0-9]{{1,2}} ) (?: (?:st|nd|rd|th) [ -] {_LEVEL} )?
    (?: [ ] (?P<title> [^\W\d] [^\d]* ) )?
"""
_LEVEL_LAST = (
    rf"(?ix) (?P<title> [^\W\d] [^\d]*? ) ,? [ ] (?: {_LEVEL} [ ] )? (?P<level> [0-9]{{1,2}} )"  # Thief 3
)
_A_LEVEL = rf"""(?x)
      (?: {_LEVEL} | lv | l ) \.? [ ]? (?P<after> [0-9]{{1,2}} )
    | (?P<before> [0-9]{{1,2}} ) (?:st|nd|rd|th) [ -] {_LEVEL}
"""


class ClassAndLevel(Struct, frozen=True):
    """What was not said is empty."""

    title: str
    level: str
    length: int  # in words


def class_and_level(text: str) -> tuple[str, str]:
    """Of `Fighter 3`, `level 5 cleric` or `3rd-level thief`. What the text does not give is empty."""
    found = re.fullmatch(_LEVEL_FIRST, text) or re.fullmatch(_LEVEL_LAST, text)
    if found is None:
        return text, ""
    return found["title"] or "", found["level"]


def calling_keys(text: str, own_classes: Collection[str]) -> str:
    """What `set` takes for the words after `is`, if they are a level or a known class."""
    words = Words(text)
    words.pass_small("a", "an")
    title, level = class_and_level(words.phrase())
    is_known = _class_length(Words(title), 0, known_classes(own_classes)) == Words(title).left
    is_a_bare_number = words.keys() == level
    if not is_known or is_a_bare_number or words.next_is_quoted:
        return ""
    keys = []
    if title:
        keys.append(f"class {in_quotes(as_a_title(title))}")
    if level:
        keys.append(f"level {level}")
    return " ".join(keys)


def class_at(words: Words, at: int, known: Collection[str], *, is_first: bool = True) -> ClassAndLevel | None:
    """The class that is said so many words ahead, with any level before or after it.

    `C9` is a cleric only just after the name. Later it is Constitution.
    """
    short = re.fullmatch("(f|c|t|e|mu)([0-9]{1,2})", words.peek(at))
    if short and is_first and known:
        return ClassAndLevel(_INITIALS[short[1]], short[2], 1)
    for count in range(min(words.left - at, _LONGEST_MULTICLASS), 2, -1):
        classes = classes_and_levels(words.phrase(count, at))
        if classes and all(fold(name) in known for name in classes):
            return ClassAndLevel(as_a_title(words.phrase(count, at)), "", count)
    level, lead = _level_at(words, at)
    length = _class_length(words, at + lead, known)
    if not length:
        return ClassAndLevel("", level, lead) if level else None
    title = words.phrase(length, at + lead)
    end = at + lead + length
    if not level:
        level, more = level_after(words, end)
        end += more
    return ClassAndLevel(as_a_title(title), level, end - at)


def level_after(words: Words, at: int) -> tuple[str, int]:
    """The level after a class, and its length in words. `thief 9 hp` has none."""
    if re.fullmatch("[0-9]{1,2}", words.peek(at)) and not values_come_first(words, at):
        return words.peek(at), 1
    return _level_at(words, at)


def _level_at(words: Words, at: int) -> tuple[str, int]:
    for count in (2, 1):
        if found := re.fullmatch(_A_LEVEL, words.keys(count, at)):
            return found["after"] or found["before"], min(count, words.left - at)
    return "", 0


def known_classes(own_classes: Collection[str]) -> frozenset[str]:
    return _USUAL_CLASSES.union(map(fold, own_classes))


def _class_length(words: Words, start: int, known: Collection[str]) -> int:
    """A run of such words is one class, as `dwarf fighter` is."""
    end = start
    while step := next((count for count in (2, 1) if _is_a_class(words, end, count, known)), 0):
        end += step
    return end - start


def _is_a_class(words: Words, at: int, count: int, known: Collection[str]) -> bool:
    """`fighter/thief` is one too."""
    said = [words.peek(ahead) for ahead in range(at, at + count)]
    return all(part in known for part in " ".join(said).split("/"))


def as_a_title(name: str) -> str:
    return name[0].upper() + name[1:]
