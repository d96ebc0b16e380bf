"""Whole commands that make sense on an empty prompt."""

from tablesession.model import order
from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.model.timer import Timer, TimerKind
from tablesession.moves import rest, weariness
from tablesession.names.handles import handle
from tablesession.rules.registry import table_system
from tablesession.words.quoting import quote
from tablesession.words.text import fold


def suggestions(table: Table) -> list[str]:
    """Whole commands that make sense now."""
    if table.fight:
        return _in_a_fight(table)
    if not table.on_side("party"):
        return ["add pc", "option"]
    party = [creature for creature in table.party if not creature.down]
    found = [
        _fight(table),
        _wait_or_race(table, party),
        _rest(table, party),
        _check(table, party),
        _light(table, party),
        "next",
    ]
    return [line for line in found if line]


def _running(table: Table, kind: TimerKind) -> list[Timer]:
    running = [timer for timer in table.soonest_first if timer.running]
    return [timer for timer in running if timer.kind == kind]


def _fight(table: Table) -> str | None:
    return "fight" if table.standing_foes else None


def _wait_or_race(table: Table, party: list[Creature]) -> str | None:
    if _running(table, "task"):
        return "wait"
    threats = _running(table, "threat")
    nimble = [creature for creature in party if _has_scores(creature, "dex")]
    if not threats or not nimble:
        return None
    quickest = max(nimble, key=_dexterity)
    soonest = threats[0]
    return f"time {handle(table, quickest)} dex vs {quote(soonest.name)}"


def _has_scores(creature: Creature, *abilities: str) -> bool:
    return all(ability in creature.sheet.abilities for ability in abilities)


def _dexterity(creature: Creature) -> int:
    return creature.sheet.abilities["dex"]


def _rest(table: Table, party: list[Creature]) -> str | None:
    if rest.unfinished(table) or any(map(weariness.is_weary, party)):
        return "rest"
    return None


def _check(table: Table, party: list[Creature]) -> str | None:
    example = table_system(table.settings).example
    for creature in party:
        if _has_scores(creature, "str", "dex"):
            return f"check {handle(table, creature)} {example}"
    return None


def _light(table: Table, party: list[Creature]) -> str | None:
    if _running(table, "light"):
        return None
    for creature in party:
        if _has_a_torch(creature):
            return f"light {handle(table, creature)}"
    return "light"


def _has_a_torch(creature: Creature) -> bool:
    tallies = creature.sheet.tallies
    return any(tallies[name] for name in tallies if "torch" in fold(name))


def _in_a_fight(table: Table) -> list[str]:
    if not table.standing_foes:
        return ["end", "add"]
    actor = next(iter(order.acting(table)), None)
    enemy = _first_enemy(table, actor) if actor else None
    if not actor or not enemy:
        return ["next", "end"]
    target = handle(table, enemy)
    found = [f"attack {handle(table, actor)} {target}"]
    if caller := _may_call_initiative(table):
        found.append(f"init {handle(table, caller)} 4")
    return [*found, f"damage {target} 1d6", "next"]


def _first_enemy(table: Table, actor: Creature) -> Creature | None:
    for creature in table.creatures:
        is_standing = creature.here and not creature.down
        if is_standing and creature.side != actor.side:
            return creature
    return None


def _may_call_initiative(table: Table) -> Creature | None:
    """The first of the party whose initiative was rolled for them."""
    rolled = table.fight.rolled if table.fight else ()
    for creature in table.among(rolled):
        if creature.side == "party":
            return creature
    return None
