"""The Textual app of the players' view: its widgets, and following the game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, Horizontal, Vertical
from textual.widgets import Digits, Static

from tablesession.model.public import PublicTable
from tablesession.spectator import Spectator
from tablesession.ui.players import panes
from tablesession.ui.players.order import order
from tablesession.ui.rows import Picture
from tablesession.ui.themed_app import ThemedApp
from tablesession.ui.widgets.pane import Pane
from tablesession.words.durations import time_of_day

_SECONDS_BETWEEN_LOOKS = 0.25
_LEAST_WIDTH = 50
_LEAST_HEIGHT = 16
_HEIGHT_FOR_DIGITS = 21
_TOO_SMALL = f"The players' view needs a terminal of at least {_LEAST_WIDTH}x{_LEAST_HEIGHT}. Q quits."
_BORDER_ROWS = 2

Draw = Callable[[PublicTable, int, int], Picture]


class PlayersApp(ThemedApp):
    CSS_PATH = Path(__file__).with_name("players.tcss")
    BINDINGS: ClassVar[list[BindingType]] = [Binding("q,Q,ctrl+q,ctrl+c", "quit", priority=True)]
    HORIZONTAL_BREAKPOINTS = [(0, "-too-narrow"), (_LEAST_WIDTH, "-wide-enough")]
    VERTICAL_BREAKPOINTS = [
        (0, "-too-low"),
        (_LEAST_HEIGHT, "-low"),
        (_HEIGHT_FOR_DIGITS, "-middling"),
        (32, "-tall"),
    ]

    def __init__(self, party: Path) -> None:
        super().__init__()
        self._spectator = Spectator(party)

    def compose(self) -> ComposeResult:
        yield Static(_TOO_SMALL, id="too-small")
        yield Static("Waiting for the game to begin", id="waiting")
        with Vertical(id="game"):
            yield self._pane(panes.title, "title")
            yield Digits(id="clock")
            yield self._pane(panes.date, "date")
            yield self._pane(panes.time_and_date, "time-and-date")
            with Center(), Horizontal(id="columns"):
                with Vertical(id="left"):
                    yield self._pane(panes.party, "party")
                    yield self._pane(panes.timers, "timers")
                yield self._pane(order, "order")

    def _pane(self, draw: Draw, name: str) -> Pane:
        return Pane(partial(self._picture, draw), id=name)

    def _picture(self, draw: Draw, width: int, height: int) -> Picture:
        table = self._spectator.seen
        return draw(table, width, height) if table else Picture([])

    def on_mount(self) -> None:
        self.look()
        self.set_interval(_SECONDS_BETWEEN_LOOKS, self.look)

    def look(self) -> None:
        if self._spectator.notice_change():
            self._show(self._spectator.seen)

    def _show(self, table: PublicTable | None) -> None:
        self.screen.set_class(table is not None, "-begun")
        if table is None:
            return
        self.query_one(Digits).update(time_of_day(table.moment))
        self.query_one("#order").display = bool(table.goes)
        timers = self.query_one("#timers")
        timers.display = bool(table.timers)
        timers.styles.height = len(table.timers) + _BORDER_ROWS
        for pane in self.query(Pane):
            pane.redraw()
