"""The last row: what is offered, and the keys that matter now. A click takes an offer or presses a key."""

from collections.abc import Sequence

from tablesession.commands.keys import KEYS
from tablesession.commands.preview import Preview
from tablesession.ui.clicks import Click, Press, TypeLine
from tablesession.ui.play.menu import Menu
from tablesession.ui.play.router import Router
from tablesession.ui.rows import Row, Span, clip, flow, joined, width_of

_KEPT_FOR_HELP = 11
_GAP = 2


def draw_hints(router: Router, seen: Preview | None, width: int) -> Row:
    """Help comes first, so that no width loses it."""
    room = width - _KEPT_FOR_HELP
    if router.menu:
        parts = _in_a_menu(router.menu)
    elif mended := router.offered(seen):
        parts = [_offers(mended), _hint("escape")]
    elif seen:
        parts = _while_typing(seen, router.prompt.value, room)
    else:
        parts = _at_rest(router)
    help_key = _hint("help" if router.prompt.value else "quick help")
    clipped = [clip(part, room) for part in parts]
    return [Span(" "), *flow([help_key, *clipped], width - 2)[0]]


def _in_a_menu(menu: Menu) -> list[Row]:
    tab = "take" if menu.lists_commands else "next"
    return [_hint("recall", "choose"), _hint("complete", tab), _hint("escape", "close")]


def _while_typing(seen: Preview, typed: str, room: int) -> list[Row]:
    """A long usage gives way to the keys that would finish the line."""
    finishing = []
    if not seen.problem:
        finishing.append(_hint("enter", "roll" if seen.odds else ""))
    if seen.odds and not seen.typed:
        finishing.append(_labelled("=", "your own dice", TypeLine(f"{typed.rstrip()} = ")))
    parts = [*finishing, _hint("complete"), _hint("escape")]
    if seen.command is None:
        return parts
    room -= sum(width_of(hint) + _GAP for hint in finishing)
    return [clip([Span(seen.command.usage, "command")], room), *parts]


def _at_rest(router: Router) -> list[Row]:
    space = _hint("next go", "" if router.session.table.fight else "next turn")
    if router.offers:
        parts = [_offers(router.offers), space, _hint("commands")]
    else:
        parts = [space, _hint("complete", "commands")]
    return [*parts, *map(_hint, ("select", "undo", "quit", "sheet", "recall", "scroll", "save"))]


def _offers(lines: Sequence[str]) -> Row:
    tab = KEYS["complete"]
    offers = [[Span(line.strip(), "command bold", TypeLine(line))] for line in lines]
    return [
        Span(f" {tab.label} ", "command reverse bold", Press(tab.presses[0])),
        Span(" "),
        *joined(offers, Span("  ·  ", "command bold")),
    ]


def _hint(action: str, does: str = "") -> Row:
    key = KEYS[action]
    return _labelled(key.label, does or key.hint, Press(key.presses[0]))


def _labelled(label: str, does: str, click: Click) -> Row:
    return [Span(label, "bold", click), Span(f" {does}", "quiet", click)]
