"""Where a typed newcomer's name ends, and what is said of it begins."""

import re
from collections.abc import Collection

from tablesession.model.creature import Role
from tablesession.model.table import Table
from tablesession.parsing.adding.class_words import class_at, known_classes
from tablesession.parsing.adding.descriptions import read_description
from tablesession.parsing.adding.lengths import is_signed_amount, key_length, name_length
from tablesession.parsing.adding.name_checks import ONE_AT_A_TIME, refuse_slipped_keys, refuse_two_kinds
from tablesession.parsing.adding.phrase_words import USUAL_NOTES, Subject
from tablesession.parsing.adding.stat_words import bare_stat_line
from tablesession.parsing.adding.typed_stats import StatLine, read_book_line, refuse_a_late_count
from tablesession.parsing.sheets.key_table import GROUPS, SHEET_KEYS
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.equipment import WEAPON_ADJECTIVES, is_a_weapon_word
from tablesession.words.matching import same_noun
from tablesession.words.quoting import in_quotes
from tablesession.words.vocabulary import ABILITIES, ARTICLES

_LONGEST_DESCRIPTION = 1000  # more than this was pasted from a book
# A pasted block has sentences, in which `bite` and dice are no list of weapons.
_IN_A_BLOCK = r"(?i)\b(?:hit|attack roll|challenge|actions|frequency)\b[:*]|\bchallenge \d"
_PUNCTUATION = (",", "-", "–", "—", "|")
_AFTER_A_NAME = (*ARTICLES, "with", "and", "is", "has")


def read_newcomer(
    words: Words, after_a_colon: str, role: Role, table: Table, kinds: Collection[str]
) -> StatLine:
    """Only the name is left in the words."""
    if len(after_a_colon) > _LONGEST_DESCRIPTION or re.search(_IN_A_BLOCK, after_a_colon):
        return read_book_line(bare_stat_line(after_a_colon))
    if role == "foe":
        refuse_two_kinds(words, kinds)
    classes = known_classes(table.prep.classes) if role != "foe" else frozenset()
    has_a_whole_name = after_a_colon and not key_length(words, words.left - 1)
    end = words.left if has_a_whole_name and role == "ally" else name_length(words)
    if not same_noun(words.phrase(end), kinds):
        end = _end_of_the_name(words, end, role, classes)
    rest = words.split_off(end)
    said = _as_text(rest)
    if not after_a_colon:
        refuse_a_late_count(words.phrase(), said)
    is_set_off = not said or said.startswith((*_PUNCTUATION, "(")) or words.peek(end - 1).endswith((".", ";"))
    if after_a_colon:
        said = f"{said}{after_a_colon}" if said else bare_stat_line(after_a_colon)
    has_a_known_class = not classes.isdisjoint(re.findall(r"[\w-]+", said.lower()))
    if role == "character" and not has_a_known_class:
        _refuse_several_names(words.phrase(), said)
    subject = Subject(
        role,
        classes,
        counters={name for member in table.party for name in member.sheet.tallies},
        expects_a_class=is_set_off and not has_a_known_class,
        is_strict=not after_a_colon,
        is_bare_pairs=not after_a_colon and not is_set_off and not re.search("[,;]", said),
    )
    try:
        line = read_description(_without_first_brackets(said), subject)
    except Refusal as refusal:
        if not subject.is_bare_pairs and not isinstance(refusal, Unfinished):
            refusal.swaps += ((words.as_typed(), words.as_typed().rstrip(".;") + ":"),)
        raise
    if not after_a_colon:
        refuse_slipped_keys([stat for stat in line.stats if stat[0] not in line.kept], words.text)
    words.wanted.append(_suggested_keys)
    return line


def _suggested_keys() -> list[str]:
    left_out = ("name", "hp", "max_hp", "cur_hp", *GROUPS, *ABILITIES)
    others = [key for key in SHEET_KEYS if key not in left_out]
    return ["hp", *others, "str", "dex", "rolled"]


def _refuse_several_names(name: str, said: str) -> None:
    """In `Bob, Jim`, the second is as likely a name as a class."""
    if re.fullmatch(r"(?:, [A-Z][a-z]+)+", said):
        names = name + said
        meant = [names.replace(",", "; add pc"), names.replace(",", " class", 1), in_quotes(names)]
        raise Refusal(ONE_AT_A_TIME, swaps=[(names, each) for each in meant])


def _end_of_the_name(words: Words, latest: int, role: Role, classes: Collection[str]) -> int:
    end = next((at for at in range(1, latest) if _starts_the_rest(words, at, role, classes)), latest)
    while end > 1 and words.peek(end - 1) in WEAPON_ADJECTIVES and _starts_a_weapon(words, end):
        end -= 1
    is_before_more = end < words.left and words.peek(end) not in _PUNCTUATION
    while is_before_more and end > 1 and words.peek(end - 1) in _AFTER_A_NAME:
        end -= 1
    return end


def _starts_a_weapon(words: Words, at: int) -> bool:
    return is_a_weapon_word(words.peek(at)) or is_a_weapon_word(words.peek(at + 1))


def _starts_the_rest(words: Words, at: int, role: Role, classes: Collection[str]) -> bool:
    """In `Gil Elf Friend` the name goes on. An ally's class needs its level, as a Wood Elf has none."""
    word = words.peek(at)
    is_after_a_stop = words.peek(at - 1).endswith((".", ";")) and len(words.peek(at - 1)) > len("mrs.")
    if word in _PUNCTUATION or is_after_a_stop:
        return True
    if role == "foe":
        return False
    if word.startswith("(") or (word in USUAL_NOTES and words.peek(at + 1) and not key_length(words, at + 1)):
        return True
    found = class_at(words, at, classes)
    if found is None:
        return False
    if found.level:
        return True
    after = at + found.length
    following = words.peek(after)
    is_last = following in ("", "rolled", "with", *_PUNCTUATION) or is_signed_amount(following)
    is_keyed = words.has("class")
    return role == "character" and not is_keyed and (is_last or key_length(words, after) > 0)


def _as_text(words: Words) -> str:
    """With its quotes, and without the words that were taken out."""
    text = ""
    previous = None
    for word in words.unread:
        if previous and not previous.touches(word):
            text += " "
        text += in_quotes(word.text) if word.quoted else word.text
        previous = word
    return text


def _without_first_brackets(text: str) -> str:
    """`(Cleric 1) hp 5` is `Cleric 1, hp 5`."""
    return re.sub(r"^[ ,]*\(((?:[^()]|\([^()]*\))*)\):?", r"\1,", text)
