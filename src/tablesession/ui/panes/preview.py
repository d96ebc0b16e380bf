"""Around the prompt: who is selected, and what Enter would do."""

from tablesession.commands import suggestions
from tablesession.commands.preview import Preview
from tablesession.model.table import Table
from tablesession.ui.clicks import TypeLine
from tablesession.ui.panes.banner import rest_of_refusal
from tablesession.ui.play.router import Router
from tablesession.ui.rows import MARKS, Row, Span, clip, flow, joined, plain, width_of, wrap

_MARGIN = Span("   ")
_MARGINS = 4
_USUAL_ROWS = 2
_MOST_ROWS = 6
_DOT = Span(" · ", "quiet")
_LONGEST_SPEAKER = 16
_LEAST_WORTH_SHOWING = 6  # cells of a text that is cut short
_SEARCHING = "Searching the help. A command typed here is played as usual."


def draw_speaker(router: Router) -> Row:
    """What stands before the prompt: whoever is selected."""
    arrow = Span(" › ", "focus bold bar")
    selected = router.session.table.by_id.get(router.selected or 0)
    if selected is None:
        return [arrow]
    name = [Span(f" {selected.name}", "focus bar")]
    return [*clip(name, _LONGEST_SPEAKER), arrow]


def draw_preview(router: Router, seen: Preview | None, width: int, height: int = _USUAL_ROWS) -> list[Row]:
    """`height` rows. The odds are always among them."""
    if router.refusal:
        return _in_rows(rest_of_refusal(router.refusal, width), width, height)
    room = width - _MARGINS
    if seen is None:
        rows = _suggestions(router.session.table, room) if router.is_ready else []
    elif seen.command is None and router.helping:
        rows = [[Span(_SEARCHING, "quiet")]]
    elif seen.problem:
        rows = wrap(_problem(seen), room)
    else:
        rows = _outlook(seen, room)
    return [[_MARGIN, *row] for row in _in_rows(rows, room, height)]


def rows_wanted(seen: Preview | None, width: int) -> int:
    """Only a stat line gets more than the usual, since all of its reading has to be checked."""
    if seen is None or seen.command is None or seen.command.name != "add" or seen.problem:
        return _USUAL_ROWS
    needed = len(_outlook(seen, width - _MARGINS))
    return max(_USUAL_ROWS, min(needed, _MOST_ROWS))


def _in_rows(rows: list[Row], width: int, height: int) -> list[Row]:
    """Exactly so many. The last ends in an ellipsis if there is more."""
    shown = [clip(row, width) for row in rows[:height]]
    if len(rows) > height:
        shown[-1] = clip([*shown[-1], Span("…", "quiet")], width)
    while len(shown) < height:
        shown.append([])
    return shown


def _suggestions(table: Table, width: int) -> list[Row]:
    lines = [[Span(line, "command", TypeLine(line))] for line in suggestions.suggestions(table)]
    return flow([[Span("Try", "quiet")], *lines], width, "   ")[:1]


def _problem(seen: Preview) -> Row:
    if seen.unfinished:
        return _with_commands(seen.problem, "quiet")
    return [Span(f"{MARKS['bad']} ", "bad"), *_with_commands(seen.problem, "bad")]


def _with_commands(text: str, style: str) -> Row:
    """`This` stands out. The backticks stay, since the text may hold a name."""
    if text.count("`") % 2 == 1:
        return [Span(text, style)]
    row = []
    for index, part in enumerate(text.split("`")):
        is_quoted = index % 2 == 1
        row.append(Span(f"`{part}`", "command") if is_quoted else Span(part, style))
    return row


def _outlook(seen: Preview, width: int) -> list[Row]:
    """The odds take the room that they need, then the typed dice, and the reading has the rest."""
    reading = [Span(seen.reading)]
    typed = [Span(seen.typed, "focus")] if seen.typed else []
    odds = _odds(seen, width)
    if len(odds) > 1:
        return _with_long_odds(joined([typed, reading], _DOT), odds, width)
    if not typed and not odds:
        return wrap(reading, width)
    last = odds[0] if odds else []
    if typed:
        if _room_beside(last, width) < width_of(typed) and odds:
            return [_beside(reading, clip(typed, width * 2 // 3), width), last]
        return [reading, joined([typed, last], _DOT)]
    first, *others = wrap(reading, width)
    if _room_beside(last, width) < _LEAST_WORTH_SHOWING:
        return [reading, last]
    rest = " ".join(plain(row).strip() for row in others)
    return [first, _beside([Span(rest)] if rest else [], last, width)]


def _odds(seen: Preview, width: int) -> list[Row]:
    pieces = []
    for text, tone in seen.chances():
        pieces += wrap([Span(text, f"{tone} bold")], width)
    return flow(pieces, width)


def _with_long_odds(reading: Row, odds: list[Row], width: int) -> list[Row]:
    """The second row is filled from the end, which leaves the most room for the reading in the first."""
    chances = [[span] for span in joined(odds, Span(" ")) if span.text.strip()]
    gap = Span("  ")
    second = [chances.pop()]
    while chances and width_of(joined([chances[-1], *second], gap)) <= width:
        second.insert(0, chances.pop())
    return [_beside(reading, joined(chances, gap), width), joined(second, gap)]


def _room_beside(row: Row, width: int) -> int:
    return width - width_of(row) - len(_DOT.text)


def _beside(yielding: Row, whole: Row, width: int) -> Row:
    room = _room_beside(whole, width)
    if room < _LEAST_WORTH_SHOWING:
        return whole
    return joined([clip(yielding, room), whole], _DOT)
