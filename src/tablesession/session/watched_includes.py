"""The files that an open game's party file includes, watched for edits."""

from pathlib import Path
from typing import TYPE_CHECKING

from tablesession.model.prep import Prep
from tablesession.partyfile.watch import Watch

if TYPE_CHECKING:
    from tablesession.partyfile.prep.includes import Includes


class WatchedIncludes:
    def __init__(self, party_file: Path) -> None:
        self.watch = Watch([])
        self._party_file = party_file
        self._includes: Includes | None = None

    @property
    def version(self) -> str:
        return self._includes.version if self._includes else ""

    @property
    def notices(self) -> list[str]:
        return self._includes.notices if self._includes else []

    def laid_under(self, own: Prep) -> Prep:
        """The party file's own prep, with that of the files that it includes."""
        if not own.include:
            self._includes = None
            self.watch = Watch([])
            return own
        if self._includes and self._includes.prep.written == own:
            return self._includes.prep
        return self.read_again(own)

    def read_again(self, own: Prep) -> Prep:
        from tablesession.partyfile.prep.includes import Includes  # most games include nothing

        self._includes = Includes(self._party_file, own, self._includes)
        self.watch = Watch(self._includes.paths)
        return self._includes.prep
