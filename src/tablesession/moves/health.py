"""Hit points: losing them and getting them back. Commands, file edits and the clock all come here."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.model.creature import Creature, ids_of
from tablesession.moves.play import Play


def damage(play: Play, who: Sequence[Creature], amount: int) -> None:
    _shift(play, who, -amount, f"takes {amount}")


def heal(play: Play, who: Sequence[Creature], amount: int) -> None:
    _shift(play, who, amount, f"heals {amount}")


def _shift(play: Play, who: Sequence[Creature], change: int, deed: str) -> None:
    changed = []
    for creature in play.table.among(ids_of(who)):
        sheet = creature.sheet
        if sheet.hp is None:
            raise sheet.lacks("hp", 8)
        now = replace(creature, sheet=sheet.with_hit_points(sheet.hp + change, sheet.max_hp))
        changed.append(now)
        _tell(play, creature, now, deed)
    play.put(*changed)


def _tell(play: Play, was: Creature, now: Creature, deed: str) -> None:
    told = f"{now.name} {deed}: {now.sheet.health}"
    if now.down and not was.down:
        play.announce(f"{told}, DOWN", "bad" if now.side == "party" else "good")
    elif was.down and not now.down:
        play.log(f"{told}, up again")
    else:
        play.log(told)
