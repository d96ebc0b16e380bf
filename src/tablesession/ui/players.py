"""The players' screen. It is drawn from `PublicTable` alone, and never sees the rest."""

from contextlib import suppress
from pathlib import Path

from textual import events
from textual.app import ComposeResult

from tablesession.model.public import Figure, PublicGo, PublicTable, public_table
from tablesession.refusal import Unusable
from tablesession.spectator import current_table
from tablesession.ui.rows import (
    Picture,
    Row,
    Span,
    apart,
    centred,
    fit,
    flow,
    gauge,
    health_style,
    joined,
    width_of,
)
from tablesession.ui.themed_app import ThemedApp
from tablesession.ui.widgets.pane import Pane

_LOOK_EVERY = 0.25
_DIGITS = (
    "█▀█ ▀█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█  ▄ ",
    "█ █  █  █▀▀  ▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█  ▄ ",
    "▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀    ",
)
_WORD_STYLES = {"unhurt": "good", "hurt": "alert", "badly hurt": "bad"}


class PlayersApp(ThemedApp):
    def __init__(self, party: Path) -> None:
        super().__init__()
        self._party = party
        self._seen: PublicTable | None = None

    def on_mount(self) -> None:
        self.look()
        self.set_interval(_LOOK_EVERY, self.look)

    def look(self) -> None:
        with suppress(Unusable):  # the last picture stays until the file can be read again
            table = current_table(self._party)
            self._seen = public_table(table) if table else None
        for pane in self.query(Pane):
            pane.redraw()

    def on_key(self, event: events.Key) -> None:
        if event.key in ("q", "ctrl+q", "ctrl+c"):
            self.exit()

    def compose(self) -> ComposeResult:
        yield Pane(self._draw)

    def _draw(self, width: int, height: int) -> Picture:
        if self._seen is None:
            return Picture([centred([Span("Waiting for the game to begin", "quiet")], width)])
        rows = [*_party(self._seen, width, 1), *_timers(self._seen, width)]
        return Picture([*rows, *_order(self._seen, width, max(height - len(rows), 1))])


def _party(table: PublicTable, width: int, room: int) -> list[Row]:
    """One row for each, and two or three where there is room."""
    depth = max(1, min(3, room // max(len(table.party), 1)))
    name_width = min(max((width_of([Span(each.name)]) for each in table.party), default=0) + 2, width // 2)
    rows = []
    for each in table.party:
        name = fit([Span(each.name, "quiet" if each.out else "bold")], name_width)
        effects = [Span(", ".join(each.effects), "alert")] if each.effects else []
        bar_width = width - name_width - 11 if depth > 1 else min(8, width // 5)
        bar = [] if each.share is None else gauge(each.share, bar_width, health_style(each.share))
        health = [Span(each.health, "bad bold" if each.out else "bold")]
        if depth == 1:
            rows.append(joined([name + bar, health, effects], Span(" ")))
        else:
            rows += [apart(name + bar, health, width), [Span(" " * name_width), *effects], []][:depth]
    return rows


def _timers(table: PublicTable, width: int) -> list[Row]:
    rows = []
    for timer in table.timers:
        name = fit([Span(f"{'☼' if timer.light else '▲'} {timer.name}", "bold")], width // 3)
        bar = gauge(timer.share, width - width // 3 - 11, "command" if timer.light else "alert")
        rows.append(apart([*name, Span(" "), *bar], [Span(timer.left)], width))
    return rows


def _order(table: PublicTable, width: int, room: int) -> list[Row]:
    blocks = [_go(go, width, roomy=sum(len(go.figures) for go in table.goes) <= room) for go in table.goes]
    active = next((index for index, go in enumerate(table.goes) if go.active), 0)
    rows = [row for block in blocks for row in block]
    return rows[max(0, min(sum(map(len, blocks[:active])) - 1, len(rows) - room)) :]


def _go(go: PublicGo, width: int, *, roomy: bool) -> list[Row]:
    def parts(figure: Figure) -> tuple[Row, Row]:
        name = Span(figure.name, "focus bold" if go.active and not figure.out else "quiet" * figure.out)
        word = "" if figure.friend else figure.health
        return [name], [Span(word, _WORD_STYLES.get(word, "quiet"))] if word else []

    if roomy:
        rows = [apart(*parts(figure), width - 2) for figure in go.figures]
    else:
        rows = flow((joined(parts(figure), Span(" ")) for figure in go.figures), width - 2)
    return [
        [Span("▶ " if go.active and not index else "  ", "focus bold"), *row]
        for index, row in enumerate(rows)
    ]
