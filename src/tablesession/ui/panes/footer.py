"""The foot of the screen: the banner, the prompt, its preview and the hint line."""

import re
from collections import Counter
from collections.abc import Sequence

from tablesession.commands.preview import Preview
from tablesession.commands.suggestions import suggestions
from tablesession.model.log import Line
from tablesession.ui.play.router import Router
from tablesession.ui.rows import MARKS, Row, Span, centred, clip, fit, flow, joined, width_of, wrap

_GRAVITY = {"alert": 0, "bad": 1, "mixed": 2, "good": 3}
_PATTERNS = {"alert": "▲ ", "bad": "╱"}  # what fills the bar where there is no colour
_TALLEST_BANNER = 6


def draw_banner(lines: Sequence[Line], width: int, *, tall: bool, coloured: bool) -> list[Row]:
    """A bar in the colour of the gravest news, to be read from across the table."""
    lines = sorted(lines, key=lambda line: _GRAVITY.get(line.tone, len(_GRAVITY)))
    style = f"{lines[0].tone} reverse bold" if lines and lines[0].tone in _GRAVITY else "bold"
    counts = Counter(f"{MARKS.get(line.tone, '')} {line.text}".strip() for line in lines)
    parts = [
        [Span(text if count == 1 else f"{text} ×{count}", style)] for text, count in counts.most_common(40)
    ]
    rows = flow((row for part in parts for row in wrap(part, width - 2, hang=2)), width - 2, "   ") or [[]]
    if len(rows) > _TALLEST_BANNER:
        rows[_TALLEST_BANNER - 1 :] = [[Span("and more", style)]]
    if tall and len(rows) < 3:
        rows = [[]] * (len(rows) == 1) + [centred(row, width - 2) for row in rows] + [[]]
    texts = ["".join(span.text for span in fit([Span(" "), *row], width)) for row in rows]
    if not coloured and lines and (pattern := _PATTERNS.get(lines[0].tone)):
        texts = [
            re.sub(r"(?<=  ) +(?= )", lambda gap: (pattern * width)[: len(gap[0])], text) for text in texts
        ]
    return [[Span(text, style)] for text in texts]


def draw_speaker(router: Router) -> Row:
    """What stands before the prompt: whoever is selected."""
    who = [Span(f" {each.name}", "focus bar") for each in router.session.table.among([router.selected or 0])]
    return [*clip(who, 16), Span(" › ", "focus bold bar")]


def _with_commands(text: str, style: str) -> Row:
    """`This` stands out. The backticks stay, since the text may hold a name."""
    parts = text.split("`")
    if len(parts) % 2 == 0:
        return [Span(text, style)]
    return [
        Span(f"`{part}`", "command") if index % 2 else Span(part, style) for index, part in enumerate(parts)
    ]


def draw_preview(router: Router, seen: Preview | None, width: int) -> list[Row]:
    """Two rows. The odds are always among them."""
    width -= 4
    if seen is None:
        tries = [[Span(command, "command")] for command in suggestions(router.session.table)]
        rows = flow([[Span("Try", "quiet")], *tries], width, "   ")[:1]
    elif seen.command is None and router.helping:
        rows = [[Span("Searching the help. A command typed here is played as usual.", "quiet")]]
    elif seen.problem:
        mark = [] if seen.unfinished else [Span("✗ ", "bad")]
        rows = wrap(mark + _with_commands(seen.problem, "quiet" if seen.unfinished else "bad"), width)
    else:
        odds = joined(([Span(text, f"{tone} bold")] for text, tone in seen.chances()), Span("  "))
        typed = [Span(seen.typed, "focus")] if seen.typed else []
        rows = wrap([Span(seen.reading)], width)
        if last := joined([typed, odds], Span("  ·  ", "quiet")):
            spill = [] if typed else clip(joined(rows[1:], Span(" ")), width - width_of(last) - 3)
            first = rows[0] if width_of(spill) > 5 else clip([Span(seen.reading)], width)
            rows = [first, joined([spill if width_of(spill) > 5 else [], last], Span(" · ", "quiet"))]
    rows = [rows[0], joined(rows[1:], Span(" "))]
    return [[Span("   "), *clip(row, width)] for row in rows]
