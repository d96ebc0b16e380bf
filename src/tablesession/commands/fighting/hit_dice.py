"""`spend WHO N hit dice`: healing by the sheet's own die, of which there is one a level each day."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.commands.checking.rolling import roll_for_value
from tablesession.commands.command import Call
from tablesession.dice.notation import parse_dice
from tablesession.dice.terms import Dice, modifier
from tablesession.model.creature import Creature
from tablesession.model.hit_dice import HIT_DICE
from tablesession.moves import health
from tablesession.names.handles import handle
from tablesession.names.labels import label
from tablesession.parsing.who.creatures import living
from tablesession.refusal import Lacking, Refusal
from tablesession.rules.registry import ability_bonus
from tablesession.words.numbers import WHOLE, number_of
from tablesession.words.rolls import working

# Left to be compiled on first use, which the first screen does not wait for.
_SO_MANY = rf"(?P<count> a | {WHOLE} )? [ ]? (?: hit[ ]die | hit[ ]dice | hd ) (?: [ ]each )?"
_USUAL_DICE = ("d8", "d10", "d6", "d12")
_MOST_OFFERS = 12


def spend_hit_dice(call: Call, who: Sequence[Creature]) -> bool:
    """Play the rest of a `spend` line if it is some hit dice of the party's. Otherwise nothing is read."""
    said = re.fullmatch(_SO_MANY, call.words.keys(), re.VERBOSE)
    count = int(number_of(said["count"] or "1")) if said else 0
    if not count or any(creature.side != "party" for creature in who):
        return False
    call.words.read()
    for creature in living(list(who)):
        _spend(call, creature, count)
    if len(who) > 1:
        call.reading = f"{label(who)} each spend {_so_many(count)}"
        call.odds = None
        call.value = None
    return True


def _so_many(count: int) -> str:
    return "1 hit die" if count == 1 else f"{count} hit dice"


def _left(creature: Creature) -> int:
    """A new level brings one more."""
    sheet = creature.sheet
    spent = sheet.refills.get(HIT_DICE, 0) - sheet.counters.get(HIT_DICE, 0)
    return max(sheet.level - spent, 0)


def _spend(call: Call, creature: Creature, count: int) -> None:
    sheet = creature.sheet
    left = _left(creature) - count
    if left < 0:
        raise Refusal(f"{creature.name} has {_so_many(_left(creature))} left. A night gives them back.")
    roll = roll_for_value(call, _healing(call, creature, count), f"{creature.name} spends {_so_many(count)}")
    counted_down = replace(sheet.with_tally(HIT_DICE, left), refills=sheet.refills | {HIT_DICE: sheet.level})
    call.play.put(replace(creature, sheet=counted_down))
    health.heal(call.play, [creature], max(roll.total, 0), f"{_so_many(count)}, {left} left")
    call.play.detail(working(roll), "quiet")


def _healing(call: Call, creature: Creature, count: int) -> Dice:
    sheet = creature.sheet
    if not sheet.hit_die:
        lines = [f"set {handle(call.table, creature)} hit_die {die}" for die in _USUAL_DICE]
        reason = f"{sheet.name} has no hit_die on the sheet. Give one, as in `{lines[0]}`."
        raise Lacking(reason, offers=lines)
    terms = [replace(term, count=term.count * count) for term in parse_dice(sheet.hit_die).terms]
    bonus = ability_bonus(call.table.settings, sheet, "con") if sheet.has_bonus("con") else 0
    return Dice(tuple(terms)).plus(modifier(bonus * count, "Con"))


def offer_hit_dice(call: Call) -> None:
    """To those of the party who are hurt, and can spend one."""
    hurt = [member for member in call.table.party if member.sheet.hp != member.sheet.max_hp]
    able = [member for member in hurt if member.sheet.hit_die and _left(member)]
    call.play.offer(*(f"spend {handle(call.table, member)} 1 hit die" for member in able[:_MOST_OFFERS]))
