"""The goes of an order as rows: a block for each, or run on like words where room is short."""

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby

from msgspec import Struct

from tablesession.model import order
from tablesession.model.table import Table
from tablesession.names.labels import by_kind
from tablesession.ui.clicks import Select
from tablesession.ui.panes.bands import Band
from tablesession.ui.rows import MARKS, Row, Span, clickable, clip, width_of

MARKER = "►"
_BETWEEN_GOES = "•"  # where they run on, so that a go's number is not taken for hit points
_BETWEEN_BANDS = "·"
INDENT = Span(" " * len(f"{MARKER} 12 "))
_HANG = Span("  ")


class Go(Struct, frozen=True, dict=True):
    mark: str
    init: str
    style: str
    bands: list[Band]

    def block(self, width: int) -> list[Row]:
        rows = []
        for band in self.bands:
            rows += band.rows(width - len(INDENT.text))
        lead = self._clickable(f"{self.mark}{self.init:>3} ")
        return [lead + rows[0], *([INDENT, *row] for row in rows[1:])]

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
            mark = [Span(_BETWEEN_BANDS, "quiet")] if words else []
            words += [mark + name, *others]
        return words

    def _clickable(self, text: str) -> Row:
        return clickable(Select(self.bands[0].members[0].id), [Span(text, self.style)])

    @property
    def is_a_character(self) -> bool:
        band = self.bands[0]
        return band.members[0].role == "character" and not band.is_the_party


def go_at(table: Table, place: order.Place, selected: int | None) -> Go:
    fight = table.fight
    mark, style = _mark_and_style(table, place)
    is_active = mark == MARKER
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
    return Go(mark, "" if place.init is None else str(place.init), style, bands)


def _mark_and_style(table: Table, place: order.Place) -> tuple[str, str]:
    fight = table.fight
    ids = {creature.id for creature in place.members}
    if fight and not ids.isdisjoint(fight.active):
        return MARKER, "focus bold"
    if not any(creature.can_go for creature in place.members):
        return MARKS["bad"], "quiet"
    if fight and not ids.isdisjoint(fight.gone):
        return MARKS["good"], "quiet"
    if place.delayed:
        return "↓", ""
    return " ", ""


def blocks(goes: list[Go], width: int) -> list[Row]:
    rows = []
    for go in goes:
        rows += go.block(width)
    return rows


def ever_tighter(goes: list[Go], width: int, room: int) -> Iterator[list[Row]]:
    if len(goes) <= room:
        yield blocks(goes, width)
    foes = [go for go in goes if not go.is_a_character]
    if len(foes) <= room:
        yield _with_characters_run_on(goes, width)
    yield _run_on(goes, width, digits=1)
    yield _run_on(goes, width, digits=0)


def _with_characters_run_on(goes: list[Go], width: int) -> list[Row]:
    rows = []
    for are_characters, run in groupby(goes, lambda go: go.is_a_character):
        if are_characters:
            rows += _run_on(list(run), width, digits=3)
        else:
            rows += blocks(list(run), width)
    return rows


def _run_on(goes: list[Go], width: int, *, digits: int) -> list[Row]:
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
