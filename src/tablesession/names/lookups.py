"""The ways in which folded text names creatures: in full, as a plural, by number, or by a start."""

import re

from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.names.labels import by_kind, label
from tablesession.words.english import plural, plurals
from tablesession.words.matching import ambiguous, starts
from tablesession.words.text import fold

_NUMBERED = re.compile(
    r"""
    (?P<kind> .*? [^\d ] )                  # goblin, or just g
    (?P<gap> [ ]? )
    (?P<low> \d{1,6} )
    (?: - (?P=kind)? (?P<high> \d{1,6} ) )?  # g1-4, or g1-g4
    """,
    re.VERBOSE,
)


def by_whole_name(table: Table, key: str) -> list[Creature]:
    return [creature for creature in table.creatures if fold(creature.name) == key]


def by_start(table: Table, key: str) -> list[Creature]:
    return [creature for creature in table.creatures if starts(key, creature.name)]


def by_plural(table: Table, key: str) -> list[Creature]:
    """`giant rats`, or else `rats`. A plural that fits two kinds is refused."""
    kinds = by_kind(filter(_has_a_number, table.creatures))
    fits = [kind for kind in kinds if key in plurals(kind)]
    if not fits:
        fits = [kind for kind in kinds if key in plurals(_last_word(kind))]
    if not fits:
        return []
    if len(fits) > 1:
        raise ambiguous(key, map(plural, fits))
    return kinds[fits[0]]


def by_number(table: Table, key: str) -> list[Creature]:
    """`goblin 2`, `g2` or `g1-4`. Text that fits two kinds is refused."""
    typed = _NUMBERED.fullmatch(key)
    if not typed:
        return []
    low = int(typed["low"])
    high = int(typed["high"] or low)
    kinds = by_kind(_numbered_from(table, low, high))
    fits = [kind for kind in kinds if fold(kind) == typed["kind"]]
    if not fits and not typed["gap"]:
        fits = [kind for kind in kinds if starts(typed["kind"], kind)]
    if not fits:
        return []
    if len(fits) > 1:
        choices = [label(kinds[kind]) for kind in fits]
        raise ambiguous(key, choices, "Type more letters before the number.")
    return kinds[fits[0]]


def _has_a_number(creature: Creature) -> bool:
    _, number = creature.kind_and_number
    return number is not None


def _last_word(kind: str) -> str:
    return kind.rpartition(" ")[2]


def _numbered_from(table: Table, low: int, high: int) -> list[Creature]:
    found = []
    for creature in table.creatures:
        _, number = creature.kind_and_number
        if number is not None and low <= number <= high:
            found.append(creature)
    return found
