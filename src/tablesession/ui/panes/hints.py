"""The last row: what is offered, and the keys that matter now."""

from collections.abc import Sequence

from tablesession.commands.preview import Preview
from tablesession.ui.play.router import Router
from tablesession.ui.rows import Row, Span, clip, flow


def _offer(lines: Sequence[str]) -> Row:
    offered = "  ·  ".join(line.strip() for line in lines)
    return [Span(" Tab ", "command reverse bold"), Span(f" {offered}", "command bold")]


def draw_hints(router: Router, seen: Preview | None, width: int) -> Row:
    """Help comes first, so that no width loses it."""
    lead: Row = []
    if router.menu:
        keys = {"↑↓": "choose", "Tab": "take" if router.menu.notes else "next", "Esc": "close"}
    elif mended := router.offered(seen):
        lead = _offer(mended)
        keys = {"Esc": "clear"}
    elif seen:
        lead = [Span(seen.command.usage, "command")] if seen.command else []
        keys = {} if seen.problem else {"Enter": "roll" if seen.odds else "do it"}
        keys |= {"=": "your own dice"} if seen.odds and not seen.typed else {}
        keys |= {"Tab": "complete", "Esc": "clear"}
    else:
        if router.offers:
            lead = _offer(router.offers)
        keys = {"Space": "next go" if router.session.table.fight else "next turn"}
        keys |= {"^P" if router.offers else "Tab": "commands", "←→": "select", "^Z": "undo", "^Q": "quit"}
        keys |= {"↑": "recall", "PgUp": "log", "^S": "save"}
    keys = {"F1" if router.prompt.value else "?": "help"} | keys
    help_key, *others = ([Span(key, "bold"), Span(f" {does}", "quiet")] for key, does in keys.items())
    return [Span(" "), *flow(filter(None, [help_key, clip(lead, width - 11), *others]), width - 2)[0]]
