"""What edits to the party file have displaced, so that taking an edit out gives back what play had made."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from tablesession.model.log import Line
from tablesession.model.party import Party
from tablesession.model.table import Table

Key = tuple[str, ...]  # whose value it is, and then its folded path

_UNKNOWN = object()


class Override(Struct, frozen=True, array_like=True):
    """One value that an edit changed: from and to what in the file, and from and to what at the table."""

    key: Key
    old: Any
    new: Any
    played: Any
    result: Any


class Edit(Struct, frozen=True):
    """An edit that was taken in, with the game and its file as they were just before."""

    table: Table
    party: Party
    play_keys: str | None
    entries: dict[int, str]
    overrides: list[Override] = []
    changed_play: bool = False  # the file brought another [play]
    step: int | None = None  # None if it left the table as it was
    follows: int = 0  # the step that stood before it
    told: list[Line] = []  # tells its step from another that has since taken that number
    undone: bool = False


class Displaced:
    """What the earlier edits displaced, and what the one under way does."""

    def __init__(self, edits: Sequence[Edit] = (), entries: Mapping[int, str] | None = None) -> None:
        self.edits = edits
        self.entries = dict(entries or {})
        self.overrides: list[Override] = []
        self._first: dict[Key, Override] = {}
        self._standing: dict[Key, list[Override]] = defaultdict(list)
        for edit in edits:
            for override in edit.overrides:
                self._first.setdefault(override.key, override)
                if not edit.undone:
                    self._standing[override.key].append(override)

    def settle(self, key: Key, old: Any, new: Any, played: Any, *, otherwise: Any, is_count: bool) -> Any:
        """The table's value after the edit: `otherwise`, unless the file has had the value `new` before."""
        absorbed = self._absorbed(key, old)
        if absorbed == new:
            return played
        result = self._recalled(key, new, played, is_count=is_count)
        if result is _UNKNOWN:
            result = otherwise
        override = Override(key, absorbed, new, played, result)
        self.overrides.append(override)
        self._standing[key].append(override)
        return result

    def _absorbed(self, key: Key, old: Any) -> Any:
        """The file's value as the table last took it in, which is not `old` if that edit was undone."""
        if self._standing[key]:
            return self._standing[key][-1].new
        return self._first[key].old if key in self._first else old

    def _recalled(self, key: Key, new: Any, played: Any, *, is_count: bool) -> Any:
        standing = self._standing[key]
        for at in reversed(range(len(standing))):
            if standing[at].old == new:
                return _carried_on(standing[at:], played) if is_count else standing[at].played
        return _UNKNOWN


def _carried_on(overrides: Sequence[Override], played: Any) -> Any:
    """What play had made before the first of these, and all that it has added or taken since."""
    made = overrides[0].played
    befores = [override.result for override in overrides]
    afters = [override.played for override in overrides[1:]] + [played]
    if not _are_counts([made, *befores, *afters]):
        return made
    change = sum(after or 0 for after in afters) - sum(before or 0 for before in befores)
    return (made or 0) + change if change else made


def _are_counts(values: Iterable[Any]) -> bool:
    return all(value is None or type(value) is int for value in values)
