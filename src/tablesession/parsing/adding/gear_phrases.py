"""The phrases that give a newcomer weapons, gear and spells."""

import re

from tablesession.model.attack import MAGIC
from tablesession.parsing.adding.lengths import is_signed_amount, sum_length
from tablesession.parsing.adding.phrase_words import (
    ALIGNMENTS,
    DICE,
    LONGEST_NAME,
    Phrase,
    Subject,
    is_a_books_label,
    is_an_end,
    names_a_number,
    plain_words,
)
from tablesession.parsing.clock.durations import duration_words
from tablesession.parsing.typed.line import Words
from tablesession.words.english import is_plural
from tablesession.words.equipment import is_a_gear_word, is_a_natural_weapon, is_a_weapon_word, is_an_arm

_GOES_ON = ("mail", "armour", "armor", "shirt", "of")
_LIST_LABELS = {"weapon": "weapons", "spell": "spells", "equipment": "gear", "items": "gear"}


def list_label_phrase(words: Words) -> Phrase | None:
    key = _LIST_LABELS.get(words.peek(), words.peek())
    is_a_label = key in ("weapons", "gear", "spells") and words.left > 1 and not words.unread[1].quoted
    is_a_number = words.peek(1).isdigit() and is_an_end(words, 2)
    return Phrase(1, [], opens=key) if is_a_label and not is_a_number else None


def weapon_phrase(words: Words, subject: Subject) -> Phrase | None:
    """A name and its dice, with any bonus between them: `short sword +1 (1d6+1)`, or `1d6 spear`."""
    if re.match(DICE, words.peek()) and is_an_arm(words.last):
        is_all_its_name = plain_words(words, 1) == words.left - 1
        return _armed(words, words.left, words.last) if is_all_its_name else None
    start = 1 if words.peek().isdigit() or re.match(MAGIC, words.keys(2)) else 0  # 2 claws 1d4, +1 axe 1d8
    length = plain_words(words, start)
    at = start + length
    noun = words.peek(at - 1)
    while re.fullmatch(r"\(?[-+]\d+\)?", words.peek(at)):
        at += 1
    if not 0 < length <= LONGEST_NAME or not re.match(DICE, words.peek(at)) or is_a_books_label(words):
        return None
    is_a_number = "." in noun or names_a_number(noun, subject)
    follows_a_thing = any(is_a_gear_word(words.peek(ahead)) for ahead in range(start + length - 1))
    if follows_a_thing or (is_a_number and not is_an_arm(noun)):
        return None
    end = at + sum_length(words, at)
    if words.keys(skip=end) in ("damage", "dmg") or words.peek(end).startswith("("):
        end += 1
    return _armed(words, end, noun)


def _armed(words: Words, length: int, noun: str) -> Phrase:
    """A beast uses claws and bite together, where each weapon is a choice."""
    key = "attacks" if is_a_natural_weapon(noun) else "weapons"
    return Phrase(length, [(key, [words.phrase(length)])], is_sure=is_an_arm(noun))


def item_phrase(words: Words, subject: Subject, open_list: str) -> Phrase | None:
    """A usual weapon or thing, so many of something, or any name in a list that has been opened."""
    if duration_words(words) or (subject.role == "foe" and not open_list):
        return None
    if words.keys(3) == "flint and steel":
        return Phrase(3, [("gear", [words.phrase(3)])], is_sure=False, opens=open_list)
    start = 1 if re.fullmatch(r"\d+(?:['’]|ft|x)?", words.peek()) else 0
    length = plain_words(words, start)
    usual = next((at for at in range(start, start + length) if _ends_a_thing(words, at)), None)
    is_a_spell = open_list == "spells" and not (usual is not None and is_a_weapon_word(words.peek(usual)))
    end = start + length if usual is None or is_a_spell else usual + 1
    is_counted = start and (is_plural(words.keys(length, start)) or not words.peek().isdigit())
    starts_with_a_verb = length > 1 and is_plural(words.peek())  # owes money
    is_something_else = starts_with_a_verb or is_signed_amount(words.peek(end)) or words.peek() in ALIGNMENTS
    is_listed = open_list and not is_something_else
    is_an_item = usual is not None or is_counted or is_listed or (start and words.peek(2) == "of")
    if not is_an_item or not start < end <= start + LONGEST_NAME:
        return None
    key = open_list or "gear"
    if not is_a_spell and (start or usual is not None):
        key = "weapons" if is_a_weapon_word(words.peek(end - 1)) and not start else "gear"
    if re.fullmatch(r"[-+]\d|[x×]\d+|\(.*", words.peek(end)):
        end += 1
    elif is_signed_amount(words.peek(end)) and end + 1 == words.left:
        return None
    return Phrase(end, [(key, [words.phrase(end)])], is_sure=False, opens=open_list)


def _ends_a_thing(words: Words, at: int) -> bool:
    """`plate mail` and `leather armour` are each one thing."""
    return is_a_gear_word(words.peek(at)) and words.peek(at + 1) not in _GOES_ON
