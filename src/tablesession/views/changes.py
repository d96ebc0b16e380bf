"""How one table differs from another, in words."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from tablesession.model import order
from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.moves import effects
from tablesession.names.labels import label
from tablesession.parsing.sheets.attack_writing import attack_phrase
from tablesession.views.track import coming
from tablesession.words.english import listing

Facts = Mapping[str, str]  # by what each is about

# The fields of a table that no fact tells in full. Any other counts time.
_LESSER_FACTS = {
    **dict.fromkeys(("creatures", "last_id"), "who was added or hidden"),
    **dict.fromkeys(("passed", "failed"), "who passed the last roll"),
    **dict.fromkeys(("room", "visited", "cleared"), "the rooms entered or cleared"),
    **dict.fromkeys(("looted", "unclaimed"), "the treasure found"),
    **dict.fromkeys(("fight", "reroll_raised"), "the state of the fight"),
    **dict.fromkeys(("settings", "wandering_set"), "the settings"),
    "last_attacks": "what `attack` alone repeats",
    "timers": "the timers",
}


class Difference(Struct, frozen=True):
    subject: str
    how: str

    def __str__(self) -> str:
        return f"{self.subject} {self.how}"


def differences(old: Table, new: Table) -> list[Difference]:
    """Creatures first, then the clock, the fight and the track."""
    found = list(_among_creatures(old, new))
    for subject, how in _changed(_table_facts(old), _table_facts(new)):
        found.append(Difference(subject, how))
    if not found and old != new:
        changed = [name for name in Table.__struct_fields__ if getattr(old, name) != getattr(new, name)]
        told = dict.fromkeys(_LESSER_FACTS.get(name, "the count of time") for name in changed)
        found.append(Difference("the table", f"differs only in {listing(told)}"))
    return found


def _among_creatures(old: Table, new: Table) -> Iterator[Difference]:
    were = {creature.name: creature for creature in old.creatures}
    for creature in new.creatures:
        was = were.pop(creature.name, None)
        if was is None:
            yield Difference(creature.name, "is at the table")
            continue
        if was == creature:
            continue
        changes = _changed(_creature_facts(old, was), _creature_facts(new, creature))
        if told := ", ".join(f"{name} {how}" for name, how in changes):
            yield Difference(creature.name, told)
    for name in were:
        yield Difference(name, "is gone")


def _changed(old: Facts, new: Facts) -> Iterator[tuple[str, str]]:
    for name in {**old, **new}:
        before = old.get(name, "none")
        after = new.get(name, "none")
        if before != after:
            yield name, f"{before} → {after}"


def _creature_facts(table: Table, creature: Creature) -> Facts:
    sheet = creature.sheet
    plain = replace(sheet, attacks=(), weapons=(), damage_parts=(), ac_both_ways=None, listed={})
    facts = dict(_flattened("", to_builtins(plain)))
    for key, attacks in (("attacks", sheet.attacks), ("weapons", sheet.weapons)):
        if attacks:
            facts[key] = " and ".join(map(attack_phrase, attacks))
    facts["level"] = str(sheet.level)  # its default is left out of the plain data
    facts["status"] = creature.whereabouts
    if creature.init is not None:
        facts["init"] = str(creature.init)
    if creature.effects:
        facts["effects"] = " and ".join(effects.describe(table, creature))
    return facts


def _flattened(name: str, value: Any) -> Iterator[tuple[str, str]]:
    if not isinstance(value, dict):
        yield name, str(value)
        return
    is_a_heading = name in ("", "abilities", "counters", "extra")
    for key, item in value.items():
        yield from _flattened(key if is_a_heading else f"{name}.{key}", item)


def _table_facts(table: Table) -> Facts:
    facts = {"the time": table.day_and_time}
    if table.fight:
        places = order.places(table, table.fight)
        facts["the fight"] = f"round {table.fight.round}"
        facts["the order"] = ", ".join(label(place.members) for place in places)
    if acting := order.acting(table):
        facts["the go"] = label(acting)
    for item in coming(table):
        left = table.lengths.spell(item.left)
        facts[item.name] = f"{left} (paused)" if item.paused else left
    for name, ruling in table.rulings.items():
        facts[f"ruling {name}"] = ruling
    return facts
