"""Creatures by what is typed for them, and what to type for a creature."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.refusal import Refusal
from tablesession.words.english import listing, plural, plurals
from tablesession.words.matching import ambiguous, may_abbreviate, starts
from tablesession.words.quoting import quote
from tablesession.words.text import fold

_NUMBERED = re.compile(r"(?P<kind>.*?[^\d ])(?P<gap> ?)(?P<low>\d{1,6})(?:-(?P=kind)?(?P<high>\d{1,6}))?")
_TITLES = ("the", "sir", "lady", "lord", "brother", "sister", "father", "mother", "old")


def find(table: Table, typed: str, *, literal: bool = False) -> list[Creature]:
    """Everyone whom the text names. Text that fits two things is refused."""
    key = fold(typed)
    if whole := [creature for creature in table.creatures if fold(creature.name) == key]:
        return whole
    if key in ("party", "foes") and not literal:
        return table.on_side(key)
    if found := _by_plural(table, key) or _by_number(table, key):
        return found
    if not (key if literal else may_abbreviate(key)):
        return []
    found = [creature for creature in table.creatures if starts(key, creature.name)]
    if len(found) > 1:
        together = f", or {handles(table, found)} for all" if len(_kinds(found)) == 1 else ""
        advice = f"Type one, such as {handle(table, found[0])}{together}."
        raise ambiguous(typed, (creature.name for creature in found), advice)
    return found


def _kinds(creatures: Sequence[Creature]) -> dict[str, list[Creature]]:
    kinds: dict[str, list[Creature]] = {}
    for creature in creatures:
        kinds.setdefault(creature.kind_and_number[0], []).append(creature)
    return kinds


def _by_plural(table: Table, key: str) -> list[Creature]:
    kinds = _kinds([creature for creature in table.creatures if creature.kind_and_number[1] is not None])
    fits = [kind for kind in kinds if key in plurals(kind)] or [
        kind for kind in kinds if key in plurals(kind.rpartition(" ")[2])
    ]
    if len(fits) > 1:
        raise ambiguous(key, map(plural, fits))
    return kinds[fits[0]] if fits else []


def _by_number(table: Table, key: str) -> list[Creature]:
    typed = _NUMBERED.fullmatch(key)
    if not typed:
        return []
    numbers = range(int(typed["low"]), int(typed["high"] or typed["low"]) + 1)
    kinds = _kinds([c for c in table.creatures if (n := c.kind_and_number[1]) is not None and n in numbers])
    fits = [kind for kind in kinds if fold(kind) == typed["kind"]]
    if not fits and not typed["gap"]:
        fits = [kind for kind in kinds if starts(typed["kind"], kind)]
    if len(fits) > 1:
        raise ambiguous(key, (label(kinds[kind]) for kind in fits), "Type more letters before the number.")
    return kinds[fits[0]] if fits else []


def _names_only(table: Table, typed: str, creatures: Sequence[Creature]) -> bool:
    key = fold(typed)
    found = [c for c in table.creatures if fold(c.name) == key]
    try:
        found = found or _by_plural(table, key) or _by_number(table, key)
    except Refusal:
        return False
    found = found or [c for c in table.creatures if may_abbreviate(key) and starts(key, c.name)]
    return [c.id for c in found] == [c.id for c in creatures]


def handle(table: Table, creature: Creature) -> str:
    """A short thing to type that names this creature alone."""
    kind, number = creature.kind_and_number
    word = sorted(re.findall(r"[^\W\d]+", fold(kind)), key=_TITLES.__contains__)[:1] or [""]
    tries = word if kind == creature.name else [f"{word[0][:1]}{number}", f"{word[0]}{number}"]
    return next((text for text in tries if _names_only(table, text, [creature])), quote(creature.name))


def handles(table: Table, creatures: Sequence[Creature]) -> str:
    """What to type for exactly these creatures."""
    parts = []
    for kind, alike in _kinds(creatures).items():
        several = fold(plural(kind))
        if len(alike) > 1 and quote(several) == several and _names_only(table, several, alike):
            parts.append(several)
        else:
            parts += [handle(table, creature) for creature in alike]
    return ",".join(parts)


def all_handles(table: Table) -> Iterator[str]:
    for alike in _kinds(table.creatures).values():
        yield from (handle(table, creature) for creature in alike[:30])
        if len(alike) > 1:
            yield handles(table, alike[:30])
    yield from (side for side in ("party", "foes") if table.on_side(side))


def numbers_of(alike: Sequence[Creature]) -> str:
    """`1-3, 5`."""
    numbers = sorted(creature.kind_and_number[1] or 1 for creature in alike)
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def label(creatures: Sequence[Creature]) -> str:
    """`Hild and Goblins 1-3, 5`."""
    kinds = _kinds(creatures).items()
    return listing(
        f"{plural(kind)} {numbers_of(alike)}" if alike[1:] else alike[0].name for kind, alike in kinds
    )
