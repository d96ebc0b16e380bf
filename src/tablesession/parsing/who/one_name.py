"""Reading one name, and deciding where it ends and the rest of the line begins."""

from collections.abc import Collection
from typing import Literal

from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.names.creatures import find
from tablesession.names.index import index_of
from tablesession.names.lookups import by_whole_name
from tablesession.parsing.typed.line import NUMBER, Words
from tablesession.refusal import Refusal
from tablesession.words.vocabulary import SEPARATORS

Then = Literal["anything", "a word", "a number"]

AND = ("and", "&")
EXCEPT = ("except for", "except", "but not", "but", "apart from", "other than")

_LONGEST_NAME = 12  # in words; a longer one can be quoted


def read_name(words: Words, table: Table, then: Then, avoid: Collection[str]) -> list[Creature]:
    """Once a reading has fitted two things, only a name that ends the line can still settle it."""
    unclear = None
    for count in _lengths_to_try(words, table, then):
        if _ends_in_a_keyword(words, table, count, avoid):
            continue
        if unclear and _leaves_enough(words, count, then):
            continue
        literal = count == 1 and words.next_is_quoted
        try:
            found = find(table, words.phrase(count), literal=literal)
        except Refusal as refusal:
            unclear = unclear or refusal
            continue
        is_settled = unclear is None or count == words.left
        if found and is_settled:
            words.skip(count)
            return found
    if unclear:
        raise unclear
    return []


def _most_words(words: Words, table: Table) -> int:
    """A list is not looked up whole, unless it could be one name here, a class or a run of numbers."""
    most = min(words.left, _LONGEST_NAME)
    if words.peek() == "the":
        return most
    for at in range(1, most):
        word = words.peek(at)
        if _parts_two_names(word, words.peek(at + 1)) and word not in index_of(table).signs_and_words:
            return at + 1  # `hild and` may yet be Hild Anderson
    return most


def _parts_two_names(word: str, following: str) -> bool:
    """As in `hild, wren` and `hild 3 wren 2`, but not in `goblins 1 and 3`."""
    if not following[:1].isalpha():
        return False
    if word.isdigit():
        return following not in ("and", "to", "through")
    return word in SEPARATORS


def _lengths_to_try(words: Words, table: Table, then: Then) -> list[int]:
    """How many words the name could have: longest first, and last those that leave too little."""
    likely = []
    unlikely = []
    for count in range(_most_words(words, table), 0, -1):
        if words.peek(count - 1) == ",":
            continue
        if _leaves_enough(words, count, then):
            likely.append(count)
        else:
            unlikely.append(count)
    return likely + unlikely


def _leaves_enough(words: Words, count: int, then: Then) -> bool:
    if then == "anything":
        return True
    if then == "a word":
        return count < words.left
    following = words.peek(count)
    return following in (*SEPARATORS, *EXCEPT) or NUMBER.fullmatch(following) is not None


def _ends_in_a_keyword(words: Words, table: Table, count: int, keywords: Collection[str]) -> bool:
    """Someone's whole name is a name, whatever its last word."""
    if words.peek(count - 1) not in keywords:
        return False
    return not by_whole_name(table, words.keys(count))
