"""What is coming, for the track and for `show`."""

from msgspec import Struct

from tablesession.model.table import Table
from tablesession.moves import clock
from tablesession.moves.source import Expected, Pace


class Coming(Struct, frozen=True):
    """Something on the track."""

    name: str
    kind: str  # a timer's kind, or "routine"
    left: int
    paused: bool = False
    note: str = ""


def coming(table: Table) -> list[Coming]:
    """Soonest first, and the paused last."""
    found = [_in_words(table, event) for event in clock.expected(table, Pace()) if event.on_track]
    return sorted(found, key=lambda item: (item.paused, item.left, item.kind != "task"))


def _in_words(table: Table, event: Expected) -> Coming:
    timer = event.timer
    if timer is None:
        return Coming(event.name, "routine", event.left)
    name = event.name
    worker = table.owner_of(timer) if timer.kind == "task" else None
    if worker and not name.startswith(worker.name):
        name = f"{worker.name}: {name}"
    note = f"every {timer.every}" if timer.every else ""
    return Coming(name, timer.kind, event.left, not timer.running, note)
