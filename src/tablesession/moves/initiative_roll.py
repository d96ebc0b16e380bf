"""Rolling initiative for a band: those who share one roll and one go."""

from collections.abc import Sequence

from msgspec import Struct

from tablesession.dice.notation import parse_dice
from tablesession.dice.terms import modifier
from tablesession.model.creature import Creature, ids_of
from tablesession.model.fight import Go
from tablesession.moves.play import Play
from tablesession.names.labels import label
from tablesession.rules.registry import initiative_bonus
from tablesession.words.rolls import working


class Rolled(Struct, frozen=True):
    go: Go
    working: str


def band_name(band: Sequence[Creature], *, sides: bool) -> str:
    if not sides:
        return label(band)
    names = dict.fromkeys(creature.side for creature in band)
    return " and ".join(names).capitalize()


def roll_initiative(play: Play, band: Sequence[Creature]) -> Rolled:
    sides = play.fight.sides
    dice = parse_dice(play.table.settings.initiative.roll)
    name = band_name(band, sides=sides)
    bonus = 0 if sides else initiative_bonus(play.table.settings, band[0].sheet)
    roll = play.roller.roll(dice.plus(modifier(bonus)), name, any_total=True)
    return Rolled(Go(ids_of(band), roll.total), f"{name} {working(roll)}")
