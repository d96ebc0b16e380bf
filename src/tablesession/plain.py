"""`tablesession run`: commands from standard input, and replies as plain text or JSON."""

import json
import sys
from collections.abc import Iterable
from typing import Any

from tablesession.commands import requests
from tablesession.model import order
from tablesession.model.creature import Creature
from tablesession.model.log import Line
from tablesession.model.table import Table
from tablesession.model.timer import Timer
from tablesession.partyfile.editor import edit
from tablesession.refusal import Refusal
from tablesession.session import Reply, Session
from tablesession.words.durations import time_of_day
from tablesession.words.rolls import Odds


def run(session: Session, lines: Iterable[str], *, as_json: bool) -> int:
    """The exit status is 1 if any line was refused."""
    print(text_of(session.opening), file=sys.stderr)
    any_refused = False
    for line in map(str.strip, lines):
        if not line or line.startswith("#"):
            continue
        asked = session.do(line)
        reply = _carried_out(asked, session)
        if not reply.ok:
            any_refused = True
        answer = json.dumps(json_of(reply, session.table)) if as_json else text_of(reply)
        print(answer, flush=True)
        if isinstance(asked.request, requests.Quit):
            break
    print(session.farewell(), file=sys.stderr)
    return 1 if any_refused else 0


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
    lines = reply.page.lines if reply.page else reply.lines
    texts = []
    indent = ""
    for line in lines:
        if line.moment is None:
            texts.append(indent + line.text)
        else:
            texts.append(f"{time_of_day(line.moment)} {line.text}")
            indent = " " * len("00:00 ")
    if reply.offers:
        offers = "; ".join(offer.strip() for offer in reply.offers)
        texts.append(f"Offered: {offers}")
    return "\n".join(texts)


def json_of(reply: Reply, table: Table) -> dict[str, Any]:
    return {
        "ok": reply.ok,
        "text": text_of(reply),
        "outcome": reply.outcome,
        "value": reply.value,
        "odds": _odds_json(reply.odds),
        "undisturbed": None if reply.undisturbed is None else str(reply.undisturbed),
        "fired": [{"name": event.name, "at": event.at} for event in reply.fired],
        "offers": list(reply.offers),
        "table": table_json(table),
    }


def _odds_json(odds: Odds | None) -> dict[str, str] | None:
    if not odds:
        return None
    return {name: str(chance) for name, chance in odds.items()}


def table_json(table: Table) -> dict[str, Any]:
    fight = table.fight
    places = order.places(table, fight) if fight else []
    return {
        "elapsed": table.elapsed,
        "round": fight.round if fight else None,
        "order": [_names(place.members) for place in places],
        "active": _names(order.acting(table)),
        "creatures": {creature.name: _creature_json(creature) for creature in table.creatures},
        "timers": [_timer_json(timer, table.elapsed) for timer in table.soonest_first],
    }


def _names(creatures: Iterable[Creature]) -> list[str]:
    return [creature.name for creature in creatures]


def _creature_json(creature: Creature) -> dict[str, Any]:
    return {
        "hp": creature.sheet.hp,
        "max_hp": creature.sheet.max_hp,
        "effects": [effect.name for effect in creature.effects],
        "counters": creature.sheet.tallies,
        "side": creature.side,
        "status": creature.status,
    }


def _timer_json(timer: Timer, now: int) -> dict[str, Any]:
    return {"name": timer.name, "kind": timer.kind, "left": timer.left(now), "paused": not timer.running}
