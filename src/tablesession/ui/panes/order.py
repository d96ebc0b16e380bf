"""The top of the track: the order of a fight, or outside one the foes who are waiting."""

from collections.abc import Sequence

from tablesession.model import order
from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.names.labels import label, numbers_of
from tablesession.ui.clicks import Select
from tablesession.ui.panes.party import status
from tablesession.ui.rows import Row, Span, apart, clickable, flow, health_style, joined, width_of
from tablesession.views import sheets

_INDENT = 5


def draw_order(table: Table, selected: int | None, width: int, room: int) -> tuple[list[Row], int]:
    """At most `room` rows, the active go among them, and the number of goes left out."""
    fight = table.fight
    if fight:
        places = order.places(table, fight)
    else:
        bands = order.banded(table.on_side("foes"), sides=False)
        places = [order.Place(band[0].init, band, False) for band in bands]
    if not places:
        return [], 0

    def place_of(ids: Sequence[int | None], otherwise: int) -> int:
        return next((n for n, place in enumerate(places) for c in place.members if c.id in ids), otherwise)

    active = place_of(fight.active if fight else (), 0)
    focus = place_of([selected], active)
    # Distant goes give way, up to half of the room, to the hit points and effects of the one in focus.
    goes = room - min(len(_block(table, places[focus], selected, width)) - 1, room // 2)
    first = max(0, min(focus - (goes - 1) // 3, len(places) - goes))
    shown = list(range(first, min(first + goes, len(places))))
    if active not in shown:
        shown[0 if active < first else -1] = active
    blocks = {index: _block(table, places[index], selected, width) for index in shown}
    # Every go in view has its first row. Those that need more share what is left, the focus first.
    spare, sizes = room - len(shown), {}
    for index in sorted(shown, key=lambda index: (index != focus, index != active)):
        sizes[index] = 1 + min(len(blocks[index]) - 1, spare)
        spare -= sizes[index] - 1
    return [row for index in shown for row in blocks[index][: sizes[index]]], len(places) - len(shown)


def _block(table: Table, place: order.Place, selected: int | None, width: int) -> list[Row]:
    fight, ids = table.fight, {creature.id for creature in place.members}
    active = fight is not None and not ids.isdisjoint(fight.active)
    gone = fight is not None and not active and not ids.isdisjoint(fight.gone)
    fallen = not any(creature.can_go for creature in place.members)
    mark = "▶" if active else "✗" if fallen else "✓" if gone else "↓" if place.delayed else " "
    style = "focus bold" if active else "quiet" if gone or fallen else ""
    lead = Span(f"{mark}{'' if place.init is None else place.init:>3} ", style)
    kinds: dict[str, list[Creature]] = {}
    for creature in place.members:
        as_side = fight is not None and fight.sides and creature.side == "party"
        kinds.setdefault("" if as_side else creature.kind_and_number[0], []).append(creature)
    heads, details = list[Row](), []
    for kind, alike in kinds.items():
        start = Span(" " * len(lead.text)) if heads else lead
        rows = (
            _band(table, alike, selected, style, width - len(lead.text)) if kind else [[Span("Party", style)]]
        )
        heads.append(clickable(Select(alike[0].id), [start, *rows[0]]))
        details.append([[Span(" " * _INDENT), *row] for row in rows[1:]])
    return [row for head, more in zip(heads, details, strict=True) for row in (head, *more)]


def _band(table: Table, alike: list[Creature], selected: int | None, style: str, width: int) -> list[Row]:
    """One creature, or several of a kind. The first row says all that it can, as it may be the only one."""
    picked = any(creature.id == selected for creature in alike) and "focus" not in style
    name = [Span("›" * picked, "focus bold"), Span(label(alike), style)]
    armour = sheets.defence(alike[0].sheet) if width > 44 and alike[0].role == "foe" else ""
    name += [Span(f"  {armour}", "quiet")] if armour else []
    notes, more = _notes(table, alike), []
    if len(alike) == 1:
        health = [Span(alike[0].sheet.health, _health_style(alike[0]))]
    else:
        cells = [_cell(creature, picked=creature.id == selected) for creature in alike[:200]]
        forms = [joined(cells[:20], Span(" ")), joined((cell[1:] for cell in cells[:20]), Span(" "))]
        fitting = (
            form for form in forms if len(cells) <= 20 and width_of(name + form) + 3 * bool(notes) < width
        )
        health = next(fitting, [])
        if not health:
            health, more = [Span(f"{sum(not c.down for c in alike)} up")], flow(cells, width, " ")
    line = joined([name, *notes], Span("  "))
    if not notes or width_of(line + health) < width:
        return [apart(line, health, width), *more]
    cut_short = line if width - width_of(name + health) > 10 else [*name, Span(" +", "alert bold")]
    return [apart(cut_short, health, width), *flow(notes, width), *more]


def _notes(table: Table, alike: list[Creature]) -> list[Row]:
    """Effects and the like, with the numbers of those who have them unless all do."""
    if len(alike) == 1:
        return status(table, alike[0])
    standing = [creature for creature in alike if not creature.down]
    bearers: dict[tuple[Span, ...], list[Creature]] = {}
    for creature in standing:
        for note in status(table, creature) if creature.effects or creature.shown is False else ():
            bearers.setdefault(tuple(note), []).append(creature)
    return [
        [*note] if len(some) == len(standing) else [Span(f"{numbers_of(some)}: ", "quiet"), *note]
        for note, some in bearers.items()
    ]


def _health_style(creature: Creature) -> str:
    hp, most = creature.sheet.hp, creature.sheet.max_hp
    return health_style(hp / most) if hp is not None and most else ""


def _cell(creature: Creature, *, picked: bool) -> Row:
    health = "✗" if creature.down else "?" if creature.sheet.hp is None else str(creature.sheet.hp)
    return [
        Span(f"{creature.kind_and_number[1]}:", "focus" if picked else "quiet", Select(creature.id)),
        Span(health, _health_style(creature) + " reverse" * picked, Select(creature.id)),
    ]
