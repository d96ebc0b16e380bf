"""Changing sides. In a fight it grants no second go, and nobody else loses theirs."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.model import order
from tablesession.model.creature import Creature, Role, ids_of
from tablesession.model.fight import Go
from tablesession.moves import chronicle, fight, joining
from tablesession.moves.play import Play


def give_role(play: Play, who: Sequence[Creature], role: Role) -> None:
    changed = [replace(creature, role=role) for creature in who]
    crossing = [now for was, now in zip(who, changed, strict=True) if was.side != now.side]
    play.put(*changed)
    chronicle.tell_of_turncoats(play, crossing)
    if play.table.fight is None or not crossing:
        return
    if play.fight.sides:
        _join_the_other_go(play, crossing)
    else:
        _part_from_their_fellows(play, crossing)


def _join_the_other_go(play: Play, crossing: Sequence[Creature]) -> None:
    play.change_fight(order=order.without(play.fight.order, ids_of(crossing)))
    go_is_over = joining.leave(play, crossing)
    joining.join(play, [creature for creature in crossing if creature.can_go])
    if go_is_over:
        fight.next_go(play)


def _part_from_their_fellows(play: Play, crossing: Sequence[Creature]) -> None:
    """They keep their initiative, in a go of their own."""
    ids = set(ids_of(crossing))
    goes: list[Go] = []
    for go in play.fight.order:
        staying = order.excluding(go.members, ids)
        parting = order.excluding(go.members, staying)
        goes += [replace(go, members=members) for members in (staying, parting) if members]
    play.change_fight(order=tuple(goes))
    if still_acting := order.excluding(play.fight.active, ids):
        play.change_fight(active=still_acting)
