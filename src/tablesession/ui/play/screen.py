"""The screen on which a game is played. `app.tcss` lays it out."""

from collections.abc import Callable, Iterator

from textual import events
from textual.app import ComposeResult
from textual.timer import Timer

from tablesession.commands import requests
from tablesession.commands.context import Page
from tablesession.commands.preview import Preview
from tablesession.session import Reply, Session
from tablesession.ui.panes.banner import draw_banner
from tablesession.ui.panes.header import draw_header
from tablesession.ui.panes.hints import draw_hints
from tablesession.ui.panes.log import latest_adds_no_rows, log_rows
from tablesession.ui.panes.pages import draw_crib, page_rows
from tablesession.ui.panes.preview import draw_preview, rows_wanted
from tablesession.ui.panes.track import draw_track
from tablesession.ui.play.party_panes import PartyPanes
from tablesession.ui.play.router import Router
from tablesession.ui.play.side_panes import AtHandPane, RoomPane, SelectedPane
from tablesession.ui.play.speaker import Speaker
from tablesession.ui.rows import Picture, Row, Span, wrap
from tablesession.ui.widgets.painting import Clicked, as_title
from tablesession.ui.widgets.pane import Pane
from tablesession.ui.widgets.prompt import Prompt
from tablesession.ui.widgets.quiet import Box
from tablesession.ui.widgets.scroller import Scroller
from tablesession.ui.widgets.styled_once import StyledOnce

_SMALLEST = 80, 24
_TALL = 36
_WIDE = 170
_CRIB_WIDTH = 56
_SECONDS_LEFT_FOR_KEYS = 0.002  # between the parts of a long preview
_HEAD_AND_FOOT = 7  # rows, with a banner of two


