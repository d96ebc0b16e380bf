"""The top of the track: the order of a fight, or outside one the foes who are waiting."""

from collections.abc import Sequence

from tablesession.commands import describe
from tablesession.table import order
from tablesession.table.lookup import label
from tablesession.table.state import Creature, Table
from tablesession.ui.party import status
from tablesession.ui.rows import Row, Span, apart, belonging_to, flow, health_style, joined, width_of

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
    first = max(0, min(focus - (room - 1) // 3, len(places) - room))
    shown = list(range(first, min(first + room, len(places))))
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
        heads.append(belonging_to(alike[0].id, [start, *rows[0]]))
        details.append([[Span(" " * _INDENT), *row] for row in rows[1:]])
    return [row for head, more in zip(heads, details, strict=True) for row in (head, *more)]


def _band(table: Table, alike: list[Creature], selected: int | None, style: str, width: int) -> list[Row]:
    """One creature, or several of a kind."""
    picked = (
        [Span("›", "focus bold")] if any(c.id == selected for c in alike) and "focus" not in style else []
    )
    name = [*picked, Span(label(alike), style)]
    armour = describe.defence(alike[0].sheet) if width > 44 and alike[0].role == "foe" else ""
    name += [Span(f"  {armour}", "quiet")] if armour else []
    if len(alike) == 1:
        notes, health = status(table, alike[0]), [Span(alike[0].sheet.health, _health_style(alike[0]))]
        line = joined([name, *notes], Span("  "))
        if width_of(line + health) < width:
            return [apart(line, health, width)]
        cramped = [*name, Span(" +", "alert")] if notes else name
        return [apart(cramped, health, width), *flow(notes, width)]
    cells = [_cell(creature, picked=creature.id == selected) for creature in alike[:200]]
    marked = [c for c in alike if c.effects or c.shown is False or not c.here][:30]
    notes = [
        belonging_to(
            c.id, joined([[Span(f"{c.kind_and_number[1]}:", "quiet")], *status(table, c)], Span(" "))
        )
        for c in marked
    ]
    if len(cells) < 12 and width_of(name) + width_of(inline := joined(cells, Span(" "))) < width:
        return [apart(name, inline, width), *flow(notes, width)]
    standing = [Span(f"{sum(not creature.down for creature in alike)} up", "")]
    return [apart(name, standing, width), *flow(cells, width, " "), *flow(notes, width)]


def _health_style(creature: Creature) -> str:
    hp, most = creature.sheet.hp, creature.sheet.max_hp
    return health_style(hp / most) if hp is not None and most else ""


def _cell(creature: Creature, *, picked: bool) -> Row:
    health = "✗" if creature.down else "?" if creature.sheet.hp is None else str(creature.sheet.hp)
    return [
        Span(f"{creature.kind_and_number[1]}:", "focus reverse" if picked else "quiet", creature.id),
        Span(health, _health_style(creature), creature.id),
    ]
