"""Opening a history to play: its lock, its upgrade, what is amiss with it, and its copy on leaving."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tablesession.history.database import recover_command
from tablesession.history.lock import sole_writer
from tablesession.history.store import History
from tablesession.paths import history_path
from tablesession.refusal import Unusable


def must_have_its_party_file(party: Path) -> None:
    if party.exists():
        return
    from tablesession.history.copies import copies_of

    stored = history_path(party.resolve())
    remedy = f"{recover_command(stored)} writes the file again."
    if stored.exists():
        raise Unusable(f"{party} is missing, but its history is there. {remedy}")
    if copies_of(stored):
        raise Unusable(f"There is no file {party}, but there is a copy of a game played from it. {remedy}")


@contextmanager
def opened(stored: Path, *, copied: bool = True) -> Iterator[tuple[History, list[str]]]:
    """The history, and what there is to tell of it. `copied` is false for a game that leaves nothing."""
    with sole_writer(stored):
        history, notices = _upgraded(stored)
        with closing(history):
            if history.is_new:
                notices += missing_history_notices(stored)
            yield history, notices
            is_worth_a_copy = copied and not history.is_new and history.is_in_place
        if is_worth_a_copy:
            _copy(history)


def _upgraded(stored: Path) -> tuple[History, list[str]]:
    history = History(stored, writing=True)
    if not history.is_old:
        return history, []
    history.close()
    from tablesession.history.migrations import migrate

    notices = migrate(stored)
    return History(stored, writing=True), notices


def missing_history_notices(stored: Path) -> list[str]:
    from tablesession.history.copies import copies_of, day_of

    copies = copies_of(stored)
    if not copies:
        return []
    return [
        f"A game was played here before, and its history is gone. To go back to "
        f"its copy of {day_of(copies[0])}, quit before you play and run {recover_command(stored)}."
    ]


def _copy(history: History) -> None:
    from tablesession.history.copies import copies_of, take_daily_copy

    # A game that has only been opened must not push out the copies of one that was played.
    if history.cursor == 0 and copies_of(history.path):
        return
    try:
        take_daily_copy(history.path)
    except Unusable as trouble:
        history.parting_notice = str(trouble)
