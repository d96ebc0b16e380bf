"""The moments at which a side's morale is tested: when it first loses someone, and when half are lost."""

from collections import Counter
from collections.abc import Sequence

from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.moves.play import Play
from tablesession.names.handles import handles


def offers(play: Play, lost: Sequence[Creature]) -> list[str]:
    """The morale rolls that these losses call for."""
    commands = []
    for side, just_lost in Counter(creature.side for creature in lost if _counts(creature)).items():
        everyone = play.table.on_side(side)
        members = [creature for creature in everyone if _counts(creature)]
        shaken_kinds = {creature.kind for creature in members if _can_break(play.table, creature)}
        if shaken_kinds and _is_tested(play, members, play.fight.cleared.get(side, 0), just_lost):
            alike = [creature for creature in everyone if creature.kind in shaken_kinds]
            commands.append(f"morale {handles(play.table, alike)}")
    return commands


def _counts(creature: Creature) -> bool:
    return creature.fled or creature.status != "away"


def has_morale(table: Table, creature: Creature) -> bool:
    is_a_check = table.settings.customs.morale is not None and creature.side == "foes"
    return is_a_check or creature.sheet.morale is not None


def _can_break(table: Table, creature: Creature) -> bool:
    return creature.can_act and creature.here and has_morale(table, creature)


def _is_tested(play: Play, members: Sequence[Creature], cleared: int, just_lost: int) -> bool:
    """The lost that were `cleared` from the table still count. A morale that is a check waits for half."""
    half = (len(members) + cleared) / 2
    lost = len([creature for creature in members if creature.lost]) + cleared
    lost_before = lost - just_lost
    is_the_first = lost_before == 0 and play.table.settings.customs.morale is None
    return is_the_first or lost_before < half <= lost
