"""Hit points: losing them and getting them back. Commands, file edits and the clock all come here."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.model.creature import Creature, ids_of
from tablesession.moves.amounts import Amount, amount_for, with_cause
from tablesession.moves.play import Play


def damage(play: Play, who: Sequence[Creature], amount: Amount, cause: str = "") -> None:
    _shift(play, who, amount, -1, cause)


def heal(play: Play, who: Sequence[Creature], amount: Amount, cause: str = "") -> None:
    _shift(play, who, amount, 1, cause)


def heal_fully(play: Play, who: Sequence[Creature], cause: str = "") -> None:
    missing = {creature.id: (creature.sheet.max_hp or 0) - (creature.sheet.hp or 0) for creature in who}
    heal(play, who, missing, cause)


def _shift(play: Play, who: Sequence[Creature], amount: Amount, sign: int, cause: str) -> None:
    verb = "heals" if sign > 0 else "takes"
    changed = []
    for creature in play.table.among(ids_of(who)):
        points = amount_for(creature, amount)
        sheet = creature.sheet
        if sheet.hp is None:
            raise sheet.lacks("hp", 8)
        now = replace(creature, sheet=sheet.with_hit_points(sheet.hp + sign * points, sheet.max_hp))
        changed.append(now)
        _tell(play, creature, now, with_cause(f"{verb} {points}", cause))
    play.put(*changed)


def _tell(play: Play, was: Creature, now: Creature, deed: str) -> None:
    told = f"{now.name} {deed}: {now.sheet.health}"
    if now.down and not was.down:
        play.announce(f"{told}, DOWN", "bad" if now.side == "party" else "good")
    elif was.down and not now.down:
        play.log(f"{told}, up again")
    else:
        play.log(told)
