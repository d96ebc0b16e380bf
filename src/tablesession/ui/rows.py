"""Rows of styled text, measured in terminal cells. Text is never parsed, so a name cannot be markup."""

import re
from collections.abc import Iterable, Sequence

from msgspec import Struct
from rich.cells import cell_len, chop_cells, set_cell_size

from tablesession.ui.clicks import Click


class Span(Struct, frozen=True):
    text: str
    style: str = ""  # names from the palette, such as "good bold"
    click: Click | None = None


Row = list[Span]

MARKS = {"good": "✓", "mixed": "◆", "bad": "✗", "alert": "▲"}


def width_of(row: Iterable[Span]) -> int:
    return sum(len(span.text) if span.text.isascii() else cell_len(span.text) for span in row)


def clip(row: Row, width: int) -> Row:
    """The row cut to at most `width`, with an ellipsis where it was cut."""
    if width_of(row) <= width:
        return row
    clipped, room = Row(), width - 1
    for span in row if width > 0 else ():
        if cell_len(span.text) > room:
            return [*clipped, Span(set_cell_size(span.text, room) + "…", span.style, span.click)]
        clipped.append(span)
        room -= cell_len(span.text)
    return clipped


def fit(row: Row, width: int, style: str = "") -> Row:
    """The row at exactly `width`."""
    spare = width - width_of(row)
    return clip(row, width) if spare < 0 else [*row, Span(" " * spare, style)] if spare else row


def apart(left: Row, right: Row, width: int, style: str = "") -> Row:
    """One part at each end. The left gives way."""
    right = clip(right, width)
    return [
        *fit(left, max(width - width_of(right) - bool(right), 0), style),
        *_gap(right, width, style),
        *right,
    ]


def _gap(right: Row, width: int, style: str) -> Row:
    return [Span(" ", style)] if right and width_of(right) < width else []


def centred(row: Row, width: int) -> Row:
    return fit([Span(" " * max((width - width_of(row)) // 2, 0)), *row], width)


def joined(parts: Iterable[Row], gap: Span) -> Row:
    return [span for index, part in enumerate(filter(None, parts)) for span in ([gap] * bool(index) + part)]


def wrap(row: Row, width: int, hang: int = 0) -> list[Row]:
    """Break between words. Later lines are indented by `hang`."""
    if width_of(row) <= width:
        return [row]
    lines: list[Row] = [[]]
    used = 0
    for span in row:
        for word in re.findall(r"\S+| +", span.text):
            for piece in chop_cells(word, width - hang) if len(word) * 2 > width - hang else [word]:
                size = cell_len(piece)
                if used + size > width:
                    if piece.isspace():
                        used = width
                        continue
                    lines.append([Span(" " * hang)])
                    used = hang
                _extend(lines[-1], Span(piece, span.style, span.click))
                used += size
    return lines


def _extend(row: Row, span: Span) -> None:
    if row and (row[-1].style, row[-1].click) == (span.style, span.click):
        row[-1] = Span(row[-1].text + span.text, span.style, span.click)
    else:
        row.append(span)


def flow(parts: Iterable[Row], width: int, gap: str = "  ") -> list[Row]:
    """As many whole parts on each line as fit."""
    lines: list[Row] = []
    used = 0
    for part in parts:
        size = width_of(part)
        if lines and used + len(gap) + size <= width:
            lines[-1] += [Span(gap), *part]
            used += len(gap) + size
        else:
            lines.append(list(clip(part, width)))
            used = size
    return lines


def gauge(share: float, width: int, style: str) -> Row:
    """Neither empty while something is left, nor full when something is gone."""
    full = 0 if share <= 0 else width if share >= 1 else max(1, min(width - 1, round(share * width)))
    return [Span("━" * full, style), Span("┄" * (width - full), "line")] if width > 0 else []


def health_style(share: float) -> str:
    return "good" if share > 0.5 else "alert" if share > 0.25 else "bad"


class Picture(Struct, frozen=True):
    """What a pane shows, and what is written into its border."""

    rows: list[Row]
    title: Row = []
    foot: Row = []


def side_by_side(blocks: Sequence[Sequence[Row]]) -> list[Row]:
    return [[span for row in rows for span in row] for rows in zip(*blocks, strict=True)]


def shares(total: int, count: int) -> list[int]:
    """`total` split as evenly as whole numbers allow."""
    return [total // count + (index < total % count) for index in range(count)]


def clickable(click: Click, row: Row) -> Row:
    return [Span(span.text, span.style, span.click or click) for span in row]


def click_at(row: Row, x: int) -> Click | None:
    for span in row:
        x -= cell_len(span.text)
        if x < 0:
            return span.click
    return None


def plain(row: Row) -> str:
    return "".join(span.text for span in row)
