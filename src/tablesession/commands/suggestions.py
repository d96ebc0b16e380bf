"""Whole commands that make sense on an empty prompt."""

from tablesession.model import order
from tablesession.model.table import Table
from tablesession.moves import clock, rest
from tablesession.names.creatures import handle
from tablesession.rules.registry import table_system
from tablesession.words.quoting import quote
from tablesession.words.text import fold


def suggestions(table: Table) -> list[str]:
    """Whole commands that make sense now."""
    party = [creature for creature in table.party if not creature.down]
    if table.fight:
        return _in_a_fight(table)
    running = [timer for timer in table.soonest_first if timer.running]
    threats = [timer for timer in running if timer.kind == "threat"]
    found = []
    if any(timer.kind == "task" for timer in running):
        found.append("wait")
    elif threats and (nimble := [creature for creature in party if "dex" in creature.sheet.abilities]):
        quickest = max(nimble, key=lambda creature: creature.sheet.abilities["dex"])
        found.append(f"time {handle(table, quickest)} dex vs {quote(threats[0].name)}")
    if table.standing_foes:
        found.insert(0, "fight")
    if rest.unfinished(table) or any(effect.name == clock.WEARY for c in party for effect in c.effects):
        found.append("rest")
    example = table_system(table.settings).example
    if able := [creature for creature in party if {"str", "dex"} <= set(creature.sheet.abilities)]:
        found.append(f"check {handle(table, able[0])} {example}")
    if not any(timer.kind == "light" for timer in running):
        bearers = [c for c in party if any("torch" in fold(k) and n for k, n in c.sheet.tallies.items())]
        found.append(f"light {handle(table, bearers[0])}" if bearers else "light")
    return [*found, "next"]


def _in_a_fight(table: Table) -> list[str]:
    if not table.standing_foes:
        return ["end", "add"]
    actor = next(iter(order.acting(table)), None)
    targets = [c for c in table.creatures if actor and c.side != actor.side and c.here and not c.down]
    if not actor or not targets:
        return ["next", "end"]
    target = handle(table, targets[0])
    found = [f"attack {handle(table, actor)} {target}", f"damage {target} 1d6", "next"]
    if table.fight and (rolled := [c for c in table.among(table.fight.rolled) if c.side == "party"]):
        found.insert(1, f"init {handle(table, rolled[0])} 4")
    return found
