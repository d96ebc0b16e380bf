"""Values as people type them in a file or a command, and the problems found on the way."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

from tablesession.dice.notation import LARGEST, parse_dice
from tablesession.refusal import Refusal
from tablesession.words.chances import parse_chance
from tablesession.words.english import listing
from tablesession.words.spelling import did_you_mean
from tablesession.words.text import clean, clean_lines, fold
from tablesession.words.vocabulary import ABILITIES, ABILITY_WORDS

T = TypeVar("T")
Reader = Callable[[Any], T]

_DEEPEST = 8
_LONGEST_NAME = 200


def key_of(written: str) -> str:
    """A key whatever its letter case, separators or spelling of armour."""
    return re.sub(r"[ -]", "_", fold(written)).replace("armor", "armour")


def shown(value: Any) -> str:
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and abs(value) > 10**18:
        return "a huge number"
    written = clean(str(value))
    written = written if len(written) <= 40 else written[:39] + "…"
    return f'"{written}"' if isinstance(value, str) else written.lower()


class Problems:
    """Collects mistakes, so that they can all be told at once."""

    def __init__(self) -> None:
        self.errors: list[str] = []
        self.notices: list[str] = []

    def add(self, place: str, message: str) -> None:
        self.errors.append(f"{place}: {message}")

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
        for raw, item in (self.read(place, value, a_table) or {}).items():
            written = clean(raw)
            if (same := key(written)) in seen:
                self.add(place, f"found both {seen[same]} and {written}, which mean the same. Keep one.")
            else:
                seen[same] = written
                yield same, written, item

    def fields(self, place: str, value: Any, readers: Mapping[str, Reader[Any]]) -> dict[str, Any]:
        """The values of a table that takes only the readers' keys."""
        found = {}
        for key, written, item in self.items(place, value, key_of):
            if key not in readers:
                known = f"It takes {listing(readers)}."
                self.add(
                    place, f"found the unknown key {shown(written)}.{did_you_mean(key, readers)} {known}"
                )
            elif (result := self.read(f"{place}, {written}", item, readers[key])) is not None:
                found[key] = result
        return found

    def named(self, place: str, value: Any, reader: Reader[T]) -> dict[str, T]:
        """The values of a table whose keys are the GM's own names."""
        found = {}
        for _, written, item in self.items(place, value):
            result = self.read(f"{place}, {written}", item, reader)
            if self.read(place, written, a_name) and result is not None:
                found[written] = result
        return found


def a_table(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Refusal("It needs a table, written { name = value, ... } or under a [heading].")
    return value


def a_text(value: Any) -> str:
    if isinstance(value, int) and not isinstance(value, bool) and abs(value) <= LARGEST:
        return str(value)
    if not isinstance(value, str):
        raise Refusal("It needs text in quotes.")
    return clean(value)


def a_name(value: Any) -> str:
    name = a_text(value)
    if not fold(name) or len(name) > _LONGEST_NAME:
        raise Refusal(f"It needs a name of 1 to {_LONGEST_NAME} characters.")
    return name


def a_number(least: int = -LARGEST, most: int = LARGEST) -> Reader[int]:
    def read(value: Any) -> int:
        if isinstance(value, str):
            found = re.fullmatch(r"([+-]?(?:[0-9]{1,12}|[0-9]{1,3}(?:,[0-9]{3}){1,3}))(?:\.0)?", fold(value))
            value = int(found[1].replace(",", "")) if found else None
        elif isinstance(value, float) and value.is_integer():
            value = int(value)
        if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
            raise Refusal(f"It needs a whole number from {least:,} to {most:,}.")
        return value

    return read


def a_choice(choices: Mapping[str, T]) -> Reader[T]:
    def read(value: Any) -> T:
        word = key_of(str(value)) if isinstance(value, str | bool) else ""
        if word not in choices:
            raise Refusal(f"It needs {listing(choices, 'or')}.{did_you_mean(word, choices)}")
        return choices[word]

    return read


a_switch = a_choice({"true": True, "false": False, "yes": True, "no": False})


def an_ability(value: Any) -> str:
    if not isinstance(value, str) or fold(value) not in ABILITY_WORDS:
        raise Refusal(f"It needs an ability: {listing(ABILITIES, 'or')}.")
    return ABILITY_WORDS[fold(value)]


def some_dice(value: Any) -> str:
    parse_dice(written := a_text(value))
    return written


def a_list(reader: Reader[T]) -> Reader[tuple[T, ...]]:
    """Reads a list, or its only item without the brackets."""
    return lambda value: tuple(map(reader, value if isinstance(value, list) else [value]))


def anything(value: Any, depth: int = 0) -> Any:
    """A value of the GM's own, in a form that can be shown, stored and saved."""
    if depth > _DEEPEST:
        raise Refusal(f"It is nested too deep; lists and tables may go {_DEEPEST} levels down.")
    if isinstance(value, dict):
        return {clean(key): anything(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [anything(item, depth + 1) for item in value]
    if isinstance(value, int) and abs(value) > 10**18:
        raise Refusal("It needs a smaller number, or quotes around it.")
    if isinstance(value, int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    return clean_lines(str(value))


def a_chance(value: Any) -> tuple[int, int]:
    return parse_chance(a_text(value))
