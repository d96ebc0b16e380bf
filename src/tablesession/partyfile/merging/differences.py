"""A three-way merge of plain data: what differs between two files, laid over what play has made."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, json

from tablesession.moves.play import Play
from tablesession.partyfile.merging.displaced import Displaced
from tablesession.words.text import fold

# A sheet's record has these levels, but its file does not.
_UNWRITTEN_KEYS = ("abilities", "extra")
# What play adds to and takes from.
_COUNTS = ("hp", "counters", "extra")


class Difference(Struct, frozen=True):
    """One value that an edit changed. None stands for a key that is not there."""

    path: tuple[str, ...]
    old: Any
    new: Any
    played: Any
    result: Any

    def __str__(self) -> str:
        if isinstance(self.old, dict) or isinstance(self.new, dict):
            verb = "removed" if self.new is None else "added"
            return f"{self.name} {verb}"
        told = f"{self.name} {_worded(self.old)} → {_worded(self.new)}"
        if self.result != self.new and self.new is not None:
            return f"{told} (play has made it {_worded(self.result)})"
        if self.overrides_play:
            return f"{told} (play had made it {_worded(self.played)})"
        return told

    @property
    def name(self) -> str:
        keys = [key for key in self.path if key not in _UNWRITTEN_KEYS]
        return " ".join(key.rstrip("_") for key in keys)

    @property
    def overrides_play(self) -> bool:
        return self.result == self.new and self.played not in (self.old, self.new)


def _worded(value: Any) -> str:
    if value is None:
        return "none"
    if isinstance(value, list | tuple):
        return ", ".join(map(_worded_item, value))
    return " ".join(str(value).split())


def _worded_item(item: Any) -> str:
    if isinstance(item, dict):
        return _worded(item.get("name", item.get("text")))
    return _worded(item)


class Merge:
    """The merge of one subject's values, which notes each difference that it brings in."""

    def __init__(self, subject: str, displaced: Displaced) -> None:
        self.differences: list[Difference] = []
        self._subject = subject
        self._displaced = displaced

    def of(self, old: Any, new: Any, played: Any, path: tuple[str, ...] = ()) -> Any:
        """The played value with the edit laid over it. All three are `plain` data."""
        if old == new:
            return played
        if not all(value is None or isinstance(value, dict) for value in (old, new, played)):
            return self.value(old, new, played, path, otherwise=new)
        told = len(self.differences)
        merged = self._tables(old or {}, new or {}, played or {}, path)
        is_written = bool(path) and path[-1] not in _UNWRITTEN_KEYS
        if None in (old, new) and is_written and not _holds_counts(path):
            self.differences[told:] = [Difference(path, old, new, played, new)]
        is_gone = new is None or (played is None and old is not None)
        return None if is_gone and not merged else merged

    def value(self, old: Any, new: Any, played: Any, path: tuple[str, ...], *, otherwise: Any) -> Any:
        key = (self._subject, *map(fold, path))
        result = self._displaced.settle(
            key, old, new, played, otherwise=otherwise, is_count=_holds_counts(path)
        )
        self.differences.append(Difference(path, old, new, played, result))
        return result

    def _tables(
        self,
        old: dict[str, Any],
        new: dict[str, Any],
        played: dict[str, Any],
        path: tuple[str, ...],
    ) -> dict[str, Any]:
        """Keys match whatever their letter case, and the new file's spelling wins."""
        olds = _by_folded_key(old)
        news = _by_folded_key(new)
        playeds = _by_folded_key(played)
        spellings = {fold(key): key for key in (*played, *old, *new)}
        merged = {}
        for key, spelling in spellings.items():
            value = self.of(olds.get(key), news.get(key), playeds.get(key), (*path, spelling))
            if value is not None:
                merged[spelling] = value
        return merged


def plain(record: object) -> Any:
    """As it is once it has been stored, so that today's values compare equal with remembered ones."""
    return json.decode(json.encode(record))


def _holds_counts(path: tuple[str, ...]) -> bool:
    return bool(path) and path[0] in _COUNTS


def _by_folded_key(table: dict[str, Any]) -> dict[str, Any]:
    return {fold(key): value for key, value in table.items()}


def tell(play: Play, subject: str, differences: Sequence[Difference]) -> None:
    if not differences:
        return
    told = ", ".join(map(str, differences))
    overrides_play = any(difference.overrides_play for difference in differences)
    play.announce(f"{subject}: {told}", "mixed" if overrides_play else "plain")
