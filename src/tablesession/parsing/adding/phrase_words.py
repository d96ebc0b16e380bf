"""What the readers of a newcomer's phrases share: their records, and where a run of plain words ends."""

from collections.abc import Collection

from msgspec import Struct

from tablesession.model.creature import Role
from tablesession.parsing.adding.lengths import is_signed_amount, key_length
from tablesession.parsing.adding.typed_stats import Stats
from tablesession.parsing.typed.line import Words
from tablesession.words.coins import counter_among, short_name
from tablesession.words.vocabulary import SMALL_WORDS

UNREAD = ""  # the key of words that are left for the reader of books
LISTED = ("weapons", "attacks", "gear", "spells")
USUAL_NOTES = ("race", "ancestry", "species", "kin", "alignment", "background", "deity", "job", "occupation")
ALIGNMENTS = ("lawful", "neutral", "chaotic", "good", "evil")
_ROLLED_NUMBERS = (
    "luck",
    "sanity",
    "honour",
    "honor",
    "loyalty",
    "age",
    "rations",
    "torches",
    "arrows",
    "treasure",
)
BOOKS_LABELS = (
    *("at", "#at", "att", "atk", "attack", "d", "dam", "sv", "save", "mv", "move", "speed", "al", "na", "tt"),
    *("s", "c", "i", "w", "ch", "cr", "aac", "thaco", "ab", "armor", "armour", "hps", "mor"),
)
OF_A_SENTENCE = (*SMALL_WORDS, "and", "or", "by", "on", "his", "her", "per", "vs", "no", "not", "is", "has")
LONGEST_NAME = 4  # in words, of a weapon, a thing, a spell or a class
DICE = r"\(?\d*d\d"  # how they start


class Subject(Struct, frozen=True):
    """Who is described, and how the line is punctuated."""

    role: Role
    classes: Collection[str]
    counters: Collection[str]  # those of the party
    expects_a_class: bool = False  # punctuation follows the name, and no known class is said
    is_strict: bool = False  # there is no colon, after which nothing makes a line fail
    is_bare_pairs: bool = False  # nor is there a comma


class Phrase(Struct, frozen=True):
    length: int  # in words
    stats: Stats
    is_sure: bool = True  # or else it may be the start of a sentence, as `owes 40` is
    opens: str = ""  # the list that takes the plain names after it


def starts_a_stat(words: Words, at: int = 0) -> bool:
    length = key_length(words, at)
    return words.peek(at) == "rolled" or (length > 0 and at + length < words.left)


def is_an_end(words: Words, at: int) -> bool:
    return at == words.left or starts_a_stat(words, at)


def plain_words(words: Words, start: int) -> int:
    """Of the plain words that start there. It stops counting when they are too many for a name."""
    end = start
    while end <= start + LONGEST_NAME and words.peek(end)[:1].isalpha() and not _ends_a_name(words, end):
        end += 1
    return end - start


def _ends_a_name(words: Words, at: int) -> bool:
    word = words.peek(at)
    return word in (*OF_A_SENTENCE, *USUAL_NOTES) or starts_a_stat(words, at) or is_signed_amount(word)


def is_a_books_label(words: Words) -> bool:
    return words.peek() in BOOKS_LABELS


def names_a_number(name: str, subject: Subject) -> bool:
    """Whether dice after this name give a number."""
    return name in _ROLLED_NUMBERS or bool(short_name(name) or counter_among(name, subject.counters))
