"""Noticing that files have changed on disk, without reading them."""

from collections.abc import Sequence
from pathlib import Path

Stamp = tuple[int, ...] | None


class Watch:
    def __init__(self, paths: Sequence[Path]) -> None:
        self.paths = paths
        self._told = self._stamps()
        self._seen = self._told

    def has_changed(self, *, patient: bool = False) -> bool:
        """True once for each change. If `patient`, not until two looks agree: an editor may be writing."""
        stamps = self._stamps()
        is_at_rest = stamps == self._seen
        self._seen = stamps
        if stamps == self._told or (patient and not is_at_rest):
            return False
        self._told = stamps
        return True

    def _stamps(self) -> list[Stamp]:
        return [stamp_of(path) for path in self.paths]


def stamp_of(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
