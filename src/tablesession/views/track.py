"""What is coming, for the track and for `show`."""

from msgspec import Struct

from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.moves import clock, threats
from tablesession.moves.source import Expected, Pace

_MOST_WORKERS_NAMED = 3


class Coming(Struct, frozen=True):
    """Something on the track."""

    name: str
    kind: str  # a timer's kind, or "routine"
    left: int
    paused: bool = False
    note: str = ""
    short_name: str = ""  # of a task, without the names of those who are at it


def coming(table: Table) -> list[Coming]:
    """Soonest first, and the paused last."""
    found = [_in_words(table, event) for event in clock.expected(table, Pace()) if event.on_track]
    return sorted(found, key=lambda item: (item.paused, item.left, item.kind != "task"))


def _in_words(table: Table, event: Expected) -> Coming:
    timer = event.timer
    if timer is None:
        return Coming(event.name, "routine", event.left)
    name = event.name
    workers = table.among(timer.owners) if timer.kind == "task" else []
    if workers and not name.startswith(workers[0].name):
        name = f"{_crew(workers)}: {name}"
    note = f"every {timer.every}" if timer.every else ""
    if stages := threats.stages_to_come(table, timer):
        note = stages[0]
    short_name = f"{event.name} ({len(workers)})" if len(workers) > 1 else event.name
    return Coming(name, timer.kind, event.left, not timer.running, note, short_name)


def _crew(workers: list[Creature]) -> str:
    """Short enough to leave room for the task's own name."""
    if len(workers) > _MOST_WORKERS_NAMED:
        return f"{workers[0].name} +{len(workers) - 1}"
    return ", ".join(worker.name for worker in workers)
