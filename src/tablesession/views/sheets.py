"""A creature's sheet in words, for `show` and for the panes."""

from collections.abc import Callable, Iterable
from typing import Any

from tablesession.model.creature import Creature
from tablesession.model.log import Line
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.moves import effects
from tablesession.refusal import Lacking
from tablesession.rules.chances import chance_figure
from tablesession.rules.registry import table_system
from tablesession.rules.time_rolls import pool_size
from tablesession.views import packs
from tablesession.views.fighting import attack_words, save_figures
from tablesession.views.packs import Figure
from tablesession.words.coins import counter_among
from tablesession.words.vocabulary import ABILITIES

_BLANK = "·"


def condition(creature: Creature) -> str:
    if not creature.here:
        return creature.whereabouts
    if creature.down:
        return "down"
    return ""


def busy_with(table: Table, creature: Creature) -> list[str]:
    """The task that it is at, and the lights that it bears."""
    names = []
    for timer in table.timers:
        if creature.id not in timer.owners:
            continue
        if timer.running and timer.kind in ("task", "light"):
            names.append(timer.name)
    return names


def defence(sheet: Sheet) -> str:
    if sheet.dv is not None:
        return f"DV {sheet.dv}"
    if sheet.ac is not None:
        return f"AC {sheet.ac}"
    return ""


def calling(sheet: Sheet) -> str:
    title = sheet.class_ or "Level"
    return f"{title}, level {sheet.level}" if title[-1].isdigit() else f"{title} {sheet.level}"


def calling_of(creature: Creature) -> str:
    """A monster or a hireling with no class has none."""
    if creature.role == "character" or creature.sheet.class_:
        return calling(creature.sheet)
    return ""


def notes(sheet: Sheet) -> list[Figure]:
    """Whatever else is written on the sheet."""
    return [(key, _note_text(value)) for key, value in sheet.extra.items()]


def ability_grid(table: Table, sheet: Sheet) -> list[tuple[str, list[str]]]:
    """Rows of a heading and six cells: the scores, what the system makes of them, and the time pools."""
    if not sheet.abilities and not sheet.bonuses:
        return []
    scores = _cells(lambda ability: str(sheet.score(ability)))
    rows = [("", scores)]
    system = table_system(table.settings)
    if system.ability_glance:
        heading, glance = system.ability_glance
        figures = _cells(lambda ability: glance(table, sheet, ability))
        rows.append((heading, figures))
    pools = _cells(lambda ability: f"{pool_size(sheet.score(ability))}d6")
    rows.append(("time", pools))
    return rows


def ability_titles(table: Table) -> list[str]:
    """Three letters for each ability, from the game's own name for it."""
    names = table_system(table.settings).ability_names
    return [names.get(ability, ability)[:3].capitalize() for ability in ABILITIES]


def _cells(figure_for: Callable[[str], str]) -> list[str]:
    """A cell for each ability, blank where the sheet lacks what it needs."""
    cells = []
    for ability in ABILITIES:
        try:
            cells.append(figure_for(ability))
        except Lacking:
            cells.append(_BLANK)
    return cells


def skill_figures(table: Table, sheet: Sheet) -> list[Figure]:
    figures = []
    for name in sheet.skills:
        figures.append((name, _skill_figure(table, sheet, name)))
    if sheet.training is not None:
        figures.append(("training", str(sheet.training)))
    return figures


def _skill_figure(table: Table, sheet: Sheet, name: str) -> str:
    """What the system makes of a skill, or else the skill as it is written."""
    system = table_system(table.settings)
    skill = sheet.skills[name]
    if chance := chance_figure(system, skill):
        return chance
    try:
        return system.skill_glance(table, sheet, name)
    except Lacking:
        return f"{skill.ranks} ranks"


