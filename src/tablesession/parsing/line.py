"""A typed line as words, read from left to right.

Whatever a reader looks for at the end of the line is noted, and that is all that completion needs.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from itertools import pairwise

from msgspec import Struct

from tablesession.dice.notation import LARGEST
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.matching import ambiguous, fitting
from tablesession.words.quoting import quote
from tablesession.words.text import fold

_WORD = re.compile(
    r"""  "(?P<double>[^"]*)" | “(?P<curly>[^”]*)” | '(?P<single>[^']+)'(?![^\s,=:])
        | (?P<open>["“]) | [,=] | [^\s,=]+ """,
    re.VERBOSE,
)
NUMBER = re.compile(r"[+-]?[0-9]+")


class Word(Struct, frozen=True):
    text: str
    quoted: bool = False
    start: int = 0
    end: int = 0

    @property
    def key(self) -> str:
        """The word as a keyword or number, which a quoted word never is."""
        return "" if self.quoted else fold(self.text)


def split(text: str) -> list[Word]:
    words = []
    for found in _WORD.finditer(text):
        if found["open"]:
            raise Unfinished('A quotation is still open: close it with ".')
        words.append(Word(found[found.lastgroup or 0], bool(found.lastgroup), *found.span()))
    return words


class Words:
    """The words of a line, and how far they have been read."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._items = split(text)
        self._at = 0
        self.wanted: list[Callable[[], Iterable[str]]] = []

    @property
    def left(self) -> int:
        return len(self._items) - self._at

    def fork(self) -> "Words":
        """A copy to read separately. It notes what it wants in the same list."""
        other = copy(self)
        other._items = list(self._items)
        return other

    @property
    def unread(self) -> Sequence[Word]:
        return self._items[self._at :]

    @property
    def next_is_quoted(self) -> bool:
        return self.left > 0 and self._items[self._at].quoted

    def skip(self, count: int = 1) -> None:
        self._at += min(count, self.left)

    def pass_over(self, *keys: str) -> bool:
        """Skip the next word if it is one of these. Unlike `take`, completion does not offer them."""
        is_next = self.peek() in keys
        if is_next:
            self.skip()
        return is_next

    def splice(self, count: int, words: Iterable[Word] = (), skip: int = 0) -> None:
        """Put other words, or none, in the place of `count` unread ones that start `skip` words ahead."""
        start = self._at + skip
        self._items[start : start + count] = words

    def split_off(self, skip: int) -> "Words":
        """Take away all but the next `skip` words, to be read as a line of their own."""
        tail = self.fork()
        tail.skip(skip)
        tail.wanted = []
        self.splice(tail.left, skip=skip)
        return tail

    def peek(self, ahead: int = 0) -> str:
        return self._items[self._at + ahead].key if ahead < self.left else ""

    def phrase(self, count: int | None = None, skip: int = 0) -> str:
        """Some of the unread words as they were typed, less their quotes."""
        words = self._items[self._at + skip :][:count]
        gaps = ["" if a.end == b.start > 0 else " " for a, b in pairwise(words)]
        return "".join(word.text + gap for word, gap in zip(words, [*gaps, ""], strict=False)).strip()

    def read(self, count: int | None = None) -> str:
        text = self.phrase(count)
        self._at += self.left if count is None else min(count, self.left)
        return text

    def expect(self, choices: Callable[[], Iterable[str]]) -> None:
        """Note what could come next, if the line ends here."""
        if not self.left:
            self.wanted.append(choices)

    def take(self, *keywords: str) -> str | None:
        """Read the first of these keywords that comes next. One may be several words."""
        self.expect(lambda: keywords)
        for keyword in keywords:
            parts = keyword.split()
            if all(self.peek(index) == part for index, part in enumerate(parts)):
                self._at += len(parts)
                return keyword
        return None

    def before(self, *keywords: str) -> int:
        """How many unread words come before the first of these keywords."""
        return next((index for index in range(self.left) if self.peek(index) in keywords), self.left)

    def name(self, names: Iterable[str]) -> str | None:
        """Read the longest run of words that fits one of the names."""
        known = list(names)
        self.expect(lambda: map(quote, known))
        for count in range(min(self.left, 8), 0, -1):
            if found := fitting(self.phrase(count), known):
                if len(found) > 1:
                    raise ambiguous(self.phrase(count), found)
                self._at += count
                return found[0]
        return None

    def number(self, question: str) -> int:
        if not self.left:
            raise Unfinished(question)
        if not NUMBER.fullmatch(self.peek()):
            raise Refusal(f'"{self.phrase(1)}" is not a whole number. {question}')
        digits = self.peek()
        if len(digits) > 12 or abs(int(digits)) > LARGEST:
            raise Refusal(f"Numbers go up to {LARGEST:,}; use a smaller one.")
        self._at += 1
        return int(digits)

    def finish(self, advice: str) -> None:
        if self.left:
            raise Refusal(f'Cannot place "{self.phrase()}". {advice}')
