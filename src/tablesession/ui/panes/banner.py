"""The banner: a bar in the colour of the gravest news, to be read from across the table."""

import re
from collections import Counter
from collections.abc import Sequence

from tablesession.model.log import Line
from tablesession.ui.rows import MARKS, Row, Span, centred, clip, fit, flow, joined, plain, wrap

_GRAVEST_FIRST = ("alert", "bad", "mixed", "good")
_PATTERNS = {"alert": "▲ ", "bad": "/"}  # what fills the bar where there is no colour
_BLANKS = re.compile(r"(?<=  ) +(?= )")
_ROWS = 2
_ROWS_OF_A_REFUSAL = 4  # it runs on into the preview
_MOST_LINES = 40
_GAP = "   "


def draw_banner(
    lines: Sequence[Line], width: int, *, tall: bool, coloured: bool, refused: bool = False
) -> list[Row]:
    """A tall screen always gives it two rows, so that nothing above it moves."""
    tone = min((line.tone for line in lines), key=_gravity, default="plain")
    style = f"{tone} reverse bold" if tone in _GRAVEST_FIRST else "bold"
    rows = _text_rows(lines, width)
    if len(rows) > _ROWS and not refused:
        rows = _cut_short(lines, width)
    is_centred = tall and tone in _GRAVEST_FIRST and not refused
    bar = []
    for row in rows[:_ROWS]:
        inner = centred(row, width - 2) if is_centred else row
        text = plain(fit([Span(" "), *inner], width))
        if not coloured and tone in _PATTERNS:
            text = _patterned(text, _PATTERNS[tone])
        bar.append([Span(text, style)])
    if tall and len(bar) < _ROWS:
        bar.insert(0, [])
    return bar


def rest_of_refusal(lines: Sequence[Line], width: int) -> list[Row]:
    """What the banner has no room for."""
    rows = _text_rows(lines, width)[_ROWS:]
    return [[Span(f" {plain(row)}", "bad bold")] for row in rows]


def overflows(lines: Sequence[Line], width: int, *, refused: bool = True) -> bool:
    """Whether it takes a page to read all of this."""
    room = _ROWS_OF_A_REFUSAL if refused else _ROWS
    return len(_text_rows(lines, width)) > room


def _gravity(tone: str) -> int:
    if tone in _GRAVEST_FIRST:
        return _GRAVEST_FIRST.index(tone)
    return len(_GRAVEST_FIRST)


def _news(lines: Sequence[Line]) -> list[Row]:
    """The gravest first, and what is said twice only once."""
    counts: Counter[str] = Counter()
    for line in sorted(lines, key=lambda line: _gravity(line.tone)):
        mark = MARKS.get(line.tone, "")
        counts[f"{mark} {line.text}".strip()] += 1
    texts = [text if count == 1 else f"{text} ×{count}" for text, count in counts.items()]
    return [[Span(text)] for text in texts[:_MOST_LINES]]


def _text_rows(lines: Sequence[Line], width: int) -> list[Row]:
    room = width - 2
    pieces = []
    for item in _news(lines):
        pieces += wrap(item, room, hang=2)
    return flow(pieces, room, _GAP) or [[]]


def _cut_short(lines: Sequence[Line], width: int) -> list[Row]:
    """Run together, so that the two rows hold all that they can."""
    room = width - 2
    first, *others = wrap(joined(_news(lines), Span(_GAP)), room)
    rest = " ".join(plain(row).strip() for row in others)
    return [first, clip([Span(rest)], room)]


def _patterned(text: str, pattern: str) -> str:
    filling = pattern * len(text)
    return _BLANKS.sub(lambda blank: filling[: len(blank[0])], text)
