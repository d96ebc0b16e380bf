"""Who is selected, as keys move the selection and as play goes on."""

from tablesession.model import order
from tablesession.model.creature import Creature
from tablesession.model.table import Table


def whose_go(table: Table) -> int | None:
    """In a group's go, the first who stands."""
    acting = [creature for creature in order.acting(table) if not _is_out(creature)]
    standing = [creature for creature in acting if not creature.down] or acting
    return standing[0].id if standing else None


def numbered(table: Table, typed: str) -> Creature | None:
    """Whoever has the pane whose digit is alone in the prompt."""
    digit = typed.strip()
    if len(digit) != 1:
        return None
    return dict(zip("123456789", _in_pane_order(table), strict=False)).get(digit)


def stepped(table: Table, selected: int | None, step: int) -> int | None:
    """The next or the last creature, passing over the foes that are out of the fight."""
    ring = [each.id for each in _in_pane_order(table) if each.id == selected or not _is_out(each)]
    if not ring:
        return None
    if selected not in ring:
        return ring[0] if step > 0 else ring[-1]
    return ring[(ring.index(selected) + step) % len(ring)]


class Follower:
    """After a step the selection stays, unless the go has passed or its foe has fallen."""

    def __init__(self) -> None:
        self._just_fallen: int | None = None

    def followed(self, before: Table, table: Table, selected: int | None) -> int | None:
        fallen = table.by_id.get(self._just_fallen or 0)
        self._just_fallen = None
        if fallen and not _is_out(fallen):  # the blow is undone, and the next one is meant for the same foe
            return fallen.id
        was = before.by_id.get(selected or 0)
        if was is None or _go(before) != _go(table):
            return whose_go(table)
        now = _the_same_creature(was, table)
        if now is None:
            return whose_go(table)
        if _is_out(now) and not _is_out(was):
            self._just_fallen = now.id
            return whose_go(table)
        return now.id


def _in_pane_order(table: Table) -> list[Creature]:
    return [*table.on_side("party"), *table.on_side("foes")]


def _is_out(creature: Creature) -> bool:
    """A fallen character still needs the GM, so only foes are ever out."""
    return creature.role == "foe" and not creature.can_go


def _go(table: Table) -> object:
    return (table.fight.round, table.fight.active) if table.fight else None


def _the_same_creature(was: Creature, table: Table) -> Creature | None:
    """A `fix` can give a creature another id, and `set` another name."""
    for creature in table.creatures:
        if creature.name == was.name:
            return creature
    return table.by_id.get(was.id)
