"""A class and a level where they are said without their keys: `Thrain dwarf fighter 3`, `a level 2 thief`."""

import re
from collections.abc import Collection

from tablesession.parsing.adding.typed_stats import Stats, name_length
from tablesession.parsing.sheets.sheet_keys import is_sheet_key
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.splitting import Word, split
from tablesession.words.quoting import in_quotes
from tablesession.words.text import fold
from tablesession.words.vocabulary import ARTICLES

_CALLINGS = frozenset(
    {"fighter", "cleric", "thief", "magic-user", "magic user", "mage", "wizard", "priest", "rogue", "ranger"}
    | {"paladin", "druid", "bard", "barbarian", "monk", "sorcerer", "warlock", "illusionist", "assassin"}
)
_USUAL_CLASSES = _CALLINGS | {"dwarf", "elf", "halfling", "gnome", "human", "half-elf", "half-orc"}
# Notes that nearly every game has, so that they end a name as a key of the sheet does.
_USUAL_NOTES = ("race", "ancestry", "species", "kin", "alignment", "background", "deity", "job", "occupation")

_LEVEL = r"(?: level | lvl )"
_LEVEL_FIRST = rf"""(?ix)
    (?: {_LEVEL} [ ] )? (?P<level> [0-9]{{1,2}} ) (?: (?:st|nd|rd|th) [ -] {_LEVEL} )?
    (?: [ ] (?P<title> [^\W\d] [^\d]* ) )?
"""
_LEVEL_LAST = (
    rf"(?ix) (?P<title> [^\W\d] [^\d]*? ) ,? [ ] (?: {_LEVEL} [ ] )? (?P<level> [0-9]{{1,2}} )"  # Thief 3
)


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
    is_known = _class_length(Words(title), 0, _known(own_classes)) == Words(title).left
    is_a_bare_number = words.keys() == level
    if not is_known or is_a_bare_number or words.next_is_quoted:
        return ""
    keys = []
    if title:
        keys.append(f"class {in_quotes(_as_a_title(title))}")
    if level:
        keys.append(f"level {level}")
    return " ".join(keys)


def lift_usual_notes(words: Words) -> Stats:
    """Take out `race wood elf` and `alignment lawful`, which would run on from the name."""
    notes = []
    while (at := words.before_first(lambda key: key in _USUAL_NOTES, 1)) + 1 < words.left:
        ahead = words.fork()
        ahead.skip(at + 1)
        if is_sheet_key(ahead.peek()):  # it ends the name, as in `Next of Kin hp 4`
            break
        end = ahead.before_first(lambda key: key in (",", *_CALLINGS, *_USUAL_NOTES), 1)
        length = 1 if ahead.next_is_quoted else min(end, name_length(ahead))
        notes.append((words.phrase(1, at), ahead.read(length)))
        ahead.pass_over(",")
        words.splice(words.left - ahead.left - at, skip=at)
    return notes


def key_an_allys_class(words: Words, own_classes: Collection[str]) -> None:
    """Only a level or a comma marks it, as in `Tom fighter 1` and `Wat, porter`. A Wood Elf has none."""
    comma = words.before(",")
    has_a_level = any(words.peek(at) in _known(own_classes) for at in _before_numbers(words))
    if has_a_level or words.before("class", "level") < words.left:
        key_the_class(words, own_classes)
    elif comma + 1 < name_length(words):
        rest = words.fork()
        rest.skip(comma + 1)
        rest.pass_small(*ARTICLES)
        length = min(name_length(rest), rest.before(","))
        if rest.peek().replace("-", "").isalpha() and not is_sheet_key(rest.peek()):
            _put_key(words, words.left - rest.left, length)
            _drop_articles(words)


def _before_numbers(words: Words) -> list[int]:
    return [at for at in range(1, words.left) if words.peek(at + 1).isdigit()]


def key_the_class(words: Words, own_classes: Collection[str]) -> None:
    """Put `class` and `level` before them. The first word is always the name, and so is one in quotes."""
    _key_an_ordinal(words)
    if words.before("class") < words.left:
        key_the_level(words)
        return
    known = _known(own_classes)
    for at in range(1, words.left):
        length = 0 if is_sheet_key(words.peek(at - 1)) else _class_length(words, at, known)
        if length and _ends_a_class(words, at + length):
            _put_key(words, at, length)
            key_the_level(words)
            _drop_articles(words)
            return


def key_the_level(words: Words) -> None:
    """`class Fighter 3` is `class Fighter level 3`, unless a level is given."""
    start = words.before("class") + 2
    at = words.before_first(lambda key: key.isdigit() or is_sheet_key(key) or key == ",", start)
    # In `class Fighter gold 3` the number belongs to the word before it.
    is_the_classes = at == start or words.keys(at - start + 1, start - 1) in _USUAL_CLASSES
    if is_the_classes and words.peek(at).isdigit() and words.before("level", "lvl") == words.left:
        words.splice(0, split("level"), skip=at)


def _known(own_classes: Collection[str]) -> frozenset[str]:
    return _USUAL_CLASSES.union(map(fold, own_classes))


def _key_an_ordinal(words: Words) -> None:
    """`3rd level` is `level 3`."""
    for at in range(1, words.left):
        for count in (2, 1):
            if found := re.fullmatch("([0-9]{1,2})(?:st|nd|rd|th)[ -]level", words.keys(count, at)):
                words.splice(count, split(f"level {found[1]}"), skip=at)
                return


def _class_length(words: Words, start: int, known: Collection[str]) -> int:
    """A run of such words is one class, as `dwarf fighter` is."""
    end = start
    while step := next((count for count in (2, 1) if _is_a_class(words, end, count, known)), 0):
        end += step
    return end - start


def _is_a_class(words: Words, at: int, count: int, known: Collection[str]) -> bool:
    said = words.unread[at : at + count]
    is_plain = len(said) == count and not any(word.quoted for word in said)
    return is_plain and " ".join(word.key for word in said) in known


def _ends_a_class(words: Words, at: int) -> bool:
    """In `Gil Elf Friend` the name goes on."""
    after = words.peek(at)
    return after in ("", ",", "rolled") or after.isdigit() or is_sheet_key(after)


def _as_a_title(name: str) -> str:
    return name[0].upper() + name[1:]


def _put_key(words: Words, at: int, length: int) -> None:
    first = words.unread[at]
    last = words.unread[at + length - 1]
    title = Word(_as_a_title(words.phrase(length, at)), True, first.start, last.end)
    words.splice(length, [*split("class"), title], skip=at)


def _drop_articles(words: Words) -> None:
    """As in `Bo the thief` and `Hal, a level 2 fighter`."""
    at = words.before("class", "level")
    while at > 1 and words.peek(at - 1) in (*ARTICLES, ","):
        at -= 1
        words.splice(1, skip=at)
