"""The kinds of phrase that describe a newcomer. Each reader looks at the next words, and reads none."""

import re
from collections.abc import Collection

from tablesession.parsing.adding.class_words import ClassAndLevel, as_a_title, class_at, level_after
from tablesession.parsing.adding.gear_phrases import item_phrase, list_label_phrase, weapon_phrase
from tablesession.parsing.adding.lengths import is_signed_amount, key_length, sum_length, values_come_first
from tablesession.parsing.adding.phrase_words import (
    ALIGNMENTS,
    BOOKS_LABELS,
    DICE,
    LONGEST_NAME,
    OF_A_SENTENCE,
    UNREAD,
    USUAL_NOTES,
    Phrase,
    Subject,
    is_a_books_label,
    is_an_end,
    names_a_number,
    plain_words,
    starts_a_stat,
)
from tablesession.parsing.adding.typed_stats import ROLLED, no_value, refuse_a_bare_number
from tablesession.parsing.sheets.key_table import SHEET_KEYS, is_readable, sheet_key
from tablesession.parsing.sheets.typed_changes import Quoted
from tablesession.parsing.typed.labels import check_new_name
from tablesession.parsing.typed.line import NUMBER, Words
from tablesession.words.coins import short_name
from tablesession.words.equipment import is_a_gear_word
from tablesession.words.quoting import in_quotes
from tablesession.words.vocabulary import ABILITIES


def next_phrase(words: Words, subject: Subject, last: Phrase | None) -> Phrase | None:
    if words.peek() == "rolled":
        return Phrase(1, [ROLLED])
    return (
        _class_phrase(words, subject, is_first=last is None)
        or list_label_phrase(words)
        or _value_first(words)
        or _pair(words, subject)
        or weapon_phrase(words, subject)
        or item_phrase(words, subject, last.opens if last else "")
        or _note(words, subject)
    )


def keyless_phrase(words: Words, classes: Collection[str]) -> Phrase | None:
    """What `set` takes with no field before it: `Thief 3`, `9 hp` or `sling 1d4`."""
    piece = words.first(words.before(","))
    if not piece.left:
        return None
    subject = Subject("character", classes, ())
    found = _class_phrase(piece, subject, is_first=False)
    if found and len(found.stats) > 1:
        return found
    weapon = None if key_length(piece, 0) or list_label_phrase(piece) else weapon_phrase(piece, subject)
    return weapon if weapon and weapon.is_sure else _value_first(piece)


def _unread(words: Words, length: int) -> Phrase:
    return Phrase(length, [(UNREAD, words.as_typed(length))])


def prose(words: Words, length: int, subject: Subject) -> Phrase:
    """Where no commas show what belongs together, a stray number or keyword is refused."""
    if subject.is_strict and length == 1:
        refuse_a_bare_number(words)
    if subject.is_bare_pairs and not is_a_books_label(words):
        check_new_name(words, length, "note")
        if words.left == 1 and words.peek().isalpha():
            raise no_value(words.phrase())
    text = words.as_typed(length)
    first = words.phrase(1)
    is_a_label = is_a_books_label(words) or ":" in text or re.match(r"[A-Z.]{2}|[^\W\d]+[.\d]", first)
    return _unread(words, length) if is_a_label else Phrase(length, [(UNREAD, f"notes: {in_quotes(text)}")])


def prose_length(words: Words) -> int:
    """Up to the next key with its number. After a word such as `of` or `for`, a key is only English."""
    for at in range(1, words.left):
        if words.peek(at - 1) in (*OF_A_SENTENCE, "of"):
            break
        if starts_a_stat(words, at) and is_signed_amount(words.peek(at + key_length(words, at))):
            return at
    return words.left


def _class_phrase(words: Words, subject: Subject, *, is_first: bool) -> Phrase | None:
    """A class that is not known is one after `class`, after its level, or set off just after the name."""
    start = 1 if words.peek() == "class" else 0
    found = class_at(words, start, subject.classes, is_first=is_first) or ClassAndLevel("", "", 0)
    end = start + found.length
    length = 0 if found.title else plain_words(words, end)
    said = words.phrase(length, end)
    level, more = (found.level, 0) if found.level else level_after(words, end + length)
    is_title_like = said.istitle() or (subject.role == "ally" and not level)  # not `luck 3`
    is_expected = found.level or (is_first and subject.expects_a_class and is_title_like)
    is_likely = words.peek(end + length - 1) in subject.classes or (is_expected and _is_free(said, subject))
    if 0 < length <= LONGEST_NAME and (start or (is_likely and is_an_end(words, end + length + more))):
        found = ClassAndLevel(as_a_title(said), level, found.length + length + more)
    stats = [(key, value) for key, value in (("class", found.title), ("level", found.level)) if value]
    return Phrase(start + found.length, stats, is_sure=bool(found.level or start)) if stats else None


