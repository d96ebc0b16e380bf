"""Looking at a game without playing it, while someone else may be."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from tablesession.history.database import connect, explained, one_row
from tablesession.history.evenings import evenings, last_evening, logs_of
from tablesession.history.opening import missing_history_notices
from tablesession.history.store import History
from tablesession.model.calendar import calendar_of
from tablesession.model.public import PublicTable, public_table
from tablesession.model.table import Table
from tablesession.partyfile.read import read_party
from tablesession.partyfile.toml_text import read_text
from tablesession.paths import history_path
from tablesession.refusal import Unusable
from tablesession.views.recap import for_the_gm, for_the_players, heading, title


def current_table(party: Path) -> Table | None:
    """The table as it stands, or None before the game has begun."""
    path = history_path(party.resolve())
    if not path.exists():
        return None
    with closing(History(path, writing=False)) as history:
        return history.table()


class Spectator:
    """Follows what the players may see, and reads the table only when the game has moved on."""

    def __init__(self, party: Path) -> None:
        self.seen: PublicTable | None = None
        self._party = party
        self._history = history_path(party.resolve())
        self._stamp: object = None

    def notice_change(self) -> bool:
        """While the history cannot be read, what was last seen stays."""
        try:
            stamp = self._read_stamp()
            if stamp == self._stamp:
                return False
            table = current_table(self._party)
        except (Unusable, OSError):
            return False
        self._stamp = stamp
        before = self.seen
        self.seen = public_table(table) if table else None
        return self.seen != before

    def _read_stamp(self) -> object:
        """The revision tells apart two writes that a disk with a coarse clock gives one time."""
        if not self._history.exists():
            return None
        written = self._history.stat().st_mtime_ns
        with explained(self._history), closing(connect(self._history, writing=False)) as db:
            return written, one_row(db, "SELECT revision FROM game")


def must_be_a_game(party: Path) -> None:
    if current_table(party) is None:
        read_party(read_text(party), str(party))


def markdown_log(party: Path, *, last: bool = False, players: bool = False) -> Iterator[str]:
    stored = history_path(party.resolve())
    if not stored.exists():
        settings = read_party(read_text(party), str(party)).party.settings
        yield title(settings.name or party.stem)
        yield ""
        yield from missing_history_notices(stored) or ["Nothing has been played yet."]
        return
    with closing(History(stored, writing=False)) as history:
        settings = history.table().settings
        yield title(settings.name or party.stem)
        calendar = calendar_of(settings.clock)
        for evening in last_evening(history) if last else evenings(history):
            if evening.began is not None:
                yield heading(evening.number, evening.began)
            tell = for_the_players if players else for_the_gm
            yield from tell(logs_of(history, evening), calendar)
