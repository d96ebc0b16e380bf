"""A three-way merge of plain data: what differs between two files, laid over what play has made."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from tablesession.moves.play import Play
from tablesession.words.text import fold

# A sheet's record has these levels, but its file does not.
_UNWRITTEN_KEYS = ("abilities", "extra")


class Difference(Struct, frozen=True):
    """One value that an edit changed. None stands for a key that is not there."""

    path: tuple[str, ...]
    old: Any
    new: Any
    played: Any

    def __str__(self) -> str:
        if isinstance(self.old, dict) or isinstance(self.new, dict):
            verb = "removed" if self.new is None else "added"
            return f"{self.name} {verb}"
        told = f"{self.name} {_worded(self.old)} → {_worded(self.new)}"
        if self.overrides_play:
            return f"{told} (play had made it {_worded(self.played)})"
        return told

    @property
    def name(self) -> str:
        keys = [key for key in self.path if key not in _UNWRITTEN_KEYS]
        return " ".join(key.rstrip("_") for key in keys)

    @property
    def overrides_play(self) -> bool:
        return self.played not in (self.old, self.new)


def _worded(value: Any) -> str:
    if value is None:
        return "none"
    if isinstance(value, list | tuple):
        return ", ".join(map(_worded_item, value))
    return " ".join(str(value).split())


def _worded_item(item: Any) -> str:
    if isinstance(item, dict):
        return _worded(item.get("name"))
    return _worded(item)


def merge(old: Any, new: Any, played: Any, path: tuple[str, ...] = ()) -> tuple[Any, list[Difference]]:
    """The played value with the edit laid over it, and each difference that this brought in."""
    if old == new:
        return played, []
    if isinstance(played, dict) and _is_table_or_absent(old) and _is_table_or_absent(new):
        merged, differences = _merge_tables(old or {}, new or {}, played, path)
        if new is None and not merged:
            return None, differences
        return merged, differences
    return new, [Difference(path, old, new, played)]


def _is_table_or_absent(value: Any) -> bool:
    return value is None or isinstance(value, dict)


def _merge_tables(
    old: dict[str, Any],
    new: dict[str, Any],
    played: dict[str, Any],
    path: tuple[str, ...],
) -> tuple[dict[str, Any], list[Difference]]:
    """Keys match whatever their letter case, and the new file's spelling wins."""
    olds = _by_folded_key(old)
    news = _by_folded_key(new)
    playeds = _by_folded_key(played)
    spellings = {fold(key): key for key in (*played, *new)}
    merged = {}
    differences = []
    for key, spelling in spellings.items():
        value, found = merge(
            olds.get(key),
            news.get(key),
            playeds.get(key),
            (*path, spelling),
        )
        differences += found
        if value is not None:
            merged[spelling] = value
    return merged, differences


def _by_folded_key(table: dict[str, Any]) -> dict[str, Any]:
    return {fold(key): value for key, value in table.items()}


def tell(play: Play, subject: str, differences: Sequence[Difference]) -> None:
    if not differences:
        return
    told = ", ".join(map(str, differences))
    overrides_play = any(difference.overrides_play for difference in differences)
    play.announce(f"{subject}: {told}", "mixed" if overrides_play else "plain")
