"""The party across the top: a pane for each who is here where panes fit, and else one list."""

from functools import partial
from math import ceil

from textual.app import ComposeResult
from textual.color import Color

from tablesession.model.table import Table
from tablesession.ui.panes.party import Member, absent_row, members, status
from tablesession.ui.panes.party_abilities import HEADING_WIDTH, NARROWEST_HEADED, heading_rows
from tablesession.ui.panes.party_character import NARROWEST_PANE, character_rows, draw_character
from tablesession.ui.panes.party_list import draw_party_list
from tablesession.ui.play.router import Router
from tablesession.ui.rows import Picture
from tablesession.ui.themed_app import palette_of
from tablesession.ui.widgets.pane import Pane
from tablesession.ui.widgets.quiet import Backdrop, Box

_BORDERS = 2
_LOWEST_PANE = 7  # the health, the table of abilities and the borders
_TALLEST_PANE = 12
_COMFORTABLE_PANE = 30
_LEFT_FOR_THE_SELECTED = 2
_BIG_FIGHT = 16  # creatures
_EDGES = ("border_top", "border_right", "border_bottom", "border_left")


def _tiers(count: int, width: int, room: int) -> int:
    """How many tiers the panes stand in, as wide as they can be, or 0 where they do not fit."""
    for pane_width in (_COMFORTABLE_PANE, NARROWEST_HEADED + _BORDERS):
        tiers = ceil(count / (width // pane_width))
        if tiers == 1 or tiers * _LOWEST_PANE <= room:
            return tiers
    fits_one_tier = count * NARROWEST_PANE <= width - HEADING_WIDTH
    return 1 if fits_one_tier else 0


class PartyPanes(Box):
    def __init__(self, router: Router) -> None:
        super().__init__(id="party")
        self.rows_taken = 0
        self._router = router
        self._seated: list[Member] = []  # those who have panes
        self._list_picture = Picture([])
        self._marked: tuple[Pane | None, str] = None, ""
        self._arranged_for: object = None
        self._drawn_from: dict[int, object] = {}  # by place
        self._panes: list[Pane] = []
        self._grid = Backdrop(id="characters")
        self._headings = Pane(self._draw_headings, id="headings")
        self._list = Pane(lambda *_: self._list_picture, id="party-list", classes="framed")
        self._absent = Pane(self._draw_absent, id="absent")

    @property
    def is_a_list(self) -> bool:
        return not self._seated

    @property
    def _table(self) -> Table:
        return self._router.session.table

    def compose(self) -> ComposeResult:
        with Box(id="present"):
            yield self._headings
            with self._grid:
                yield from self._panes
            yield self._list
        yield self._absent

    def arrange_for(self, width: int, height: int) -> None:
        """Choose between panes and the list. Setting a size that is already so asks for no layout."""
        table = self._table
        here = members(table, here=True)
        room = self._room(height)
        paged_by = self._router.selected if self.is_a_list else None
        arranged_for = width, room, paged_by, table.on_side("party"), [self._look(member) for member in here]
        if arranged_for == self._arranged_for:
            return
        self._arranged_for = arranged_for
        tiers = _tiers(len(here), width, room)
        has_panes = tiers > 0
        self._seated = here if has_panes else []
        self._grid.display = has_panes
        self._list.display = not has_panes
        if has_panes:
            self.rows_taken = self._arrange_panes(width, room, tiers)
        else:
            self._headings.display = False
            if not table.fight:
                room -= _LEFT_FOR_THE_SELECTED
            self._list_picture = draw_party_list(
                table, self._router.selected, width - _BORDERS, room - _BORDERS
            )
            self.rows_taken = len(self._list_picture.rows) + _BORDERS
        self._absent.display = bool(members(table, here=False))
        if self._absent.display:
            self.rows_taken += 1
        self.styles.height = self.rows_taken

    def redraw(self) -> None:
        self._mark_the_selected()
        for place, member in enumerate(self._seated):
            drawn_from = self._look(member), member[1].id == self._router.selected
            if self._drawn_from.get(place) != drawn_from:
                self._drawn_from[place] = drawn_from
                self._panes[place].redraw()
        for pane in (self._headings, self._list, self._absent):
            pane.redraw()

    def _look(self, member: Member) -> object:
        """Everything that a member is drawn from."""
        table = self._table
        return member, status(table, member[1]), table.settings, table.fight is None

    def _room(self, height: int) -> int:
        """The rows that the party may take. It leaves more to the track in a fight."""
        table = self._table
        beyond_the_least = max(height - 24, 0)
        if not table.fight:
            return 9 + beyond_the_least // 2
        if len(table.creatures) >= _BIG_FIGHT:
            return 5 + beyond_the_least // 4
        return 5 + beyond_the_least * 2 // 5

    def _arrange_panes(self, width: int, room: int, tiers: int) -> int:
        columns = ceil(len(self._seated) / tiers)
        is_narrow = width // columns - _BORDERS < NARROWEST_HEADED
        self._headings.display = is_narrow and not self._table.fight
        if self._headings.display:
            width -= HEADING_WIDTH
        if self._grid.styles.grid_size_columns != columns:
            self._grid.styles.grid_size_columns = columns
        self._make_enough_panes()
        most = min(room // tiers, _TALLEST_PANE) - _BORDERS
        inner = width // columns - _BORDERS
        needed = max(len(character_rows(self._table, creature, inner, most)) for _, creature in self._seated)
        return tiers * (needed + _BORDERS)

    def _make_enough_panes(self) -> None:
        """Panes are hidden, never removed, so that those on the screen do not blink."""
        for place in range(len(self._panes), len(self._seated)):
            self._panes.append(Pane(partial(self._draw_character, place), classes="framed"))
            if self._grid.is_attached:
                self._grid.mount(self._panes[-1])
        for place, pane in enumerate(self._panes):
            pane.display = place < len(self._seated)

    def _mark_the_selected(self) -> None:
        """With a style of its own, since a class would have the stylesheet applied again at each go."""
        panes = {creature.id: pane for (_, creature), pane in zip(self._seated, self._panes, strict=False)}
        pane = panes.get(self._router.selected or 0)
        if self._marked == (pane, self.app.theme):
            return
        if before := self._marked[0]:
            for edge in _EDGES:
                before.styles.inline.clear_rule(edge)
            before.refresh()
        if pane:
            colour = Color.parse(palette_of(self).css_variables["focus"])
            for edge in _EDGES:
                pane.styles.inline.set_rule(edge, ("double", colour))
            pane.refresh()
        self._marked = pane, self.app.theme

    def _draw_character(self, place: int, width: int, height: int) -> Picture:
        if place >= len(self._seated):
            return Picture([])
        return draw_character(self._table, self._seated[place], self._router.selected, width, height)

    def _draw_headings(self, _width: int, _height: int) -> Picture:
        columns = [heading_rows(self._table, creature.sheet) for _, creature in self._seated]
        return Picture(max(columns, key=len, default=[]))

    def _draw_absent(self, width: int, _height: int) -> Picture:
        return Picture([absent_row(self._table, self._router.selected, width)])
