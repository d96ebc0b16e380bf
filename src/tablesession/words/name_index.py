"""Thousands of names, and the few of them that are worth comparing with what was typed."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import islice
from typing import TypeVar

from tablesession.words.english import plurals, singulars
from tablesession.words.text import fold

T = TypeVar("T")

FEW = 100  # names that can all be looked at for one key


class NameIndex:
    def __init__(self, names: Iterable[str]) -> None:
        self._names = names

    @cached_property
    def _by_key(self) -> dict[str, str]:
        names = list(self._names)
        keys = fold("\0".join(names)).split("\0")  # folding them one by one takes five times as long
        return dict(zip(map(str.strip, keys), names, strict=False))

    def called(self, key: str) -> str | None:
        return self._by_key.get(key)

    def nouns(self, key: str) -> list[str]:
        """Those that may be this noun, in the singular or the plural."""
        forms = [key, *sorted(plurals(key)), *singulars(key)]
        return [self._by_key[form] for form in forms if form in self._by_key]

    def started_by(self, key: str) -> list[str]:
        """Those that it starts, then those with a later word that it starts."""
        holding = [each for each in self._by_key if key in each]
        first = [each for each in holding if each.startswith(key)]
        before = r"\W" if key[:1].isalnum() else " "
        later_word = re.compile(before + re.escape(key))
        later = [each for each in holding if not each.startswith(key) and later_word.search(each)]
        return [self._by_key[each] for each in first + later]

    def like(self, key: str) -> list[str]:
        """A few that it may be a slip for. One slip leaves one end of a name whole."""
        half = max(len(key) // 2, 1)
        start = key[: half - 1] or key[:1]
        end = key[half:]
        alike = [each for each in self._by_key if each.startswith(start) or each.endswith(end)]
        letters = set(key)
        close = [each for each in alike if abs(len(each) - len(key)) <= 1]
        close.sort(key=lambda each: len(letters.symmetric_difference(each)))
        return [self._by_key[each] for each in close[: FEW // 4]]


class Indexed(Mapping[str, T]):
    """A few things by name, laid over a great many, which are looked at only when they are named."""

    def __init__(self, few: Mapping[str, T], many: Mapping[str, T], index: NameIndex) -> None:
        self.few = few
        self.many = many
        self.index = index

    def __getitem__(self, name: str) -> T:
        return self.few[name] if name in self.few else self.many[name]

    def __contains__(self, name: object) -> bool:
        return name in self.few or name in self.many

    def __iter__(self) -> Iterator[str]:
        yield from self.few
        yield from self.many

    def __len__(self) -> int:
        return len(self.few) + len(self.many)

    def __eq__(self, other: object) -> bool:
        """A mapping's own comparison would read every one of them."""
        return isinstance(other, Indexed) and self.many is other.many and self.few == other.few

    __hash__ = None  # type: ignore[assignment]


def maybe_this_noun(key: str, names: Iterable[str]) -> list[str]:
    if isinstance(names, Indexed):
        return [*names.few, *names.index.nouns(key)]
    known = tuple(names)
    return _index_of(known).nouns(key) if len(known) > FEW else list(known)


@lru_cache(maxsize=8)
def _index_of(names: tuple[str, ...]) -> NameIndex:
    """Of two names that fold alike, the first is found."""
    return NameIndex(names[::-1])


def maybe_misspelt(key: str, names: Iterable[str]) -> Iterable[str]:
    if isinstance(names, Indexed) and len(names) > FEW:
        return [*islice(names.few, FEW), *names.index.like(key)]
    return names


def maybe_meant(typed: str, names: Iterable[str]) -> list[str]:
    """Of a great many names, a few that the text may stand for or begin. Of a few, all."""
    if not isinstance(names, Indexed) or len(names) <= FEW:
        return list(names)
    key = fold(typed)
    found = [*names.few, *names.index.nouns(key), *names.index.started_by(key)[:FEW]]
    return list(dict.fromkeys(found))


def maybe_among(words: Iterable[str], names: Iterable[str]) -> list[str]:
    """Of a great many names, those that some run of these words may be. Of a few, all."""
    if not isinstance(names, Indexed) or len(names) <= FEW:
        return list(names)
    keys = list(islice(words, 12))
    found = list(names.few)
    for start in range(len(keys)):
        for end in range(start, len(keys)):
            found += names.index.nouns(" ".join(keys[start : end + 1]))
    return found
