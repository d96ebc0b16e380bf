"""Rows of styled text, measured in terminal cells. Text is never parsed, so a name cannot be markup."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from msgspec import Struct
from rich.cells import cell_len, chop_cells, set_cell_size

from tablesession.ui.clicks import Click


class Span(Struct, frozen=True):
    text: str
    style: str = ""  # names from the palette, such as "good bold"
    click: Click | None = None


Row = list[Span]

MARKS = {"good": "√", "mixed": "♦", "bad": "×", "alert": "▲"}

_WORDS_AND_GAPS = re.compile(r"[^ ]+| +")


def width_of(row: Iterable[Span]) -> int:
    width = 0
    for span in row:
        width += len(span.text) if span.text.isascii() else cell_len(span.text)
    return width


def clip(row: Row, width: int) -> Row:
    """The row cut to at most `width`, with an ellipsis where it was cut."""
    if width_of(row) <= width:
        return row
    if width <= 0:
        return []
    clipped = []
    room = width - 1
    for span in row:
        if cell_len(span.text) > room:
            clipped.append(Span(set_cell_size(span.text, room) + "…", span.style, span.click))
            break
        clipped.append(span)
        room -= cell_len(span.text)
    return clipped


def fit(row: Row, width: int, style: str = "") -> Row:
    """The row at exactly `width`."""
    spare = width - width_of(row)
    if spare > 0:
        return [*row, Span(" " * spare, style)]
    return clip(row, width)


def apart(left: Row, right: Row, width: int, style: str = "") -> Row:
    """One part at each end. The left gives way."""
    if not right:
        return fit(left, width, style)
    room = width - width_of(right) - 1
    if room < 0:
        return clip(right, width)
    return [*fit(left, room, style), Span(" ", style), *right]


def centred(row: Row, width: int) -> Row:
    margin = max((width - width_of(row)) // 2, 0)
    return fit([Span(" " * margin), *row], width)


def joined(parts: Iterable[Row], gap: Span) -> Row:
    """The parts that are not empty, with a gap between them."""
    row: Row = []
    for part in parts:
        if row and part:
            row.append(gap)
        row += part
    return row


def wrap(row: Row, width: int, hang: int = 0) -> list[Row]:
    """Break between words. Later lines are indented by `hang`."""
    if width_of(row) <= width:
        return [row]
    lines: list[Row] = [[]]
    used = 0
    for span in row:
        for word in _words(span.text, longest=width - hang):
            size = cell_len(word)
            if used + size > width:
                if word.isspace():
                    used = width
                    continue
                lines.append([Span(" " * hang)])
                used = hang
            _extend(lines[-1], Span(word, span.style, span.click))
            used += size
    return lines


def _words(text: str, longest: int) -> Iterator[str]:
    """The words and the gaps between them. A word too long for a line comes in pieces."""
    for word in _WORDS_AND_GAPS.findall(text):
        if len(word) * 2 > longest:  # a character may be two cells wide
            yield from chop_cells(word, longest)
        else:
            yield word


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
    if width <= 0:
        return []
    full = _filled(share, width)
    return [Span("■" * full, style), Span("·" * (width - full), "line")]


def _filled(share: float, width: int) -> int:
    """Neither empty while something is left, nor full when something is gone."""
    if share <= 0:
        return 0
    if share >= 1:
        return width
    return max(1, min(width - 1, round(share * width)))


def health_style(share: float) -> str:
    if share > 0.5:
        return "good"
    if share > 0.25:
        return "alert"
    return "bad"


class Picture(Struct, frozen=True):
    """What a pane shows, and what is written into its border."""

    rows: list[Row]
    title: Row = []
    foot: Row = []


def side_by_side(blocks: Sequence[Sequence[Row]]) -> list[Row]:
    return [list(chain(*rows)) for rows in zip(*blocks, strict=True)]


def shares(total: int, count: int) -> list[int]:
    """`total` split as evenly as whole numbers allow."""
    each, over = divmod(total, count)
    return [each + 1] * over + [each] * (count - over)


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
