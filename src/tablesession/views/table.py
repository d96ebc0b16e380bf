"""The whole table in words, for `show`."""

from tablesession.model import order
from tablesession.model.calendar import calendar_of
from tablesession.model.creature import Creature
from tablesession.model.fight import Fight
from tablesession.model.log import Line
from tablesession.model.table import Table
from tablesession.moves import effects
from tablesession.names.labels import label
from tablesession.views.sheets import condition, defence, headed_facts
from tablesession.views.track import coming


def table_lines(table: Table) -> list[Line]:
    lines = [Line(_when(table), "heading")]
    for creature in table.creatures:
        lines.append(_creature_line(table, creature))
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


def _creature_line(table: Table, creature: Creature) -> Line:
    sheet = creature.sheet
    facts = [sheet.health, defence(sheet), condition(creature)]
    facts += effects.describe(table, creature)
    return Line(headed_facts(creature.name, facts))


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
