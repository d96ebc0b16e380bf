"""The party: a pane for each character where panes fit, and else a row."""

from math import ceil

from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.moves import effects
from tablesession.rules.registry import table_system
from tablesession.ui.clicks import Select
from tablesession.ui.rows import (
    Picture,
    Row,
    Span,
    apart,
    clickable,
    fit,
    flow,
    gauge,
    health_style,
    joined,
    shares,
    side_by_side,
    width_of,
)
from tablesession.views import sheets
from tablesession.views.fighting import attack_words
from tablesession.words.vocabulary import ABILITIES

_NARROWEST_PANE = 20
_NARROWEST_ROW = 26
_ELSEWHERE = ("AC", "DV", "attacks with")
_TWO_LETTERS = ("St", "Dx", "Co", "In", "Wi", "Ch")


def pane_tiers(table: Table, width: int, room: int) -> int:
    """How many tiers of panes the party takes, or 0 where it has to be a list."""
    tiers = ceil(len(table.on_side("party")) / max(width // _NARROWEST_PANE, 1))
    return tiers if tiers * 6 <= room else 0


def list_shape(table: Table, width: int, room: int) -> tuple[int, int]:
    """The columns of the list, and its rows."""
    count = max(len(table.on_side("party")), 1)
    columns = 1 if count <= room else min(ceil(count / (room - 2)), max((width - 2) // _NARROWEST_ROW, 1))
    return columns, min(ceil(count / columns), room + 2)


def status(table: Table, creature: Creature) -> list[Row]:
    """How it is and what it is doing, the most pressing first."""
    condition = sheets.condition(creature)
    return [
        *(
            [[Span(condition.upper(), "quiet" if condition in ("away", "fled") else "bad bold")]]
            if condition
            else []
        ),
        *([Span(text, "alert")] for text in effects.describe(table, creature, short=True)),
        *([Span(name, "mixed")] for name in sheets.busy_with(table, creature)),
        *([[Span("hidden", "quiet")]] if creature.shown is False else []),
    ]


def _health(creature: Creature, width: int, digits: int = 0) -> Row:
    sheet = creature.sheet
    if sheet.hp is None or not sheet.max_hp:
        return fit([], width)
    style = health_style(sheet.hp / sheet.max_hp) if creature.here else "quiet"
    figures = Span(f" {sheet.health:>{digits}}", "bold" if style == "good" else f"{style} bold")
    return fit([*gauge(sheet.hp / sheet.max_hp, width - len(figures.text), style), figures], width)


def _name(creature: Creature, number: int, *, focused: bool) -> Row:
    style = "focus bold" if focused else "bold" if creature.here else "quiet"
    return [Span(f"{number} " if number < 10 else "  ", "quiet"), Span(creature.name, style)]


def draw_character(table: Table, place: int, selected: int | None, width: int, height: int) -> Picture:
    party = table.on_side("party")
    if place >= len(party):
        return Picture([])
    who = party[place]
    body = _body(table, who, width, height)
    title = _name(who, place + 1, focused=who.id == selected)
    title += [Span(f"  {sheets.defence(who.sheet)}")]
    foot = joined(status(table, who), Span("  "))
    rows = [clickable(Select(who.id), fit(row, width)) for row in body]
    return Picture(rows, clickable(Select(who.id), title), foot)


def _body(table: Table, creature: Creature, width: int, room: int) -> list[Row]:
    """What the table's system needs most comes first; the rest follows as far as there is room."""
    sheet = creature.sheet

    def pairs(figures: list[tuple[str, str]], style: str) -> list[Row]:
        parts = ([Span(f"{name} ", "quiet"), Span(figure, style)] for name, figure in figures)
        whole = (
            part if width_of(part) < width - 1 else apart(part[:1], part[1:], width - 2) for part in parts
        )
        return [[Span(" "), *line] for line in flow(whole, width - 1 - (width > 20))]

    rows = [[Span(" "), *_health(creature, width - 2)]] if sheet.max_hp else []
    skills, grid = pairs(sheets.skill_figures(table, sheet), "focus"), _grid(table, creature, width)
    if table_system(table.settings).skills_first:
        spare = room - len(rows) - len(skills)
        rows += skills + (grid[:spare] if spare > 1 else [])
    else:
        rows += grid + skills
    if len(rows) < room:
        rows += pairs([(name, f"{count:,}") for name, count in sheet.counters.items()], "")
        rows += pairs([(f"vs {name}", str(number)) for name, number in sheet.saves.items()], "")
        rows += pairs([pair for pair in sheets.fighting_figures(sheet) if pair[0] not in _ELSEWHERE], "")
        rows += [fit([Span(f" {routine}")], width) for routine in attack_words(table, sheet)]
    return rows[:room] or [[Span(" try ", "quiet"), Span("help set", "command")]]


def _grid(table: Table, creature: Creature, width: int) -> list[Row]:
    if not (grid := sheets.ability_grid(table, creature.sheet)):
        return []
    head = 0 if width < 28 else 4 if width == 28 else 5
    cell = min((width - head) // 6, 6)
    names = [ability.capitalize() for ability in ABILITIES] if cell > 3 else _TWO_LETTERS
    styles = ["quiet", "bold", *("quiet" if heading == "time" else "focus" for heading, _ in grid[1:])]
    return [
        [
            Span(f"{heading:>{head}}" if head else "", "quiet"),
            Span("".join(f"{c:>{cell}}" for c in cells), style),
        ]
        for (heading, cells), style in zip([("", list(names)), *grid], styles, strict=True)
    ]


def draw_party_list(table: Table, selected: int | None, width: int, depth: int) -> Picture:
    party = table.on_side("party")
    if not party:
        invitation = [
            Span("Nobody yet. Type ", "quiet"),
            Span("add pc NAME", "command"),
            Span(" to add one.", "quiet"),
        ]
        return Picture([invitation], [Span("Party", "bold")])
    columns = min(ceil(len(party) / depth), max(width // _NARROWEST_ROW, 1))
    place = next((index for index, creature in enumerate(party) if creature.id == selected), 0)
    first = place - place % (depth * columns)
    shown = list(enumerate(party, 1))[first : first + depth * columns]
    blocks = []
    for column, cell in enumerate(shares(width, columns)):
        name_width = min(max(width_of([Span(c.name)]) for _, c in shown) + 3, 24, max(cell - 22, 11))
        rows = [
            clickable(
                Select(c.id),
                fit(_row(table, c, number, name_width, cell - 1, focused=c.id == selected), cell),
            )
            for number, c in shown[column * depth : (column + 1) * depth]
        ]
        blocks.append([*rows, *[fit([], cell)] * (depth - len(rows))])
    more = len(party) - len(shown)
    foot = [Span(f"{more} more: Left and Right move through them", "quiet")] if more else []
    return Picture(side_by_side(blocks), [Span("Party", "bold")], foot)


def _row(table: Table, creature: Creature, number: int, name_width: int, width: int, *, focused: bool) -> Row:
    name = [Span("›" if focused else " ", "focus bold"), *_name(creature, number, focused=focused)]
    row = [*fit(name, name_width), Span(" "), *_health(creature, 14 if width > 80 else 10, 5), Span("  ")]
    notes = joined(status(table, creature), Span("  "))
    spare = width - width_of(row)
    facts = [Span(f"{sheets.defence(creature.sheet):<6}", "")]
    for ability, short in zip(ABILITIES, _TWO_LETTERS, strict=True) if spare >= 36 else ():
        score = creature.sheet.abilities.get(ability)
        facts += [Span(f" {short}", "quiet"), Span(f"{'·' if score is None else score:>2}")]
    pressing = creature.effects or sheets.condition(creature) or spare < 36
    if pressing and width_of(facts + notes) + 2 * bool(notes) > spare:
        facts = facts[:1] if width_of(notes) + 8 <= spare or not notes else []
    return [*row, *joined([facts, notes], Span("  "))]
