"""Values as people type them in a file or a command, and the problems found on the way."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any, TypeVar

from msgspec import Struct

from tablesession.dice.notation import LARGEST, parse_dice
from tablesession.model.sheet import LONGEST_NAME
from tablesession.refusal import Refusal
from tablesession.words.chances import parse_chance
from tablesession.words.english import listing
from tablesession.words.spelling import did_you_mean
from tablesession.words.text import clean, clean_lines, fold
from tablesession.words.vocabulary import ABILITIES, ABILITY_WORDS
from tablesession.words.whole_numbers import whole_number

T = TypeVar("T")
Reader = Callable[[Any], T]

_DEEPEST = 8
_LONGEST_SHOWN = 40
_SHORTEST_BEGINNING = 3  # of a choice, as `asc` is
_HUGE = 10**18


@lru_cache(maxsize=4096)  # a large file has the same few keys many thousand times
def key_of(written: str) -> str:
    """A key whatever its letter case, separators or spelling of armour."""
    return re.sub(r"[ -]", "_", fold(written)).replace("armor", "armour")


def by_spelling(**spellings: str) -> dict[str, str]:
    """Each key by its other spellings, which are given with spaces between them."""
    return {spelling: key for key, written in spellings.items() for spelling in written.split()}


def key_reader(**spellings: str) -> Callable[[str], str]:
    """As `key_of`, for a table whose keys also have these other spellings."""
    usual = by_spelling(**spellings)
    return lambda written: usual.get(key_of(written), key_of(written))


def shown(value: Any) -> str:
    """A value as a message quotes it."""
    if isinstance(value, dict):
        return "a table"
    if isinstance(value, list):
        return "a list"
    if isinstance(value, int) and abs(value) > _HUGE:
        return "a huge number"
    written = clean(str(value))
    if len(written) > _LONGEST_SHOWN:
        written = written[: _LONGEST_SHOWN - 1] + "…"
    return f'"{written}"' if isinstance(value, str) else written.lower()


class Hint(Struct, frozen=True):
    """A note whose key looks like a slip."""

    owner: str
    written: str
    meant: str


class Problems:
    """Collects mistakes, so that they can all be told at once."""

    def __init__(self) -> None:
        self.errors: list[str] = []
        self.notices: list[str] = []
        self.hints: list[Hint] = []

    def add(self, place: str, message: str) -> None:
        self.errors.append(f"{place}: {message}")

    def extend(self, others: "Problems") -> None:
        self.errors += others.errors
        self.notices += others.notices
        self.hints += others.hints

    def refuse_if_any(self) -> None:
        if self.errors:
            raise Refusal(" ".join(self.errors))

    def read(self, place: str, value: Any, reader: Reader[T]) -> T | None:
        try:
            return reader(value)
        except Refusal as refusal:
            self.add(place, f"found {shown(value)}. {refusal}")
            return None

    def items(
        self, place: str, value: Any, key: Callable[[str], str] = fold
    ) -> Iterator[tuple[str, str, Any]]:
        """A table's entries as (key, key as written, value). One thing given twice is a mistake."""
        seen: dict[str, str] = {}
        table = self.read(place, value, a_table) or {}
        for raw, item in table.items():
            written = clean(raw)
            same = key(written)
            if same in seen:
                self.add(place, f"found both {seen[same]} and {written}, which mean the same. Keep one.")
            else:
                seen[same] = written
                yield same, written, item

    def fields(
        self,
        place: str,
        value: Any,
        readers: Mapping[str, Reader[Any]],
        spelling: Callable[[str], str] = key_of,
    ) -> dict[str, Any]:
        """The values of a table that takes only the readers' keys."""
        found = {}
        for key, written, item in self.items(place, value, spelling):
            if key not in readers:
                advice = f"{did_you_mean(key, readers)} It takes {listing(readers)}."
                self.add(place, f"found the unknown key {shown(written)}.{advice}")
                continue
            result = self.read(f"{place}, {written}", item, readers[key])
            if result is not None:
                found[key] = result
        return found

    def named(self, place: str, value: Any, reader: Reader[T]) -> dict[str, T]:
        """The values of a table whose keys are the GM's own names."""
        found = {}
        for _, written, item in self.items(place, value):
            result = self.read(f"{place}, {written}", item, reader)
            name = self.read(place, written, a_name)
            if name is not None and result is not None:
                found[written] = result
        return found


def a_table(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Refusal("It needs a table, written { name = value, ... } or under a [heading].")
    return value


def a_text(value: Any) -> str:
    if type(value) is int and abs(value) <= LARGEST:
        return str(value)
    if not isinstance(value, str):
        raise Refusal("It needs text in quotes.")
    return clean(value)


def a_name(value: Any) -> str:
    name = a_text(value)
    if not fold(name) or len(name) > LONGEST_NAME:
        raise Refusal(f"It needs a name of 1 to {LONGEST_NAME} characters.")
    return name


def a_number(least: int = -LARGEST, most: int = LARGEST) -> Reader[int]:
    def read(value: Any) -> int:
        number = whole_number(value)
        if number is None:
            raise Refusal("It needs a whole number.")
        if not least <= number <= most:
            raise Refusal(f"It needs a whole number from {least:,} to {most:,}.")
        return number

    return read


a_score = a_number(0, 999)
a_small_number = a_number(-999, 999)


def a_choice(choices: Mapping[str, T]) -> Reader[T]:
    def read(value: Any) -> T:
        word = key_of(str(value)) if isinstance(value, str | bool) else ""
        if word in choices:
            return choices[word]
        begun = [choice for choice in choices if choice.startswith(word)]
        if len(word) >= _SHORTEST_BEGINNING and len(begun) == 1:
            return choices[begun[0]]
        spelt = [choice.replace("_", " ") for choice in choices]
        raise Refusal(f"It needs {listing(spelt, 'or')}.{did_you_mean(word, spelt)}")

    return read


a_switch = a_choice({"true": True, "false": False, "yes": True, "no": False})


def an_ability(value: Any) -> str:
    if not isinstance(value, str) or fold(value) not in ABILITY_WORDS:
        raise Refusal(f"It needs an ability: {listing(ABILITIES, 'or')}.")
    return ABILITY_WORDS[fold(value)]


def some_dice(value: Any) -> str:
    written = a_text(value)
    parse_dice(written)
    return written


def a_list(reader: Reader[T]) -> Reader[tuple[T, ...]]:
    """Reads a list, or its only item without the brackets."""

    def read(value: Any) -> tuple[T, ...]:
        items = value if isinstance(value, list) else [value]
        return tuple(map(reader, items))

    return read


def anything(value: Any, depth: int = 0) -> Any:
    """A value of the GM's own, in a form that can be shown, stored and saved."""
    if depth > _DEEPEST:
        raise Refusal(f"It is nested too deep; lists and tables may go {_DEEPEST} levels down.")
    if isinstance(value, dict):
        return {clean(key): anything(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [anything(item, depth + 1) for item in value]
    if isinstance(value, int) and abs(value) > _HUGE:
        raise Refusal("It needs a smaller number, or quotes around it.")
    if isinstance(value, int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    return clean_lines(str(value))


def a_chance(value: Any) -> tuple[int, int]:
    return parse_chance(a_text(value))
