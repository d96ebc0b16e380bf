"""Where the party is, and which rooms it has seen and cleared."""

from tablesession.model.prep import Encounter
from tablesession.model.table import Table
from tablesession.moves.play import Play
from tablesession.names.rooms import without_its_key


def enter(play: Play, name: str) -> None:
    table = play.table
    room = table.prep.encounters[name]
    play.log(f"Room: {name}", "heading")
    for line in filter(None, room.notes.splitlines()):
        play.detail(line)
    play.change(room=name)
    if name not in table.visited:
        play.chronicle(f"Entered {without_its_key(name)}")
        play.change(visited=(*table.visited, name))


def clear(play: Play, name: str) -> None:
    if name not in play.table.cleared:
        play.change(cleared=(*play.table.cleared, name))
        play.log(f"{name}: cleared", "good")


def is_guarded(table: Table, name: str) -> bool:
    return bool(table.prep.encounters[name].monsters) and name not in table.cleared


def present_room(table: Table) -> str | None:
    """The room that the party is in, unless the party file has lost it since."""
    return table.room if table.room in table.prep.encounters else None


def mark(table: Table, name: str) -> str:
    if name in table.cleared:
        return "cleared"
    return "visited" if name in table.visited else ""


def follow_rooms(play: Play, olds: dict[str, Encounter], news: dict[str, Encounter]) -> None:
    """A room that is renamed in the party file stays visited, cleared and looted."""
    gone = [name for name in olds if name not in news]
    added = [name for name in news if name not in olds]
    for old in gone:
        if old in play.table.visited or old in play.table.cleared:
            alike = [name for name in added if news[name] == olds[old]]
            if len(alike) == 1:
                _rename(play, old, alike[0])


def _rename(play: Play, old: str, new: str) -> None:
    def renamed(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(new if name == old else name for name in names)

    table = play.table
    play.change(visited=renamed(table.visited), cleared=renamed(table.cleared), looted=renamed(table.looted))
    if table.room == old:
        play.change(room=new)
    if table.fight:
        play.change_fight(rooms=renamed(table.fight.rooms))
