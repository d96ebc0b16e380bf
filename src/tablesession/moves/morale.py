"""The moments at which a side's morale is tested: when it first loses someone, and when half are down."""

from collections import Counter
from collections.abc import Sequence

from tablesession.model.creature import Creature
from tablesession.moves.play import Play
from tablesession.names.handles import handles


def offers(play: Play, fallen: Sequence[Creature]) -> list[str]:
    """The morale rolls that these falls call for."""
    commands = []
    for side, just_lost in Counter(creature.side for creature in fallen).items():
        everyone = play.table.on_side(side)
        members = [creature for creature in everyone if creature.status != "away"]
        shaken_kinds = {creature.kind for creature in members if _can_break(creature)}
        if shaken_kinds and _is_tested(members, play.fight.cleared.get(side, 0), just_lost):
            alike = [creature for creature in everyone if creature.kind in shaken_kinds]
            commands.append(f"morale {handles(play.table, alike)}")
    return commands


def _can_break(creature: Creature) -> bool:
    return not creature.down and creature.sheet.morale is not None


def _is_tested(members: Sequence[Creature], cleared: int, just_lost: int) -> bool:
    """The fallen that were `cleared` from the table still count."""
    half = (len(members) + cleared) / 2
    lost = len([creature for creature in members if creature.down]) + cleared
    lost_before = lost - just_lost
    return lost_before == 0 or lost_before < half <= lost
