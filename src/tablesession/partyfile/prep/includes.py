"""`include`: the prep of other files, laid under the party file's own."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TypeVar

from tablesession.model.prep import Prep
from tablesession.model.sheet import Sheet
from tablesession.partyfile.prep.bestiary import Bestiary, Unread
from tablesession.partyfile.prep.included_file import MOST_BYTES, IncludedFile, read_included
from tablesession.partyfile.watch import stamp_of
from tablesession.refusal import Refusal
from tablesession.words.name_index import Indexed, NameIndex
from tablesession.words.text import clean, fold

T = TypeVar("T")

MOST_MONSTERS = 10_000
MOST_FILES = 50


class Includes:
    """The files that a party file includes, and those that they include, as they stand now."""

    def __init__(self, party_file: Path, own: Prep, earlier: "Includes | None" = None) -> None:
        """A file that has broken since the `earlier` reading stays as it was then."""
        self.paths: list[Path] = []
        self.notices: list[str] = []
        self._files: dict[Path, IncludedFile] = {}
        self._earlier: dict[Path, IncludedFile] = earlier._files if earlier else {}
        self._bytes = 0
        self._monsters = 0
        self._follow(own.include, [party_file.absolute()])
        self.version = " ".join(_size_and_time(path) for path in self._files)
        self.prep = _laid_over(own, list(self._files.values()))

    def _follow(self, names: Iterable[str], by_way_of: list[Path]) -> None:
        includer = by_way_of[-1]
        for name in names:
            path = includer.parent / name
            if _is_among(path, by_way_of):
                self._tell(f"{includer.name} includes {name}, which is being read already. It is read once.")
            elif len(self.paths) >= MOST_FILES:
                self._tell(f"{name} and any after it are left out, as at most {MOST_FILES} files come in.")
                return
            elif not _is_among(path, self.paths):
                self.paths.append(path)
                if file := self._take(path, name, includer):
                    self._follow(file.prep.include, [*by_way_of, path])

    def _take(self, path: Path, name: str, includer: Path) -> IncludedFile | None:
        try:
            file = self._read(path, name, includer)
        except (Refusal, OSError) as error:
            refusal = f"{name} cannot be read: {error.strerror}." if isinstance(error, OSError) else error
            if path not in self._earlier:
                self._tell(f"{refusal} Play goes on without it.")
                return None
            self._tell(f"{refusal} Play goes on with it as it was.")
            file = self._earlier[path]
        self.notices += file.notices
        self._files[path] = file
        self._monsters += len(file.monsters)
        return file

    def _read(self, path: Path, name: str, includer: Path) -> IncludedFile:
        if path.is_dir():
            raise Refusal(f"{includer.name} includes {name}, which is a folder. Name each file in it.")
        if not path.is_file():
            raise Refusal(f"{includer.name} includes {name}, but there is no such file.")
        if path.suffix.lower() not in (".toml", ".txt"):
            raise Refusal(f"{includer.name} includes {name}, which is neither a .toml nor a .txt file.")
        size = path.stat().st_size
        if self._bytes + size > MOST_BYTES:
            raise Refusal(f"{name} takes the included files past 5 MB in all, which is the limit.")
        self._bytes += size
        file = read_included(path, name, stamp_of(path))
        if self._monsters + len(file.monsters) > MOST_MONSTERS:
            raise Refusal(f"{name} takes the included monsters past {MOST_MONSTERS:,}, which is the limit.")
        return file

    def _tell(self, notice: str) -> None:
        self.notices.append("\n".join(map(clean, notice.split("\n"))))


def _size_and_time(path: Path) -> str:
    stamp = stamp_of(path)
    if stamp is None:
        return "gone"
    modified, _, size, _ = stamp
    return f"{size}@{modified}"


def _is_among(path: Path, others: list[Path]) -> bool:
    return os.path.realpath(path) in map(os.path.realpath, others)


def _laid_over(own: Prep, files: list[IncludedFile]) -> Prep:
    unread: list[Mapping[str, Unread | Sheet]] = [own.monsters, *(file.monsters for file in files)]
    included = _first_of_each(unread)
    for name in own.monsters:
        del included[name]
    preps = [own, *(file.prep for file in files)]
    return Prep(
        monsters=Indexed(own.monsters, Bestiary(included), NameIndex(included)),
        encounters=_first_of_each([prep.encounters for prep in preps]),
        threats=_first_of_each([prep.threats for prep in preps]),
        tables=_first_of_each([prep.tables for prep in preps]),
        classes=_first_of_each([prep.classes for prep in preps]),
        wandering_sets=_first_of_each([prep.wandering_sets for prep in preps]),
        include=own.include,
        own=own,
    )


def _first_of_each(layers: list[Mapping[str, T]]) -> dict[str, T]:
    """Where two have one name, whatever its capitals, the earlier wins."""
    found: dict[str, T] = {}
    taken = set()
    for layer in layers:
        keys = fold("\0".join(layer)).split("\0")
        for key, name in zip(keys, layer, strict=False):
            if key not in taken:
                taken.add(key)
                found[name] = layer[name]
    return found


def as_seen_from(folder: Path, include: Iterable[str], party_file: Path) -> tuple[str, ...]:
    """The same files, named for a copy of the party file that stands in another folder."""
    names = []
    for name in include:
        path = party_file.parent.resolve() / name
        try:
            names.append(Path(os.path.relpath(path, folder)).as_posix())
        except ValueError:  # on Windows, it is on another drive
            names.append(str(path))
    return tuple(names)