def fighting_figures(sheet: Sheet) -> list[Figure]:
    values = {
        "AC": sheet.ac,
        "DV": sheet.dv,
        "THAC0": sheet.thac0,
        "to hit": _signed(sheet.to_hit),
        "attacks with": sheet.attack_ability,
        "initiative": _signed(sheet.initiative),
        "morale": sheet.morale,
        "HD": sheet.hd,
        "saves as": sheet.save_as,
    }
    figures = []
    for name, value in values.items():
        if value is not None:
            figures.append((name, str(value)))
    return figures


def _signed(bonus: int | None) -> str | None:
    if bonus is None:
        return None
    return f"{bonus:+}"


def headed_facts(heading: str, facts: Iterable[str]) -> str:
    """`Hild: 3/8, AC 4`. Empty facts are left out."""
    told = ", ".join(fact for fact in facts if fact)
    if not told:
        return heading
    return f"{heading}: {told}"


def sheet_lines(table: Table, creature: Creature) -> list[Line]:
    lines = [Line(_headline(creature), "heading")]
    lines += _grid_lines(table, creature.sheet)
    for heading, facts in _groups(table, creature).items():
        if facts:
            lines.append(Line(headed_facts(heading, facts)))
    for key, text in _without_xp(notes(creature.sheet), creature):
        note = f"{key}: {text}"
        lines += map(Line, note.split("\n"))
    return lines


def _headline(creature: Creature) -> str:
    sheet = creature.sheet
    facts = [calling_of(creature) or creature.role]
    if sheet.health:
        facts.append(f"hp {sheet.health}")
    if sheet.temp_hp:
        facts.append(f"{sheet.temp_hp} temp hp")
    facts.append(condition(creature))
    if creature.shown is False:
        facts.append("hidden from the players")
    return headed_facts(creature.name, facts)


def _grid_lines(table: Table, sheet: Sheet) -> list[Line]:
    grid = ability_grid(table, sheet)
    if not grid:
        return []
    titles = ability_titles(table)
    lines = []
    for heading, cells in [("", titles), *grid]:
        columns = "".join(cell.rjust(5) for cell in cells)
        lines.append(Line(heading.ljust(5) + columns))
    return lines


def _groups(table: Table, creature: Creature) -> dict[str, list[str]]:
    sheet = creature.sheet
    return {
        "Effects": effects.describe(table, creature),
        "In hand": busy_with(table, creature),
        "Fighting": _worded(fighting_figures(sheet)),
        "Attacks": attack_words(table, sheet),
        "Skills": _worded(skill_figures(table, sheet)),
        "Tiers": _tiers(sheet),
        "Bonuses": _worded(sheet.bonuses.items(), "+"),
        "Saves": _worded(save_figures(table, sheet)),
        "Spells": _worded(packs.spells(sheet)),
        "Counters": _worded(_without_xp(packs.counters(sheet), creature)),
        "Gear": _worded(packs.gear(sheet)),
        "Rewards": _worded([*_earned_xp(creature), *packs.growth(sheet)]),
    }


def _earned_xp(creature: Creature) -> list[Figure]:
    """A foe's is what it is worth, and stays among its notes."""
    tallies = creature.sheet.tallies
    name = counter_among("xp", tallies)
    return [(name, f"{tallies[name]:,}")] if name and creature.role != "foe" else []


def _without_xp(figures: list[Figure], creature: Creature) -> list[Figure]:
    earned = dict(_earned_xp(creature))
    return [(name, figure) for name, figure in figures if name not in earned]


def _worded(figures: Iterable[tuple[str, object]], form: str = "") -> list[str]:
    return [f"{name} {value:{form}}".rstrip() for name, value in figures]


def _tiers(sheet: Sheet) -> list[str]:
    tiers = [f"{ability} normal" for ability in sheet.normal]
    if sheet.aspect:
        tiers.insert(0, f"{sheet.aspect} aspect")
    return tiers


def _note_text(value: Any) -> str:
    if isinstance(value, dict):
        pairs = [f"{key} {_note_text(item)}" for key, item in value.items()]
        return ", ".join(pairs)
    if isinstance(value, list):
        return ", ".join(map(_note_text, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)
