"""`tablesession run`: commands from standard input, and replies as plain text or JSON."""

import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, BinaryIO

from tablesession.commands import requests
from tablesession.model import order
from tablesession.model.attack import Attack
from tablesession.model.creature import Creature
from tablesession.model.log import Line
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.model.timer import Timer
from tablesession.moves.disturbance import written
from tablesession.names.handles import handle
from tablesession.partyfile.editor import edit
from tablesession.refusal import Refusal, Unusable
from tablesession.rules.combat import attack_bonus
from tablesession.rules.saves import saves_in_play
from tablesession.session import Reply, Session
from tablesession.session.reply import saying
from tablesession.words.durations import time_of_day
from tablesession.words.rolls import Odds

Printer = Callable[[str], None]

_NUL = "\0"  # every line of UTF-16 has one, and may otherwise pass for UTF-8
_UNDECODED = re.compile(r"[\udc80-\udcff]")


def typed_lines(source: BinaryIO) -> Iterator[str]:
    """Bytes that are not UTF-8 come as lone surrogates, so that `run` can refuse their line alone."""
    try:
        yield from io.TextIOWrapper(source, encoding="utf-8-sig", errors="surrogateescape")
    except OSError as error:
        raise Unusable(f"Stopped, because the input cannot be read: {error.strerror}.") from None


def run(session: Session, lines: Iterable[str], *, as_json: bool, answer: Printer, remark: Printer) -> int:
    """The exit status is 1 if any line was refused. `answer` prints replies, and `remark` the rest."""
    remark(text_of(session.opening))
    any_refused = False
    for number, line in enumerate(map(str.strip, lines), start=1):
        if not line or line.startswith("#"):
            continue
        if edited := session.notice_edit():
            remark(text_of(edited))
        asked = _played(line, number, session)
        reply = _carried_out(asked, session)
        if not reply.ok:
            any_refused = True
        answer(json.dumps(json_of(reply, session.table)) if as_json else text_of(reply))
        if isinstance(asked.request, requests.Quit) or _NUL in line:
            break
    remark(session.farewell())
    return 1 if any_refused else 0


def _played(line: str, number: int, session: Session) -> Reply:
    if _NUL in line:
        return saying(f"Line {number} is not UTF-8 text, so neither it nor the rest is played.", ok=False)
    if _UNDECODED.search(line):
        return saying(f"Line {number} is not UTF-8 text, so it is not played.", ok=False)
    return session.do(line)


def _carried_out(reply: Reply, session: Session) -> Reply:
    match reply.request:
        case requests.Edit():
            try:
                edit(session.path)
            except Refusal as refusal:
                return Reply(False, [Line(str(refusal))])
            return session.reread()
        case requests.SheetForm(creature):
            return _without_a_form(session.table, creature)
        case requests.Theme():
            return Reply(lines=[Line("Plain text has no colours. Choose a theme in the app.")])
        case requests.Quit():
            return Reply(lines=[Line("Goodbye.")])
    return reply


def _without_a_form(table: Table, creature: int | None) -> Reply:
    if creature is None:
        line = "add pc Tansy class Halfling hp 1d6 rolled"
        return saying(f"Plain text has no forms. Name the character first, as in `{line}`.", ok=False)
    line = f"set {handle(table, table.by_id[creature])} ac 7"
    return saying(f"Plain text has no forms. Change a sheet with `set`, as in `{line}`.", ok=False)


def text_of(reply: Reply, between_offers: str = "\nOffered: ") -> str:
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
        offers = between_offers.join(offer.strip() for offer in reply.offers)
        texts.append(f"Offered: {offers}")
    return "\n".join(texts)


def json_of(reply: Reply, table: Table) -> dict[str, Any]:
    return {
        "ok": reply.ok,
        "text": text_of(reply, between_offers="; "),
        "outcome": reply.outcome,
        "value": reply.value,
        "odds": _odds_json(reply.odds),
        "undisturbed": None if reply.undisturbed is None else written(reply.undisturbed),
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
        "creatures": {creature.name: _creature_json(table, creature) for creature in table.creatures},
        "timers": [_timer_json(timer, table.elapsed) for timer in table.soonest_first],
    }


def _names(creatures: Iterable[Creature]) -> list[str]:
    return [creature.name for creature in creatures]


def _creature_json(table: Table, creature: Creature) -> dict[str, Any]:
    sheet = creature.sheet
    return {
        "hp": sheet.hp,
        "max_hp": sheet.max_hp,
        "temp_hp": sheet.temp_hp,
        "effects": [effect.name for effect in creature.effects],
        "counters": sheet.tallies,
        "side": creature.side,
        "status": creature.status,
        "ac": sheet.ac,
        "hd": sheet.hd,
        "morale": sheet.morale,
        "saves": saves_in_play(table, sheet),
        "abilities": sheet.abilities,
        "attacks": [_attack_json(table, sheet, attack) for attack in sheet.all_attacks],
    }


def _attack_json(table: Table, sheet: Sheet, attack: Attack) -> dict[str, Any]:
    return {
        "name": attack.name,
        "count": attack.count,
        "bonus": attack_bonus(table, sheet, attack),
        "damage": attack.damage,
        "rider": attack.rider,
        "routine": attack.routine,
    }


def _timer_json(timer: Timer, now: int) -> dict[str, Any]:
    return {"name": timer.name, "kind": timer.kind, "left": timer.left(now), "paused": not timer.running}
