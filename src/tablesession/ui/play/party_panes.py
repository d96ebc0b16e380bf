"""The party across the top: a pane for each member where panes fit, and else one list."""

from functools import partial
from math import ceil

from textual.app import ComposeResult
from textual.widget import Widget

from tablesession.ui.panes.party import draw_character, draw_party_list, list_shape, pane_tiers
from tablesession.ui.play.router import Router
from tablesession.ui.rows import Picture
from tablesession.ui.widgets.pane import Pane

_BORDERS = 2
_TALLEST_PANE = 11


class PartyPanes(Widget):
    def __init__(self, router: Router) -> None:
        super().__init__(id="party")
        self._router = router
        self._panes: list[Pane] = []
        self._shape = (0, 0, 0)

    def _shape_wanted(self) -> tuple[int, int, int]:
        """How many characters have panes, the columns that those stand in, and the height of it all."""
        table = self._router.session.table
        width, height = self.app.size
        room = 6 + max(height - 24, 0) // 2
        if tiers := pane_tiers(table, width, room):
            count = len(table.on_side("party"))
            return count, ceil(count / tiers), tiers * min(room // tiers, _TALLEST_PANE)
        _, depth = list_shape(table, width, room)
        return 0, 1, depth + _BORDERS

    def compose(self) -> ComposeResult:
        self._shape = self._shape_wanted()
        count, self.styles.grid_size_columns, self.styles.height = self._shape
        self._panes = [Pane(partial(self._character, place), classes="framed") for place in range(count)]
        self._mark_the_selected()
        self._panes = self._panes or [Pane(self._list, classes="framed")]
        yield from self._panes

    def _character(self, place: int, width: int, height: int) -> Picture:
        return draw_character(self._router.session.table, place, self._router.selected, width, height)

    def _list(self, width: int, height: int) -> Picture:
        return draw_party_list(self._router.session.table, self._router.selected, width, height)

    def _mark_the_selected(self) -> None:
        party = self._router.session.table.on_side("party")
        for pane, member in zip(self._panes[: self._shape[0]], party, strict=False):
            pane.set_class(member.id == self._router.selected, "-selected")

    def redraw(self) -> None:
        if self._shape != self._shape_wanted():
            self.refresh(recompose=True)
            return
        self._mark_the_selected()
        for pane in self._panes:
            pane.redraw()
