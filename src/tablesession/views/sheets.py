"""The table and its sheets in words, for `show` and for the panes."""

from typing import Any

from tablesession.model import order
from tablesession.model.creature import Creature
from tablesession.model.log import Line
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.moves import effects
from tablesession.names.creatures import label
from tablesession.refusal import Lacking
from tablesession.rules.registry import table_system
from tablesession.rules.time_rolls import pool_size
from tablesession.views.track import coming
from tablesession.words.durations import day_and_time
from tablesession.words.vocabulary import ABILITIES


def condition(creature: Creature) -> str:
    return creature.status if not creature.here else "down" if creature.down else ""


def busy_with(table: Table, creature: Creature) -> list[str]:
    """The task that it is at, and the lights that it bears."""
    return [
        timer.name
        for timer in table.timers
        if timer.owner == creature.id and timer.running and timer.kind in ("task", "light")
    ]


def defence(sheet: Sheet) -> str:
    return f"DV {sheet.dv}" if sheet.dv is not None else "" if sheet.ac is None else f"AC {sheet.ac}"


def calling(sheet: Sheet) -> str:
    return f"{sheet.class_ or 'Level'} {sheet.level}"


def ability_grid(table: Table, sheet: Sheet) -> list[tuple[str, list[str]]]:
    """Rows of a heading and six cells: the scores, what the system makes of them, and the time pools."""
    if not sheet.abilities and not sheet.bonuses:
        return []
    scores = [sheet.abilities.get(ability) for ability in ABILITIES]
    rows = [("", ["·" if score is None else str(score) for score in scores])]
    if glance := table_system(table.settings).ability_glance:
        cells = []
        for ability in ABILITIES:
            try:
                cells.append(glance[1](table, sheet, ability))
            except Lacking:
                cells.append("·")
        rows.append((glance[0], cells))
    return [*rows, ("time", ["·" if score is None else f"{pool_size(score)}d" for score in scores])]


def skill_figures(table: Table, sheet: Sheet) -> list[tuple[str, str]]:
    figures = []
    for name, skill in sheet.skills.items():
        try:
            figures.append((name, table_system(table.settings).skill_glance(table, sheet, name)))
        except Lacking:
            figures.append((name, f"{skill.ranks} ranks" if skill.percent is None else f"{skill.percent}%"))
    return figures + ([] if sheet.training is None else [("training", str(sheet.training))])


def fighting_figures(sheet: Sheet) -> list[tuple[str, str]]:
    figures = {
        "AC": sheet.ac,
        "DV": sheet.dv,
        "THAC0": sheet.thac0,
        "to hit": None if sheet.to_hit is None else f"{sheet.to_hit:+}",
        "attacks with": sheet.attack_ability,
        "damage": sheet.damage,
        "initiative": None if sheet.initiative is None else f"{sheet.initiative:+}",
        "morale": sheet.morale,
        "HD": sheet.hd,
    }
    return [(name, str(value)) for name, value in figures.items() if value is not None]


def _plain(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_plain(item)}" for key, item in value.items())
    if isinstance(value, list):
        return ", ".join(map(_plain, value))
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def sheet_lines(table: Table, creature: Creature) -> list[Line]:
    sheet = creature.sheet
    rank = calling(sheet) if creature.role == "character" or sheet.class_ else creature.role
    facts = [rank, f"hp {sheet.health}" if sheet.health else "", condition(creature)]
    facts.append("hidden from the players" if creature.shown is False else "")
    lines = [Line(f"{creature.name}: {', '.join(filter(None, facts))}", "heading")]
    if grid := ability_grid(table, sheet):
        rows = [("", [ability.capitalize() for ability in ABILITIES]), *grid]
        lines += [Line(f"{head:<5}" + "".join(f"{cell:>5}" for cell in cells)) for head, cells in rows]
    tiers = [(ability, "aspect") for ability in [sheet.aspect] if ability] + [
        (a, "normal") for a in sheet.normal
    ]
    groups: dict[str, list[Any]] = {
        "Effects": [(text, "") for text in effects.describe(table, creature)],
        "In hand": [(name, "") for name in busy_with(table, creature)],
        "Fighting": fighting_figures(sheet),
        "Skills": skill_figures(table, sheet),
        "Tiers": tiers,
        "Bonuses": [(ability, f"{bonus:+}") for ability, bonus in sheet.bonuses.items()],
        "Saves": list(sheet.saves.items()),
        "Counters": [(name, f"{count:,}") for name, count in sheet.counters.items()],
    }
    for heading, pairs in groups.items():
        if pairs:
            lines.append(Line(f"{heading}: {', '.join(f'{name} {value}'.strip() for name, value in pairs)}"))
    for key, value in sheet.extra.items():
        lines += [Line(text) for text in f"{key}: {_plain(value)}".split("\n")]
    return lines


def table_lines(table: Table) -> list[Line]:
    fight = table.fight
    when = f"{day_and_time(table.moment)}, turn {table.turn}" + (f", round {fight.round}" if fight else "")
    lines = [Line(when, "heading")]
    for creature in table.creatures:
        facts = [creature.sheet.health, defence(creature.sheet), condition(creature)]
        facts += effects.describe(table, creature)
        lines.append(Line(f"{creature.name}: {', '.join(filter(None, facts))}".removesuffix(": ")))
    if fight:
        lines.append(Line("Order", "heading"))
        for place in order.places(table, fight):
            now = " (now)" if any(member.id in fight.active for member in place.members) else ""
            lines.append(Line(f"{place.init} {label(place.members)}{now}"))
    if ahead := coming(table):
        lines.append(Line("Coming", "heading"))
    for item in ahead:
        notes = [table.lengths.spell(item.left), "paused" if item.paused else "", item.note]
        lines.append(Line(f"{item.name}: {', '.join(filter(None, notes))}"))
    return lines
