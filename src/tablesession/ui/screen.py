"""The GM's screen as a whole: which pane goes where, at each size."""

from rich.cells import cell_len, set_cell_size

from tablesession.session import Session
from tablesession.ui import footer
from tablesession.ui.pages import draw_crib, draw_page, draw_side
from tablesession.ui.party import draw_party
from tablesession.ui.router import Router
from tablesession.ui.rows import Row, Span, apart, joined, side_by_side, width_of, wrap
from tablesession.ui.track import draw_track
from tablesession.words.durations import DAY, time_of_day

SMALLEST = 80, 24
_THREE_COLUMNS = 170


class Screen:
    def __init__(self, router: Router, title: str, *, coloured: bool = True) -> None:
        self.cursor = 0, 0
        self._router = router
        self._title = title
        self._coloured = coloured
        self._panes_for: tuple[object, ...] = ()
        self._panes: list[Row] = []

    def draw(self, width: int, height: int) -> list[Row]:
        router = self._router
        if width < SMALLEST[0] or height < SMALLEST[1]:
            need = f"tablesession needs a terminal of at least {SMALLEST[0]}x{SMALLEST[1]}"
            return wrap(
                [Span(f"{need}; this one is {width}x{height}. Enlarge it, or Ctrl+Q quits.")], max(width, 2)
            )
        seen = router.preview()
        banner = footer.draw_banner(
            router.refusal or router.banner, width, tall=height >= 36, coloured=self._coloured
        )
        prompt, column = footer.draw_prompt(router, width)
        preview = [[], []] if router.refusal else footer.draw_preview(router, seen, width)
        foot = [prompt, *preview, footer.draw_hints(router, seen, width)]
        room = height - 1 - len(banner) - len(foot)
        if page := router.page:
            body, router.page_scrolled = draw_page(page, router.page_scrolled, width, room)
            router.page_height = room - 2
        else:
            body = self._draw_panes(width, room, height)
        rows = [_header(router.session, self._title, width), *body, *banner]
        if router.menu:
            menu = router.menu.draw(width, len(rows) - 1)
            rows[-len(menu) :] = [
                _over(under, row) for under, row in zip(rows[-len(menu) :], menu, strict=True)
            ]
        self.cursor = column, len(rows)
        return rows + foot

    def _draw_panes(self, width: int, room: int, height: int) -> list[Row]:
        """Typing changes none of this, so it is drawn again only when the table or the view has changed."""
        router, session = self._router, self._router.session
        table, selected = session.table, router.selected
        wanted = session.history.revision, selected, router.log.scrolled, width, room, height
        if wanted == self._panes_for:
            return self._panes
        party = draw_party(table, selected, width, height)[: room - 5]
        room -= len(party)
        crib = width * 2 // 7 if width >= _THREE_COLUMNS else 0
        left = (width - crib) * 5 // 9 if crib else width // 2 - 1
        track = draw_track(table, selected, left, room, shrink_to=room // 2 if room >= 18 else 0)
        if room - len(track) >= 5:
            track += draw_side(table, selected, left, room - len(track))
        elif len(track) < room:
            track = draw_track(table, selected, left, room)
        columns = [
            track,
            router.log.draw(width - left - crib, room),
            *([draw_crib(crib, room)] if crib else []),
        ]
        self._panes = party + side_by_side(columns)
        self._panes_for = (*wanted[:2], router.log.scrolled, *wanted[3:])
        return self._panes


def _header(session: Session, untitled: str, width: int) -> Row:
    table = session.table
    moment = table.moment
    facts = [
        [Span("● not saved", "quiet bar")] if session.is_ahead else [],
        [
            Span(f"Day {moment // DAY + 1}  ", "bar"),
            Span(time_of_day(moment, seconds=True), "focus bold bar"),
        ],
        [Span(f"Turn {table.turn}", "bar")],
        [Span(f" Round {table.fight.round} ", "bad reverse bold")] if table.fight else [],
        [Span(f"{table.settings.system_name[:16]} ", "quiet bar")],
    ]
    title = [Span(f" {table.settings.name or untitled}", "bold bar")]
    return apart(title, joined(facts, Span("   ", "bar")), width, "bar")


def _over(under: Row, row: Row) -> Row:
    """`row` laid over the start of `under`."""
    covered, rest = width_of(row), []
    for span in under:
        size = cell_len(span.text)
        if size > covered:
            text = set_cell_size(span.text[::-1], size - covered)[::-1] if covered else span.text
            rest.append(Span(text, span.style, span.creature))
        covered = max(covered - size, 0)
    return [*row, *rest]
