"""A typed line as words, read from left to right.

Whatever a reader looks for at the end of the line is noted, and that is all that completion needs.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from tablesession.dice.notation import LARGEST
from tablesession.parsing.typed.splitting import Word, is_spaced_number, joined, split
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.matching import pick
from tablesession.words.quoting import quote
from tablesession.words.text import fold
from tablesession.words.vocabulary import SMALL_WORDS

NUMBER = re.compile(r"[+-]?[0-9]+")

_LONGEST_NAME = 8  # in words; a longer one can be quoted
_MOST_DIGITS = 12


def unquoted(text: str) -> str:
    """Free text less its quotation marks, if one pair encloses all of it."""
    ends = text[:1] + text[-1:]
    inner = text[1:-1]
    is_enclosed = ends in ('""', "“”")
    closes_early = '"' in inner or "”" in inner
    if is_enclosed and not closes_early:
        return inner
    return text


@lru_cache(maxsize=128)  # each reading of a line, and each offer, begins from its text again
def _words_and_keys(text: str) -> tuple[list[Word], list[str]]:
    words = split(text)
    return words, [word.key for word in words]


class Words:
    """The words of a line, and how far they have been read."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._items, self._keys = _words_and_keys(text)  # shared, so they are replaced and never changed
        self._at = 0
        self.wanted: list[Callable[[], Iterable[str]]] = []
        self.begun = ""  # of the next word, while that is being completed
        self._join_thousands()

    @property
    def left(self) -> int:
        return len(self._items) - self._at

    def fork(self) -> "Words":
        """A copy to read separately. It notes what it wants in the same list."""
        other = object.__new__(Words)  # `copy` takes several times as long, and a crowd needs thousands
        vars(other).update(vars(self))
        return other

    def after(self, count: int) -> "Words":
        """A fork that starts so many words ahead."""
        rest = self.fork()
        rest.skip(count)
        return rest

    def glance(self, skip: int = 0) -> "Words":
        """As `after`, where completion is not to offer what is looked for."""
        rest = self.after(skip)
        rest.wanted = []
        return rest

    def first(self, count: int) -> "Words":
        """A fork that ends after so many words."""
        head = self.fork()
        head.split_off(count)
        return head

    @property
    def unread(self) -> Sequence[Word]:
        return self._items[self._at :]

    @property
    def next_is_quoted(self) -> bool:
        return self.left > 0 and self._items[self._at].quoted

    @property
    def last(self) -> str:
        return self._keys[-1] if self.left else ""

    def skip(self, count: int = 1) -> None:
        self._at += min(count, self.left)
        self._join_thousands()

    def _join_thousands(self) -> None:
        """`1 200` is one number once it comes next, as no name has then taken the 1."""
        while self.left > 1:
            number, group = self._items[self._at : self._at + 2]
            if not is_spaced_number(number, group):
                return
            self.splice(2, [joined(number, " ", group)])

    def pass_over(self, *keys: str) -> bool:
        """Skip the next word if it is one of these. Unlike `take`, completion does not offer them."""
        is_next = self.peek() in keys
        if is_next:
            self.skip()
        return is_next

    def pass_small(self, *keys: str) -> None:
        """Skip any run of these small words, or of all of them, but never the line's last word."""
        while self.left > 1 and self.peek() in (keys or SMALL_WORDS):
            self.skip()

    def lift(self, *keywords: str, skip: int = 0) -> str | None:
        """Take the first of these keywords out of the line, wherever it stands from `skip` words ahead."""
        if not skip:
            self.expect(lambda: keywords)
        for ahead in range(skip, self.left):
            for keyword in keywords:
                parts = keyword.split()
                if self._starts_with(parts, ahead):
                    self.splice(len(parts), skip=ahead)
                    return keyword
        return None

    def lift_run(self, length_at: Callable[["Words", int], int], skip: int = 0) -> "Words | None":
        """Take out the first run of words that `length_at` measures, to be read as a line of its own."""
        for ahead in range(skip, self.left):
            if count := length_at(self, ahead):
                run = self.glance(ahead).first(count)
                self.splice(count, skip=ahead)
                return run
        return None

    def splice(self, count: int, words: Iterable[Word] = (), skip: int = 0) -> None:
        """Put other words, or none, in the place of `count` unread ones that start `skip` words ahead."""
        start = self._at + skip
        end = start + count
        new = list(words)
        self._items = [*self._items[:start], *new, *self._items[end:]]
        self._keys = [*self._keys[:start], *(word.key for word in new), *self._keys[end:]]

    def drop_until(self, rest: "Words", skip: int = 0) -> None:
        """Take out the words from `skip` ahead to where a fork has read."""
        self.splice(self.left - rest.left - skip, skip=skip)

    def split_off(self, skip: int) -> "Words":
        """Take away all but the next `skip` words, to be read as a line of their own."""
        tail = self.glance(skip)
        self.splice(tail.left, skip=skip)
        return tail

    def peek(self, ahead: int = 0) -> str:
        at = self._at + ahead
        return self._keys[at] if at < len(self._keys) else ""

    def _ahead(self, count: int | None, skip: int) -> list[Word]:
        start = self._at + skip
        if count is None or count < 0:
            return self._items[start:][:count]
        return self._items[start : start + count]

    def phrase(self, count: int | None = None, skip: int = 0) -> str:
        """Some of the unread words as they were typed, less their quotes."""
        text = ""
        previous = None
        for word in self._ahead(count, skip):
            if previous and not previous.touches(word):
                text += " "
            text += word.text
            previous = word
        return text.strip()

    def keys(self, count: int | None = None, skip: int = 0) -> str:
        """Some of the unread words folded, so that typeset signs are plain ones."""
        return fold(self.phrase(count, skip))

    def as_typed(self, count: int | None = None, skip: int = 0) -> str:
        """The stretch of the line that some unread words cover, with its quotes, for a refusal's swap."""
        following = self._ahead(count, skip)
        if not following:
            return ""
        return self.text[following[0].start : following[-1].end]

    def read(self, count: int | None = None) -> str:
        """Read so many words, or all that are left."""
        text = self.phrase(count)
        self.skip(self.left if count is None else count)
        return text

    def expect(self, choices: Callable[[], Iterable[str]]) -> None:
        """Note what could come next, if the line ends here."""
        if not self.left:
            self.wanted.append(choices)

    def take(self, *keywords: str) -> str | None:
        """Read the first of these keywords that comes next. One may be several words."""
        if not self.left:
            self.expect(lambda: keywords)
            return None
        following = self.peek()
        for keyword in keywords:
            if not keyword.startswith(following):
                continue
            parts = keyword.split()
            if self._starts_with(parts):
                self.skip(len(parts))
                return keyword
        return None

    def _starts_with(self, keys: list[str], skip: int = 0) -> bool:
        return all(self.peek(ahead) == key for ahead, key in enumerate(keys, skip))

    def has(self, *keywords: str) -> bool:
        return self.before(*keywords) < self.left

    def before(self, *keywords: str) -> int:
        """How many unread words come before the first of these keywords."""
        return self.before_first(frozenset(keywords).__contains__)

    def before_first(self, is_sought: Callable[[str], bool], skip: int = 0, most: int | None = None) -> int:
        """How many unread words come before the first that is sought, looking at `most` from `skip` ahead."""
        for at in range(self._at + skip, len(self._keys))[:most]:
            if is_sought(self._keys[at]):
                return at - self._at
        return self.left

    def matching(self, pattern: re.Pattern[str], skip: int, most: int) -> int:
        """How many words the pattern covers. It sees their keys, with one space between each two."""
        first = self._at + skip
        keys = self._keys[first : first + most]
        if "" in keys:  # a quoted word ends any pattern
            keys = keys[: keys.index("")]
        found = pattern.match("\n".join(keys).replace(" ", "_").replace("\n", " "))
        return len(found[0].split()) if found else 0

    def name(self, names: Iterable[str]) -> str | None:
        """Read the longest run of words that fits one of the names."""
        known = list(names)
        self.expect(lambda: map(quote, known))
        longest = min(self.left, _LONGEST_NAME)
        for count in range(longest, 0, -1):
            if name := pick(self.phrase(count), known):
                self.skip(count)
                return name
        return None

    def number(self, question: str) -> int:
        if not self.left:
            raise Unfinished(question)
        digits = self.peek()
        if not NUMBER.fullmatch(digits):
            raise Refusal(f'"{self.phrase(1)}" is not a whole number. {question}')
        if len(digits) > _MOST_DIGITS or abs(int(digits)) > LARGEST:
            raise Refusal(f"Numbers go up to {LARGEST:,}; use a smaller one.")
        self.skip()
        return int(digits)

    def finish(self, advice: str) -> None:
        if self.left:
            raise Refusal(f'Cannot place "{self.phrase()}". {advice}')
