"""The whole table in words, for `show`."""

from collections.abc import Iterator

from tablesession.model import order
from tablesession.model.calendar import calendar_of
from tablesession.model.creature import Creature
from tablesession.model.fight import Fight
from tablesession.model.log import Line
from tablesession.model.table import Table
from tablesession.moves import effects
from tablesession.names.labels import label, numbers_of
from tablesession.views.sheets import condition, defence, headed_facts
from tablesession.views.track import coming


def table_lines(table: Table) -> list[Line]:
    lines = [Line(_when(table), "heading")]
    lines += _creature_lines(table)
    if table.fight:
        lines += _order_lines(table, table.fight)
    return lines + _coming_lines(table)


def _when(table: Table) -> str:
    calendar = calendar_of(table.settings.clock)
    facts = [calendar.day_and_time(table.moment), f"turn {table.turn}"]
    if table.fight:
        facts.append(f"round {table.fight.round}")
    if journey := table.days.journey:
        facts.append(f"{table.lengths.spell(journey.left)} of {journey.kind} still to go")
    if calendar.moon:
        facts.append(calendar.moon_phase(table.moment))
    return ", ".join(facts)


def _creature_lines(table: Table) -> Iterator[Line]:
    """The party comes first. Those of a kind who differ only in hit points share a line."""
    alike: dict[tuple[str, ...], list[Creature]] = {}
    for creature in [*table.on_side("party"), *table.on_side("foes")]:
        facts = [defence(creature.sheet), condition(creature), *effects.describe(table, creature)]
        alike.setdefault((creature.side, creature.kind, *facts), []).append(creature)
    for (_, _, *facts), group in alike.items():
        yield Line(_group_in_words(group, facts))


def _group_in_words(group: list[Creature], facts: list[str]) -> str:
    """`Rats 1-3: AC 7 · 1: 2/2 · 2-3: 1/4`. Of several who are out of it, no more need be said."""
    if len(group) > 1 and (state := condition(group[0])):
        return headed_facts(label(group), [state])
    by_health: dict[str, list[Creature]] = {}
    for creature in group:
        by_health.setdefault(creature.sheet.health_and_temp, []).append(creature)
    if len(by_health) == 1:
        return headed_facts(label(group), [*by_health, *facts])
    healths = [headed_facts(numbers_of(those), [health]) for health, those in by_health.items()]
    return " · ".join([headed_facts(label(group), facts), *healths])


def _order_lines(table: Table, fight: Fight) -> list[Line]:
    lines = [Line("Order", "heading")]
    active = set(fight.active)
    for place in order.places(table, fight):
        text = f"{place.init} {label(place.members)}"
        if any(member.id in active for member in place.members):
            text += " (now)"
        lines.append(Line(text))
    return lines


def _coming_lines(table: Table) -> list[Line]:
    ahead = coming(table)
    if not ahead:
        return []
    lines = [Line("Coming", "heading")]
    for item in ahead:
        facts = [table.lengths.spell(item.left)]
        if item.paused:
            facts.append("paused")
        facts.append(item.note)
        lines.append(Line(headed_facts(item.name, facts)))
    return lines
