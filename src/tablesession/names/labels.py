"""How several creatures are named in the log: `Hild and Goblins 1-3, 5`."""

from collections.abc import Iterable, Sequence

from tablesession.model.creature import Creature
from tablesession.words.english import listing, plural


def by_kind(creatures: Iterable[Creature]) -> dict[str, list[Creature]]:
    """The creatures under their names less the numbers, in the order met."""
    kinds: dict[str, list[Creature]] = {}
    for creature in creatures:
        kind, _ = creature.kind_and_number
        kinds.setdefault(kind, []).append(creature)
    return kinds


def label(creatures: Sequence[Creature]) -> str:
    """`Hild and Goblins 1-3, 5`."""
    if len(creatures) == 1:
        return creatures[0].name
    parts = []
    for kind, alike in by_kind(creatures).items():
        if len(alike) == 1:
            parts.append(alike[0].name)
        else:
            parts.append(f"{plural(kind)} {numbers_of(alike)}")
    return listing(parts)


def numbers_of(alike: Sequence[Creature]) -> str:
    """`1-3, 5`."""
    if len(alike) == 1:
        return str(_number(alike[0]))
    return ", ".join(map(_range_in_words, runs_of(sorted(alike, key=_number))))


def _number(creature: Creature) -> int:
    _, number = creature.kind_and_number
    return number or 1


def runs_of(alike: Iterable[Creature]) -> list[list[Creature]]:
    """The creatures, cut wherever one's number does not follow the last."""
    runs: list[list[Creature]] = []
    previous = None
    for creature in alike:
        number = _number(creature)
        if previous != number - 1:
            runs.append([])
        runs[-1].append(creature)
        previous = number
    return runs


def _range_in_words(run: list[Creature]) -> str:
    if len(run) == 1:
        return str(_number(run[0]))
    return f"{_number(run[0])}-{_number(run[-1])}"
