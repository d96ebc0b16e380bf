"""The top of the track: the order of a fight, or outside one the foes who are waiting.

Where room is short the fallen give way first, then the rows of the party, whose panes say the same.
Last, the goes run on like words and lose their numbers, and only then are any of the standing left out.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby

from msgspec import Struct

from tablesession.model import order
from tablesession.model.creature import Creature, ids_of
from tablesession.model.table import Table
from tablesession.names.labels import by_kind, label
from tablesession.ui.clicks import Select
from tablesession.ui.panes.bands import Band
from tablesession.ui.rows import MARKS, Row, Span, clickable, clip, width_of

_MARKER = "►"
_BETWEEN_GOES = "·"  # where they run on, so that a go's number is not taken for hit points
_INDENT = Span(" " * len(f"{_MARKER} 12 "))
_HANG = Span("  ")
_NARROWEST_MEMBER = len("1:5 ")


class Order(Struct, frozen=True):
    rows: list[Row]
    left_out: list[str] = []  # such as `3 down`
    has_all_standing: bool = True


class _Go(Struct, frozen=True, dict=True):
    mark: str
    init: str
    style: str
    bands: list[Band]

    def block(self, width: int) -> list[Row]:
        rows = []
        for band in self.bands:
            rows += band.rows(width - len(_INDENT.text))
        lead = self._clickable(f"{self.mark}{self.init:>3} ")
        return [lead + rows[0], *([_INDENT, *row] for row in rows[1:])]

    def words(self, digits: int) -> list[Row]:
        """With no digits, it loses its number."""
        mark = self.mark
        if mark == " " and digits == 1:
            mark = _BETWEEN_GOES
        lead = f"{mark}{self.init:>{digits}} " if self.init and digits else self.mark.strip()
        first, *others = self._words_of_bands
        return [self._clickable(lead) + first, *others]

    @cached_property
    def _words_of_bands(self) -> list[Row]:
        words: list[Row] = []
        for band in self.bands:
            name, *others = band.words()
            mark = [Span(_BETWEEN_GOES, "quiet")] if words else []
            words += [mark + name, *others]
        return words

    def _clickable(self, text: str) -> Row:
        return clickable(Select(self.bands[0].members[0].id), [Span(text, self.style)])

    @property
    def is_a_character(self) -> bool:
        band = self.bands[0]
        return band.members[0].role == "character" and not band.is_the_party


def draw_order(table: Table, selected: int | None, width: int, room: int) -> Order:
    """At most `room` rows, the active go among them."""
    places = _places(table)
    if not places:
        return Order([])
    fled = [creature for creature in table.creatures if creature.fled]
    most_members = room * width // _NARROWEST_MEMBER
    if len(places) <= room and _head_count(places) <= most_members:
        rows = _blocks([_go(table, place, selected) for place in places], width)
        if fled:
            rows.append(clip([_INDENT, Span(f"fled: {label(fled)}", "quiet")], width))
        if len(rows) <= room:
            return Order(rows)

    standing = _without_the_fallen(places, selected) or places
    focus = _in_focus(table, standing, selected)
    # Goes that could not be in view are not drawn. One more than may fit is, to fill the last row.
    most_goes = most_members * len(standing) // _head_count(standing) + 1
    active = set(table.fight.active) if table.fight else set()
    near = _around(standing, focus, active, most_goes)
    goes = [_go(table, place, selected) for place in near]
    for rows in _ever_tighter(goes, width, room):
        if len(rows) <= room:
            break
    rows = _window(rows, focus.id, room)
    counts = {
        "out of view": _count_unseen(table, standing, rows),
        "down": _head_count(places) - _head_count(standing),
        "fled": len(fled),
    }
    return Order(
        rows, [f"{count} {what}" for what, count in counts.items() if count], counts["out of view"] == 0
    )


def _places(table: Table) -> list[order.Place]:
    if table.fight:
        return order.places(table, table.fight)
    bands = order.banded(table.on_side("foes"), sides=False)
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


def _go(table: Table, place: order.Place, selected: int | None) -> _Go:
    fight = table.fight
    mark, style = _mark_and_style(table, place)
    is_active = mark == _MARKER
    acted = set(fight.acted) if fight and is_active else set()
    party = []
    others = place.members
    if fight and fight.sides:
        party = [creature for creature in place.members if creature.side == "party"]
        others = [creature for creature in place.members if creature.side != "party"]
    bands = []
    if party:
        bands.append(Band(table, party, style, selected, acted, is_active, is_the_party=True))
    for alike in by_kind(others).values():
        bands.append(Band(table, alike, style, selected, acted, is_active, is_the_party=False))
    return _Go(mark, "" if place.init is None else str(place.init), style, bands)


def _mark_and_style(table: Table, place: order.Place) -> tuple[str, str]:
    fight = table.fight
    ids = {creature.id for creature in place.members}
    if fight and not ids.isdisjoint(fight.active):
        return _MARKER, "focus bold"
    if not any(creature.can_go for creature in place.members):
        return MARKS["bad"], "quiet"
    if fight and not ids.isdisjoint(fight.gone):
        return MARKS["good"], "quiet"
    if place.delayed:
        return "↓", ""
    return " ", ""


def _blocks(goes: list[_Go], width: int) -> list[Row]:
    rows = []
    for go in goes:
        rows += go.block(width)
    return rows


def _ever_tighter(goes: list[_Go], width: int, room: int) -> Iterator[list[Row]]:
    if len(goes) <= room:
        yield _blocks(goes, width)
    foes = [go for go in goes if not go.is_a_character]
    if len(foes) <= room:
        yield _with_characters_run_on(goes, width)
    yield _run_on(goes, width, digits=1)
    yield _run_on(goes, width, digits=0)


def _with_characters_run_on(goes: list[_Go], width: int) -> list[Row]:
    rows = []
    for are_characters, run in groupby(goes, lambda go: go.is_a_character):
        if are_characters:
            rows += _run_on(list(run), width, digits=3)
        else:
            rows += _blocks(list(run), width)
    return rows


def _run_on(goes: list[_Go], width: int, *, digits: int) -> list[Row]:
    """A row that goes on with a group is indented, so that its numbers are not taken for goes."""
    rows: list[Row] = []
    used = width
    for go in goes:
        margin: Row = []
        for word in go.words(digits):
            size = width_of(word)
            if used + 1 + size <= width:
                rows[-1] += [Span(" "), *word]
                used += 1 + size
            else:
                rows.append(clip(margin + word, width))
                used = width_of(rows[-1])
            margin = [_HANG]
    return rows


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
    return any(span.text.startswith(_MARKER) for span in row)


def _count_unseen(table: Table, places: list[order.Place], rows: list[Row]) -> int:
    """The party's side counts as seen, as it has one name in the order."""
    seen = set()
    for row in rows:
        seen |= _named_in(row)
    if table.fight and table.fight.sides:
        seen |= {creature.id for creature in table.party}
    return _head_count(places) - sum(len(seen.intersection(ids_of(place.members))) for place in places)
