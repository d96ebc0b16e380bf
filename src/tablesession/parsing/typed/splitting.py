"""Cutting a line into words: quotations are one word, and so is a number with its thousands."""

import re

from msgspec import Struct

from tablesession.refusal import Unfinished
from tablesession.words.text import fold

_WORD = re.compile(
    r"""
      " (?P<double> [^"]* ) "
    | “ (?P<curly> [^”]* ) ”
    | ' (?P<single> [^']+ ) ' (?! [^\s,=:] )  # only at a word's end, so 'tis and O'Hara are plain
    | (?P<open> ["“] )                        # a quotation that is never closed
    | [,=]                                    # each is a word, with or without spaces
    | [^\s,=]+
    """,
    re.VERBOSE,
)
_ENDS_IN_A_NUMBER = re.compile(
    r"""
    (?: [+\-*/x(]?                    # 1, -1 or x1, but not g1
      | \(? \d* d \d .* [+\-*/x]      # 1d6*1
      | [1-9] [0-9]* 00 -             # 500-2
    )
    [1-9] [0-9]{0,2} (?: [0-9]{3} )*
    """,
    re.VERBOSE,
)
_GROUP_AFTER_A_COMMA = re.compile(r"[0-9]{3}(?![0-9]|d[0-9]).*")
_GROUP_AFTER_A_SPACE = re.compile(r"[0-9]{3}")
_OPERATORS = ("+", "-", "*", "/", "x")


class Word(Struct, frozen=True):
    text: str
    quoted: bool = False
    start: int = 0
    end: int = 0
    written: str = ""  # as it was typed, where `text` has lost the separators of its thousands
    is_face: bool = False  # after `=`, where `5 100` is two dice

    @property
    def key(self) -> str:
        """The word as a keyword or number, which a quoted word never is."""
        return "" if self.quoted else fold(self.text)

    def touches(self, following: "Word") -> bool:
        """Whether no space was typed between the two. A word that was not typed has no place."""
        return following.start > 0 and self.end == following.start


def split(text: str) -> list[Word]:
    words: list[Word] = []
    is_face = False
    for found in _WORD.finditer(text):
        if found["open"]:
            raise Unfinished('A quotation is still open: close it with ".')
        start, end = found.span()
        if found.lastgroup:
            words.append(Word(found[found.lastgroup], True, start, end))
            continue
        is_face = is_face or found[0] == "="
        words.append(Word(found[0], False, start, end, is_face=is_face))
        _join_sure_thousands(words)
    return words


def _join_sure_thousands(words: list[Word]) -> None:
    """Join the last word to the number before it, unless that may end a name, as in `goblin 2 100`."""
    if len(words) < 2:
        return
    group = words[-1]
    before = words[-2]
    if before.key == "," and len(words) > 2:
        number = words[-3]
        is_unspaced = number.touches(before) and before.touches(group)
        if is_unspaced and _takes_a_group(number) and _GROUP_AFTER_A_COMMA.fullmatch(group.key):
            words[-3:] = [joined(number, ",", group)]
    elif is_spaced_number(before, group):
        is_in_a_sum = not before.key.isdigit() or (len(words) > 2 and words[-3].key in _OPERATORS)
        if is_in_a_sum or group.key.startswith("0"):
            words[-2:] = [joined(before, " ", group)]


def _takes_a_group(number: Word) -> bool:
    if number.is_face or not _ENDS_IN_A_NUMBER.fullmatch(number.key):
        return False
    is_ungrouped_thousands = not number.written and re.search(r"[0-9]{4}$", number.key)
    return not is_ungrouped_thousands


def is_spaced_number(number: Word, group: Word) -> bool:
    """Whether the two stand as `1 200` do."""
    is_next = group.start == number.end + 1
    return is_next and _GROUP_AFTER_A_SPACE.fullmatch(group.key) is not None and _takes_a_group(number)


def joined(number: Word, separator: str, group: Word) -> Word:
    written = f"{number.written or number.text}{separator}{group.text}"
    return Word(number.text + group.text, False, number.start, group.end, written)
