"""The party: a pane for each character where panes fit, and else a row."""

from math import ceil

from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.moves import effects
from tablesession.rules.registry import table_system
from tablesession.ui.rows import (
    Frame,
    Row,
    Span,
    apart,
    belonging_to,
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


def draw_party(table: Table, selected: int | None, width: int, screen_height: int) -> list[Row]:
    party = table.on_side("party")
    if not party:
        invitation = [
            Span("Nobody yet. Type ", "quiet"),
            Span("add pc NAME", "command"),
            Span(" to add one.", "quiet"),
        ]
        return Frame([Span("Party", "bold")]).around([invitation], width, 3)
    tiers = ceil(len(party) / (width // _NARROWEST_PANE))
    room = 6 + (screen_height - 24) // 2
    if tiers * 6 > room:
        return _rows(table, party, selected, width, room)
    rows = []
    for tier, count in enumerate(sizes := shares(len(party), tiers)):
        first = sum(sizes[:tier])
        panes = list(zip(enumerate(party[first:], first + 1), shares(width, count), strict=False))
        bodies = [_body(table, creature, pane - 2, room // tiers - 2) for (_, creature), pane in panes]
        height = max(4, *map(len, bodies)) + 2
        rows += side_by_side(
            [
                _pane(table, creature, number, body, (pane, height), focused=creature.id == selected)
                for ((number, creature), pane), body in zip(panes, bodies, strict=True)
            ]
        )
    return rows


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


def _pane(
    table: Table, who: Creature, number: int, body: list[Row], size: tuple[int, int], *, focused: bool
) -> list[Row]:
    width, height = size
    notes = flow(status(table, who), width - 4)
    # The bottom border holds the first line of them; more push out the foot of the sheet.
    spill = [[Span(" "), *line] for line in notes[: min(len(notes) - 1, height - 4)]]
    foot = joined(notes[len(spill) :], Span("  "))
    body = [*body, *[[]] * (height - 2 - len(body))][: height - 2 - len(spill)] + spill
    title = _name(who, number, focused=focused)
    calling = [Span(f"  {sheets.calling(who.sheet) if who.role == 'character' else 'ally'}", "quiet")]
    corner = [Span(sheets.defence(who.sheet), "")] if sheets.defence(who.sheet) else []
    if width_of(title + calling + corner) + 6 <= width:
        title += calling
    elif corner and width_of(title + corner) + 6 > width and who.sheet.max_hp:  # a long name has its place
        body[0] = [Span(" "), *corner, Span(" "), *_health(who, width - width_of(corner) - 5)]
    frame = Frame(title, corner, foot, focused, padding=0)
    return [belonging_to(who.id, row) for row in frame.around(body, width, height)]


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


def _rows(table: Table, party: list[Creature], selected: int | None, width: int, room: int) -> list[Row]:
    columns = 1 if len(party) <= room else min(ceil(len(party) / (room - 2)), (width - 2) // _NARROWEST_ROW)
    depth = min(ceil(len(party) / columns), room + 2)
    place = next((index for index, creature in enumerate(party) if creature.id == selected), 0)
    first = place - place % (depth * columns)
    shown = list(enumerate(party, 1))[first : first + depth * columns]
    blocks = []
    for column, cell in enumerate(shares(width - 2, columns)):
        name_width = min(max(width_of([Span(c.name)]) for _, c in shown) + 3, 24, max(cell - 22, 11))
        rows = [
            belonging_to(
                c.id, fit(_row(table, c, number, name_width, cell - 1, focused=c.id == selected), cell)
            )
            for number, c in shown[column * depth : (column + 1) * depth]
        ]
        blocks.append([*rows, *[fit([], cell)] * (depth - len(rows))])
    more = len(party) - len(shown)
    foot = [Span(f"{more} more: Left and Right move through them", "quiet")] if more else []
    return Frame([Span("Party", "bold")], foot=foot, padding=0).around(side_by_side(blocks), width, depth + 2)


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
