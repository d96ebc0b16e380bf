"""The text of the room that the party is in."""

from tablesession.model.table import Table
from tablesession.moves import rooms
from tablesession.ui.clicks import TypeLine
from tablesession.ui.rows import Picture, Row, Span, clickable, wrap
from tablesession.words.english import counted
from tablesession.words.quoting import quote


def draw_room(table: Table, width: int, height: int) -> Picture:
    name = rooms.present_room(table)
    if name is None:
        return Picture([])
    rows = room_rows(table, name, width)
    title = [Span(name, "bold")]
    if name in table.cleared:
        title.append(Span(" cleared", "good"))
    foot = [Span(counted(len(rows) - height, "more row"), "quiet")] if len(rows) > height else []
    return Picture(rows[:height], title, foot)


def room_rows(table: Table, name: str, width: int) -> list[Row]:
    room = table.prep.encounters[name]
    parts = [[Span(line)] for line in room.notes.splitlines() if line]
    are_on_the_track = table.fight is not None and name in table.fight.rooms
    if rooms.is_guarded(table, name) and not are_on_the_track:
        kinds = [entry.partition(":")[0] for entry in room.monsters]  # without their stat lines
        parts.append(_labelled("Monsters", ", ".join(kinds), f"fight {quote(name)}"))
    if room.treasure:
        treasure = "; ".join(room.treasure.splitlines())
        parts.append(_labelled("Treasure", treasure, f"room {quote(name)} treasure"))
    rows = []
    for part in parts:
        rows += wrap(part, width)
    return rows


def _labelled(label: str, text: str, line: str) -> Row:
    return clickable(TypeLine(line), [Span(f"{label} ", "quiet"), Span(text)])
