"""Looking at a game without playing it, while someone else may be."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from tablesession.history.opening import of_a_missing_history
from tablesession.history.store import History
from tablesession.model.table import Table
from tablesession.partyfile.read import read_party
from tablesession.partyfile.toml_text import read_text
from tablesession.paths import history_path
from tablesession.views.recap import recap


def current_table(party: Path) -> Table | None:
    """The table as it stands, or None before the game has begun."""
    path = history_path(party.resolve())
    if not path.exists():
        return None
    with closing(History(path, writing=False)) as history:
        return history.table()


def must_be_a_game(party: Path) -> None:
    if current_table(party) is None:
        read_party(read_text(party), str(party))


def markdown_log(party: Path) -> Iterator[str]:
    if current_table(party) is None:
        title = read_party(read_text(party), str(party)).party.settings.name
        yield from recap(title or party.stem, [])
        notices = of_a_missing_history(history_path(party.resolve()))
        yield ""
        yield from notices or ["Nothing has been played yet."]
        return
    with closing(History(history_path(party.resolve()), writing=False)) as history:
        title = history.table().settings.name
        steps = list(history.latest_first())
    yield from recap(title or party.stem, reversed(steps))
