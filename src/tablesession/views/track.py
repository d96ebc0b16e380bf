"""What is coming, for the track and for `show`."""

from msgspec import Struct

from tablesession.model.table import Table
from tablesession.moves import clock


class Coming(Struct, frozen=True):
    """Something on the track."""

    name: str
    kind: str  # a timer's kind, or "routine"
    left: int
    paused: bool = False
    note: str = ""


def coming(table: Table) -> list[Coming]:
    """Soonest first, and the paused last."""
    found = []
    for timer in table.timers:
        owner = table.by_id.get(timer.owner or 0) if timer.kind == "task" else None
        name = (
            f"{owner.name}: {timer.name}" if owner and not timer.name.startswith(owner.name) else timer.name
        )
        note = f"every {timer.every}" if timer.every else ""
        found.append(Coming(name, timer.kind, timer.left(table.elapsed), not timer.running, note))
    if table.wandering_due is not None:
        found.append(Coming("wandering", "routine", table.wandering_due - table.elapsed))
    tiring = zip(("rest due", "weary"), clock.weariness(table) or (), strict=False)
    found += [Coming(name, "routine", at - table.elapsed) for name, at in tiring if at > table.elapsed][:1]
    return sorted(found, key=lambda item: (item.paused, item.left, item.kind != "task"))
