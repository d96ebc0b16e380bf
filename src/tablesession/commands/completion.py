"""What could come next on a line, and what makes sense on an empty one."""

import re
from contextlib import suppress
from random import Random

from tablesession.commands.catalogue import COMMANDS, command_for
from tablesession.commands.command import Context
from tablesession.commands.interpreter import Attempt
from tablesession.commands.manual import TOPICS
from tablesession.refusal import Refusal
from tablesession.rules.systems import table_system
from tablesession.table import clock, order, rest
from tablesession.table.lookup import handle
from tablesession.table.state import Table
from tablesession.words.line import quote
from tablesession.words.names import starts
from tablesession.words.text import fold
from tablesession.words.vocabulary import UNITS

_STEM = re.compile(r"""(?:(?<!\S)["“][^"”]*|[^\s,+:"”]*)$""")


def completions(line: str, context: Context) -> tuple[int, list[str]]:
    """Where the word being typed starts, and the words that could stand there, likeliest first."""
    stem = _STEM.search(line)
    start = stem.start() if stem and line.count('"') % 2 == stem[0].count('"') else line.rfind(" ") + 1
    typed = fold(line[start:])
    if amount := re.fullmatch(r"(\d*d\d+|\d+)([a-z]+)", typed):
        return start, [f"{amount[1]} {unit}" for unit in UNITS if unit.startswith(amount[2])]
    choices = list(dict.fromkeys(_wanted(line[:start], context)))
    leading = [choice for choice in choices if fold(choice).startswith(typed)]
    return start, leading or [choice for choice in choices if starts(typed, choice)]


def _wanted(before: str, context: Context) -> list[str]:
    name, _, text = before.lstrip().partition(" ")
    if not name:
        return list(COMMANDS)
    attempt = None
    with suppress(Refusal):
        command = command_for(name).name
        if command == "odds":
            return _wanted(text, context)
        if command == "help":
            return [] if text.strip() else [*COMMANDS, *TOPICS]
        if command == "ruling" and ":" in text and context.table.creatures:
            anyone = handle(context.table, context.table.creatures[0])
            return _wanted(f"check {anyone} {text.partition(':')[2]}", context)
        attempt = Attempt(before, context, Random(0), previewing=True)
        attempt.play()
    if attempt is None or attempt.typed.before != attempt.call.words.text:
        return []
    return [choice for choices in attempt.call.words.wanted for choice in choices()]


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
