"""Rooms by name, or by the number that they have on the map."""

import re
from collections.abc import Collection

from tablesession.model.prep import Prep
from tablesession.words.matching import fitting, only_one
from tablesession.words.text import fold

_HEADINGS = ("room", "area", "no")


def _plain_words(name: str) -> list[str]:
    """`Room 05: Crypt` is 5 and crypt. A number such as 2.1 or B-4 stays whole."""
    words = [word.strip("#.,:;()[]-") for word in fold(name).split()]
    words = [word.lstrip("0") or word for word in words if word]
    if len(words) > 1 and words[0] in _HEADINGS:
        return words[1:]
    return words


def _is_a_number(word: str) -> bool:
    return re.search(r"\d", word) is not None


def find_room(typed: str, names: Collection[str]) -> str | None:
    """The one room that the text means, if any. A number is matched whole. Text that fits two is refused."""
    return only_one(typed, _rooms_fitting(typed, names))


def _rooms_fitting(typed: str, names: Collection[str]) -> list[str]:
    if exact := [name for name in names if fold(name) == fold(typed)]:
        return exact
    sought = _plain_words(typed)
    if not sought:
        return []
    if _is_a_number(sought[0]):
        return _numbered(sought[0], " ".join(sought[1:]), names)
    whole = [name for name in names if _less_its_number(name) == sought]
    return whole or fitting(typed, names)


def _less_its_number(name: str) -> list[str]:
    words = _plain_words(name)
    if words and _is_a_number(words[0]):
        return words[1:]
    return words


def _numbered(number: str, more: str, names: Collection[str]) -> list[str]:
    having = [name for name in names if number in _plain_words(name)]
    leading = [name for name in having if _plain_words(name)[0] == number]
    found = leading or having
    return [name for name in found if f" {more}" in f" {' '.join(_plain_words(name))}"]


def without_numbers(names: Collection[str]) -> list[str]:
    """The names as they are typed, and so as they are mistyped."""
    return [name.lstrip("0123456789.: ") or name for name in names]


def without_its_key(name: str) -> str:
    """`Room 3a: King's Tomb` as the players know it."""
    key = r"""
        (?: (?: room | area | no\.? ) [ ] )? \#?
        (?: [a-z]{1,2} -? )? \d+ (?: [.-] \d+ )* [a-z]?  # 3, 3a, 2.1 or B-4
        (?: [.:),] [ ]* | [ ]+ ) (?: [-–—] [ ]+ )?
        (?= \D )
    """
    return re.sub(f"^(?:{key})", "", name, flags=re.VERBOSE | re.IGNORECASE)


def has_rooms(prep: Prep) -> bool:
    """Whether the encounters are places on a map, and not just lists of monsters."""
    for name, encounter in prep.encounters.items():
        if encounter.notes or encounter.treasure or not encounter.monsters:
            return True
        if any(map(_is_a_number, _plain_words(name)[:1])):
            return True
    return False
