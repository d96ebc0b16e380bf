"""`tablesession run`: commands from standard input, and replies as plain text or JSON."""

import json
import sys
from collections.abc import Iterable
from typing import Any

from tablesession.commands import requests
from tablesession.model import order
from tablesession.model.log import Line
from tablesession.model.table import Table
from tablesession.partyfile.editor import edit
from tablesession.refusal import Refusal
from tablesession.session import Reply, Session
from tablesession.words.durations import time_of_day


def run(session: Session, lines: Iterable[str], *, as_json: bool) -> int:
    """The exit status is 1 if any line was refused."""
    print(text_of(session.opening), file=sys.stderr)
    status = 0
    for line in map(str.strip, lines):
        if not line or line.startswith("#"):
            continue
        asked = session.do(line)
        reply = _carried_out(asked, session)
        status |= not reply.ok
        print(json.dumps(json_of(reply, session.table)) if as_json else text_of(reply), flush=True)
        if isinstance(asked.request, requests.Quit):
            break
    print(session.farewell(), file=sys.stderr)
    return status


def _carried_out(reply: Reply, session: Session) -> Reply:
    match reply.request:
        case requests.Edit():
            try:
                edit(session.path)
            except Refusal as refusal:
                return Reply(False, [Line(str(refusal))])
            return session.reread()
        case requests.Theme():
            return Reply(lines=[Line("Plain text has no colours. Choose a theme in the app.")])
        case requests.Quit():
            return Reply(lines=[Line("Goodbye.")])
    return reply


def text_of(reply: Reply) -> str:
    texts, indent = [], ""
    for line in reply.page.lines if reply.page else reply.lines:
        if line.moment is not None:
            indent = " " * 6
        texts.append((indent if line.moment is None else f"{time_of_day(line.moment)} ") + line.text)
    if reply.offers:
        texts.append(f"Offered: {'; '.join(offer.strip() for offer in reply.offers)}")
    return "\n".join(texts)


def json_of(reply: Reply, table: Table) -> dict[str, Any]:
    return {
        "ok": reply.ok,
        "text": text_of(reply),
        "outcome": reply.outcome,
        "value": reply.value,
        "odds": {name: str(chance) for name, chance in reply.odds.items()} if reply.odds else None,
        "fired": [{"name": event.name, "at": event.at} for event in reply.fired],
        "offers": list(reply.offers),
        "table": table_json(table),
    }


def table_json(table: Table) -> dict[str, Any]:
    fight = table.fight
    return {
        "elapsed": table.elapsed,
        "round": fight.round if fight else None,
        "order": [[c.name for c in place.members] for place in order.places(table, fight)] if fight else [],
        "active": [creature.name for creature in order.acting(table)],
        "creatures": {
            creature.name: {
                "hp": creature.sheet.hp,
                "max_hp": creature.sheet.max_hp,
                "effects": [effect.name for effect in creature.effects],
                "counters": creature.sheet.counters,
                "side": creature.side,
                "status": creature.status,
            }
            for creature in table.creatures
        },
        "timers": [
            {"name": t.name, "kind": t.kind, "left": t.left(table.elapsed), "paused": not t.running}
            for t in table.soonest_first
        ],
    }