class PlayScreen(StyledOnce, inherit_bindings=False):
    AUTO_FOCUS = "#prompt"
    HORIZONTAL_BREAKPOINTS = [(0, "-too-narrow"), (_SMALLEST[0], "-narrow"), (_WIDE, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-too-low"), (_SMALLEST[1], "-low"), (_TALL, "-tall")]

    def __init__(self, session: Session, carry_out: Callable[[requests.Request], Reply]) -> None:
        super().__init__()
        self.prompt = Prompt()
        self.router = Router(session, self.prompt, carry_out)
        self.log_pane = Scroller(lambda width: log_rows(session.history, width), id="log", from_the_end=True)
        self.log_pane.border_title = "Log"
        self._session = session
        self._seen: Preview | None = None
        self._foreseeing: Timer | None = None
        self._page: Page | None = None
        self._log_read_at = session.history.revision
        self._drawn_for: object = None
        self._party = PartyPanes(self.router)
        self._page_pane = Scroller(self._page_rows, id="page")
        self._header = Pane(lambda width, _: draw_header(session, width), id="header")
        self._track = Pane(self._draw_track, id="track", classes="framed")
        self._room = RoomPane(self.router)
        self._at_hand = AtHandPane(self.router)
        self._selected = SelectedPane(self.router)
        self._crib = Pane(draw_crib, id="crib", classes="framed")
        self._crib.styles.width = _CRIB_WIDTH
        self._banner = Pane(lambda width, _: Picture(self._banner_rows(width)), id="banner")
        self._speaker = Speaker(self.router)
        self._preview = Pane(self._draw_preview, id="preview")
        self._menu = Pane(self._draw_menu, id="menu", classes="framed")

    def compose(self) -> ComposeResult:
        self._size_the_foot()
        self._arrange()
        yield self._header
        with Box(id="table"):
            yield self._party
            with Box(id="columns"):
                with Box(id="left"):
                    yield self._track
                    yield self._room
                    yield self._at_hand
                with Box(id="right"):
                    yield self._selected
                    yield self.log_pane
                yield self._crib
            yield self._page_pane
            yield self._menu
        yield self._banner
        with Box(id="prompt-row"):
            yield self._speaker
            yield self.prompt
        yield self._preview
        yield Pane(self._draw_too_small, id="too-small")

    def turn_the_page(self, direction: int) -> None:
        pane = self._page_pane if self._page else self.log_pane
        pane.scroll_by(direction * max(pane.size.height - 1, 1))

    def on_clicked(self, event: Clicked) -> None:
        self.router.click(event.click)
        self.redraw()

    def on_resize(self, event: events.Resize) -> None:
        self._arrange()
        self._party.redraw()
        self._size_the_foot()

    def redraw(self) -> None:
        """Typing changes only the foot, so the rest is drawn again only when the game or the view has."""
        self._seen = self.router.preview()
        if self.router.has_more_to_foresee and self._foreseeing is None:
            self._foreseeing = self.set_timer(_SECONDS_LEFT_FOR_KEYS, self._foresee_more)
        self._size_the_foot()
        self._show_the_page()
        for pane in (self._banner, self._preview, self._menu):
            pane.redraw()
        drawn_for = self._session.history.revision, self._session.is_ahead, self.router.selected
        if drawn_for == self._drawn_for:
            return
        self._drawn_for = drawn_for
        self._arrange()
        self._party.redraw()
        for pane in (self._header, self._track, self._room, self._at_hand, self._selected, self._speaker):
            pane.redraw()
        self._follow_the_log()

    def _foresee_more(self) -> None:
        self._foreseeing = None
        self.redraw()

    def _follow_the_log(self) -> None:
        history = self._session.history
        if self._log_read_at == history.revision:
            return
        is_one_step_on = history.revision == self._log_read_at + 1
        self._log_read_at = history.revision
        is_as_it_was = is_one_step_on and not self.log_pane.away and latest_adds_no_rows(history)
        if not is_as_it_was:
            self.log_pane.reload()

    def _arrange(self) -> None:
        """Size the panes that follow their content. The track and the log take the rest."""
        width = max(self.app.size.width, _SMALLEST[0])
        height = max(self.app.size.height, _SMALLEST[1])
        self._party.arrange_for(width, height)
        room = height - _HEAD_AND_FOOT - self._party.rows_taken
        column = (width - _CRIB_WIDTH if width >= _WIDE else width) // 2
        self._speaker.arrange_for_the_table()
        self._room.arrange_for(column, room)
        self._at_hand.arrange_for(column, room - self._room.rows_taken)
        self._selected.arrange_for(column, room, party_is_a_list=self._party.is_a_list)

    def _size_the_foot(self) -> None:
        """Setting a size that is already so asks for no layout."""
        width, height = self.app.size
        self._banner.styles.height = len(self._banner_rows(max(width, _SMALLEST[0])))
        self._preview.styles.height = rows_wanted(self._seen, width) + 1
        self._menu.display = self.router.menu is not None
        if self.router.menu:
            self._menu.styles.width, self._menu.styles.height = self.router.menu.size(width, height - 8)

    def _show_the_page(self) -> None:
        page = self.router.page
        if page == self._page:
            return
        self._page = page
        self._page_pane.display = page is not None
        if page:
            keys = "Type to search   Esc closes" if page.is_help else "Esc closes"
            self._page_pane.border_title = as_title(self, [Span(page.title, "focus bold")])
            self._page_pane.border_subtitle = as_title(self, [Span(keys, "quiet")])
            self._page_pane.reload()

    def _page_rows(self, width: int) -> Iterator[Row]:
        return page_rows(self._page, width) if self._page else iter(())

    def _banner_rows(self, width: int) -> list[Row]:
        lines = self.router.refusal or self.router.banner
        is_tall = self.app.size.height >= _TALL
        return draw_banner(
            lines, width, tall=is_tall, coloured=not self.app.no_color, refused=bool(self.router.refusal)
        )

    def _draw_track(self, width: int, height: int) -> Picture:
        return draw_track(self._session.table, self.router.selected, width, height)

    def _draw_preview(self, width: int, height: int) -> Picture:
        router = self.router
        rows = draw_preview(router, self._seen, width, height - 1)
        return Picture([*rows, draw_hints(router, self._seen, width)])

    def _draw_menu(self, width: int, height: int) -> Picture:
        return self.router.menu.draw(width, height) if self.router.menu else Picture([])

    def _draw_too_small(self, width: int, height: int) -> Picture:
        need = f"tablesession needs a terminal of at least {_SMALLEST[0]}x{_SMALLEST[1]}"
        text = f"{need}; this one is {width}x{height}. Enlarge it, or Ctrl+Q quits."
        return Picture(wrap([Span(text)], max(width, 2)))
