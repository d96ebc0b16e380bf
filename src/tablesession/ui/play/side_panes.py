"""The panes that come and go beside the track and the log, each no taller than it needs to be."""

from tablesession.model.table import Table
from tablesession.moves.rooms import present_room
from tablesession.ui.panes.at_hand import draw_at_hand, rows_at_hand
from tablesession.ui.panes.party_selected import draw_selected, rows_for, rows_for_anyone
from tablesession.ui.panes.room import draw_room, room_rows
from tablesession.ui.play.router import Router
from tablesession.ui.rows import Picture
from tablesession.ui.widgets.pane import Pane

_BORDERS = 2
_MARGINS = 4  # the borders and the padding
_KEPT_FOR_THE_LOG = 3
_KEPT_FOR_THE_TRACK = 12
_KEPT_FOR_A_QUIET_TRACK = 4
_KEPT_FOR_THE_ORDER = 6
_FIGHTERS_TO_A_ROW = 5


class SelectedPane(Pane):
    def __init__(self, router: Router) -> None:
        super().__init__(self._picture, id="selected", classes="framed")
        self._router = router
        self._measured_for: object = None
        self._rows_needed = 0

    def arrange_for(self, width: int, room: int, *, party_is_a_list: bool) -> None:
        """It is there for whoever has no pane that says as much. It keeps its height from go to go."""
        table = self._router.session.table
        creature = table.by_id.get(self._router.selected or 0)
        has_no_pane = creature is not None and (party_is_a_list or creature.role == "foe")
        self.display = table.fight is not None or has_no_pane
        if not self.display:
            return
        width -= _MARGINS
        measured_for = width, table.fight is None, table.last_id, len(table.creatures)
        if measured_for != self._measured_for:
            self._measured_for = measured_for
            self._rows_needed = rows_for_anyone(table, width)
        if creature:
            self._rows_needed = max(self._rows_needed, rows_for(table, creature, width))
        most = max(room - _KEPT_FOR_THE_LOG, _BORDERS + 1)
        self.styles.height = min(self._rows_needed + _BORDERS, most, max(room // 2, 9))

    def _picture(self, width: int, height: int) -> Picture:
        return draw_selected(self._router.session.table, self._router.selected, width, height)


class RoomPane(Pane):
    def __init__(self, router: Router) -> None:
        super().__init__(self._picture, id="room", classes="framed")
        self._router = router
        self.rows_taken = 0

    def arrange_for(self, width: int, room: int) -> None:
        """In a fight the order comes first, so the text may have only a row or two, or none."""
        table = self._router.session.table
        name = present_room(table)
        wanted = len(room_rows(table, name, width - _MARGINS)) if name else 0
        kept = _KEPT_FOR_A_QUIET_TRACK
        if table.fight:
            for_the_order = _KEPT_FOR_A_QUIET_TRACK + len(table.creatures) // _FIGHTERS_TO_A_ROW
            kept = min(_rows_for_the_track(table), max(room * 2 // 3, for_the_order, _KEPT_FOR_THE_ORDER))
        spare = room - kept - _BORDERS
        self.display = wanted > 0 and spare > 0
        self.rows_taken = min(wanted, spare) + _BORDERS if self.display else 0
        self.styles.height = self.rows_taken

    def _picture(self, width: int, height: int) -> Picture:
        return draw_room(self._router.session.table, width, height)


class AtHandPane(Pane):
    def __init__(self, router: Router) -> None:
        super().__init__(self._picture, id="at-hand", classes="framed")
        self._router = router

    def arrange_for(self, width: int, room: int) -> None:
        """It has what the track can spare, and half of the room at most."""
        table = self._router.session.table
        spare = min(room - _rows_for_the_track(table), room // 2)
        self.display = spare > _BORDERS + 1
        if self.display:
            self.styles.height = min(rows_at_hand(table, width - _MARGINS) + _BORDERS, spare)

    def _picture(self, width: int, height: int) -> Picture:
        return draw_at_hand(self._router.session.table, width, height)


def _rows_for_the_track(table: Table) -> int:
    """An ample guess that does not change from go to go."""
    fighters = table.creatures if table.fight else table.on_side("foes")
    bands = {creature.group or -creature.id for creature in fighters}
    # A large group goes on to further rows.
    rows = len(bands) + (len(fighters) - len(bands)) // _FIGHTERS_TO_A_ROW + len(table.timers) + 8
    return max(rows, _KEPT_FOR_THE_TRACK)