def _is_free(said: str, subject: Subject) -> bool:
    """Whether the words mean nothing else, and so may be a class."""
    last = said.lower().rpartition(" ")[2]
    is_taken = is_a_gear_word(last) or last in (*ALIGNMENTS, *BOOKS_LABELS) or names_a_number(last, subject)
    return subject.role != "foe" and not is_taken and last.replace("-", "").isalpha()


def _value_first(words: Words) -> Phrase | None:
    """`9 hp`, `+2 to hit`, `half share` and `40 gp`."""
    share = "0" if words.peek() == "no" else words.peek()
    if words.peek(1) in ("share", "shares") and is_readable("share", share):
        return Phrase(2, [("share", share)])
    length = key_length(words, 1)
    if not is_signed_amount(words.peek()) or not (length or short_name(words.peek(1))):
        return None
    if length == 1 and not values_come_first(words, 0):
        return None
    is_a_bonus = words.peek().endswith("%") and words.peek(1) == "xp"
    key = "xp_bonus" if is_a_bonus else words.phrase(length or 1, 1)
    return Phrase(1 + (length or 1), [(key, words.phrase(1))], is_sure=length > 0)


def _pair(words: Words, subject: Subject) -> Phrase | None:
    """A key of the sheet, and its value."""
    if re.fullmatch(r"(?:attack|atk) [-+]\d+", words.keys(2)) and is_an_end(words, 2):
        return Phrase(2, [("to_hit", words.peek(1))])
    start = key_length(words, 0)
    if not start:
        return None
    written = words.phrase(start)
    if start == words.left or words.peek(start) == "rolled":
        if subject.is_strict:
            raise no_value(written)
        return None
    if words.unread[start].quoted:
        return Phrase(start + 1, [(written, Quoted(words.phrase(1, start)))])
    key = sheet_key(written)
    if key == "class":
        check_new_name(words, 2, "class")
    end = start + sum_length(words, start)
    value = words.phrase(end - start, start)
    if key in ("attacks", "damage", "saves", "skills") and end < prose_length(words):
        return _unread(words, prose_length(words))
    if words.peek(end).startswith("("):
        return _unread(words, end + 1)
    if words.peek(end) in ("each", "or") and not subject.is_bare_pairs:
        return _unread(words, prose_length(words))
    is_a_bonus = key in ABILITIES and value.startswith(("+", "-"))
    can_be_read = key in SHEET_KEYS and (is_readable(key, value) or re.match(DICE, value))
    if is_a_bonus or not (can_be_read or subject.is_bare_pairs):
        return None if value.isalpha() else _unread(words, end)
    return Phrase(end, [(written, value)])


def _note(words: Words, subject: Subject) -> Phrase | None:
    """A word of the GM's own with its value: `luck 3`, `race wood elf`, or anything in quotes."""
    key = words.phrase(1)
    if words.peek() in ALIGNMENTS:
        length = 2 if words.peek(1) in ALIGNMENTS else 1
        return Phrase(length, [("alignment", words.phrase(length))], is_sure=False)
    if words.left < 2 or is_signed_amount(words.peek()) or words.peek() in OF_A_SENTENCE:
        return None
    length = plain_words(words, 0)
    is_a_chance = re.fullmatch(r"\d+%|\d-in-6", words.peek(length))
    if is_a_chance and 0 < length <= LONGEST_NAME and subject.role != "foe":
        name = words.keys(length).removeprefix("skills.")
        return Phrase(length + 1, [(f"skills.{name}", words.phrase(1, length))])
    if words.unread[1].quoted:
        return Phrase(2, [(key, Quoted(words.phrase(1, 1)))])
    if words.peek() in USUAL_NOTES and (length := plain_words(words, 1)):
        if length > 1 and class_at(words, length, subject.classes) and words.peek(length + 1).isdigit():
            length -= 1
        return Phrase(1 + length, [(key, words.phrase(length, 1))])
    if is_a_books_label(words) and not subject.is_bare_pairs:
        return None
    is_a_figure = NUMBER.fullmatch(words.peek(1)) or re.match(DICE, words.peek(1))
    is_plainly_pairs = subject.is_bare_pairs and subject.role != "character"
    is_a_word = is_plainly_pairs and words.peek(1) not in OF_A_SENTENCE and not starts_a_stat(words, 1)
    if is_a_figure or is_a_word or words.next_is_quoted or "." in key[1:-1]:
        length = sum_length(words, 1)
        return Phrase(1 + length, [(key, words.phrase(length, 1))], is_sure=False)
    return None
