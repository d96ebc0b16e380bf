"""The top of the track: the order of a fight, or outside one the foes who are waiting.

Where room is short the fallen give way first, then the rows of the party, whose panes say the same.
Last, the goes run on like words and lose their numbers, and only then are any of the standing left out.
"""

from msgspec import Struct

from tablesession.model import order
from tablesession.model.creature import Creature, ids_of
from tablesession.model.table import Table
from tablesession.names.labels import label
from tablesession.ui.clicks import Select
from tablesession.ui.panes.goes import INDENT, MARKER, blocks, ever_tighter, go_at
from tablesession.ui.rows import Row, Span, clip

_NARROWEST_MEMBER = len("1:5 ")


class Order(Struct, frozen=True):
    rows: list[Row]
    left_out: list[str] = []  # such as `3 down`
    has_all_standing: bool = True


def draw_order(table: Table, selected: int | None, width: int, room: int) -> Order:
    """At most `room` rows, the active go among them."""
    places = _places(table)
    if not places:
        return Order([])
    gone = _gone(table)
    most_members = room * width // _NARROWEST_MEMBER
    if len(places) <= room and _head_count(places) <= most_members:
        rows = blocks([go_at(table, place, selected) for place in places], width)
        for how, foes in gone.items():
            rows.append(clip([INDENT, Span(f"{how}: {label(foes)}", "quiet")], width))
        if len(rows) <= room:
            return Order(rows)

    standing = _without_the_fallen(places, selected) or places
    focus = _in_focus(table, standing, selected)
    # Goes that could not be in view are not drawn. One more than may fit is, to fill the last row.
    most_goes = most_members * len(standing) // _head_count(standing) + 1
    active = set(table.fight.active) if table.fight else set()
    near = _around(standing, focus, active, most_goes)
    goes = [go_at(table, place, selected) for place in near]
    for rows in ever_tighter(goes, width, room):
        if len(rows) <= room:
            break
    rows = _window(rows, focus.id, room)
    counts = {
        "out of view": _count_unseen(table, standing, rows),
        "down": _head_count(places) - _head_count(standing),
    }
    counts |= {how: len(foes) for how, foes in gone.items()}
    left_out = [f"{count} {what}" for what, count in counts.items() if count]
    return Order(rows, left_out, has_all_standing=counts["out of view"] == 0)


def _gone(table: Table) -> dict[str, list[Creature]]:
    """Those who have left the fight, by whether they fled or surrendered."""
    gone: dict[str, list[Creature]] = {}
    for creature in table.creatures:
        if creature.fled:
            gone.setdefault(creature.whereabouts, []).append(creature)
    return gone


def _places(table: Table) -> list[order.Place]:
    if table.fight:
        return order.places(table, table.fight)
    bands = order.banded([foe for foe in table.on_side("foes") if foe.here], sides=False)
    return [order.Place(band[0].init, band, delayed=False) for band in bands]


def _head_count(places: list[order.Place]) -> int:
    return sum(len(place.members) for place in places)


def _without_the_fallen(places: list[order.Place], selected: int | None) -> list[order.Place]:
    kept = []
    for place in places:
        members = [each for each in place.members if each.can_go or each.id == selected]
        if members:
            kept.append(order.Place(place.init, members, place.delayed))
    return kept


def _in_focus(table: Table, places: list[order.Place], selected: int | None) -> Creature:
    """The selected creature, or else one that has the go."""
    shown = {creature.id: creature for place in places for creature in place.members}
    active = table.fight.active if table.fight else ()
    for wanted in (selected, *active):
        if wanted in shown:
            return shown[wanted]
    return places[0].members[0]


def _around(places: list[order.Place], focus: Creature, active: set[int], most: int) -> list[order.Place]:
    """So many goes about the focus, and the active one."""
    at = next(at for at, place in enumerate(places) if any(each is focus for each in place.members))
    first = _first_in_view(at, len(places), most)
    kept = set(range(first, first + most))
    kept |= {at for at, place in enumerate(places) if not active.isdisjoint(ids_of(place.members))}
    return [place for at, place in enumerate(places) if at in kept]


def _first_in_view(focus: int, count: int, room: int) -> int:
    """More is seen of what follows the focus than of what has gone before."""
    return max(0, min(focus - max(room - 1, 0) // 3, count - room))


def _named_in(row: Row) -> set[int]:
    return {span.click.creature for span in row if isinstance(span.click, Select)}


def _window(rows: list[Row], focus: int, room: int) -> list[Row]:
    """The rows around the focus. The marker's row is kept, however far off it is."""
    at = next((at for at, row in enumerate(rows) if focus in _named_in(row)), 0)
    first = _first_in_view(at, len(rows), room)
    shown = rows[first : first + room]
    marked = next((at for at, row in enumerate(rows) if _has_the_marker(row)), first)
    if first <= marked < first + room:
        return shown
    first = _first_in_view(at, len(rows), room - 1)
    kept = sorted({marked, *range(first, first + room - 1)})
    return [rows[index] for index in kept]


def _has_the_marker(row: Row) -> bool:
    return any(span.text.startswith(MARKER) for span in row)


def _count_unseen(table: Table, places: list[order.Place], rows: list[Row]) -> int:
    """The party's side counts as seen, as it has one name in the order."""
    seen = set()
    for row in rows:
        seen |= _named_in(row)
    if table.fight and table.fight.sides:
        seen |= {creature.id for creature in table.party}
    return _head_count(places) - sum(len(seen.intersection(ids_of(place.members))) for place in places)
