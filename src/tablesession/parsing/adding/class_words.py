"""A character's class where it is said without its key: `Thrain dwarf fighter 3`, `Bo the thief`."""

from collections.abc import Collection

from tablesession.parsing.sheets.sheet_keys import is_sheet_key
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.splitting import Word, split
from tablesession.words.text import fold
from tablesession.words.vocabulary import ARTICLES

_USUAL_CLASSES = frozenset(
    {"fighter", "cleric", "thief", "magic-user", "magic user", "mage", "wizard", "priest", "rogue", "ranger"}
    | {"paladin", "druid", "bard", "barbarian", "monk", "sorcerer", "warlock", "illusionist", "assassin"}
    | {"dwarf", "elf", "halfling", "gnome", "human", "half-elf", "half-orc"}
)
_KEYS_OF_KIN = ("race", "ancestry", "species", "kin")


def key_the_class(words: Words, own_classes: Collection[str]) -> None:
    """Put `class` and `level` before them. The first word is always the name, and so is one in quotes."""
    if words.before("class") < words.left:
        return
    known = _USUAL_CLASSES | set(map(fold, own_classes))
    for at in range(1, words.left):
        is_a_value = is_sheet_key(words.peek(at - 1)) or words.peek(at - 1) in _KEYS_OF_KIN
        length = 0 if is_a_value else _class_length(words, at, known)
        if length and _ends_a_class(words, at + length):
            _put_keys(words, at, length)
            _drop_articles(words)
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


def _put_keys(words: Words, at: int, length: int) -> None:
    first, last = words.unread[at], words.unread[at + length - 1]
    name = words.phrase(length, at)
    has_a_level = words.peek(at + length).isdigit()
    keyed = [*split("class"), Word(name[0].upper() + name[1:], True, first.start, last.end)]
    words.splice(length, keyed + split("level") if has_a_level else keyed, skip=at)


def _drop_articles(words: Words) -> None:
    """As in `Bo the thief` and `Hal, a level 2 fighter`."""
    at = words.before("class", "level")
    while at > 1 and words.peek(at - 1) in (*ARTICLES, ","):
        at -= 1
        words.splice(1, skip=at)
