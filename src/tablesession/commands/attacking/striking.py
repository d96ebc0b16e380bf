"""Rolling the blows that were planned, and all that follows from them."""

from collections.abc import Sequence

from tablesession.commands.attacking import hits, riders, telling
from tablesession.commands.attacking.ammunition import use_up
from tablesession.commands.attacking.blows import Blow, Struck, attackers_of
from tablesession.commands.command import Call
from tablesession.commands.rolling import remember_verdicts
from tablesession.dice.terms import Dice
from tablesession.model.creature import ids_of
from tablesession.moves import fight, health, timers
from tablesession.rules.check import resolve
from tablesession.words.rolls import working


def strike(call: Call, blows: Sequence[Blow], called_damage: Dice | None = None) -> None:
    """Damage that was called is dealt on a hit. Any other is offered."""
    struck = [Struck(blow, resolve(blow.check, call.play.roller)) for blow in blows]
    telling.tell(call, struck)
    landed = [each for each in struck if each.hits]
    if called_damage is None:
        hits.offer_damage(call, landed)
    else:
        _deal(call, struck[0], called_damage)
    riders.offer_saves(call, landed)
    use_up(call, blows)
    attackers = attackers_of(blows)
    hitters = {each.blow.attacker.id for each in landed}
    remember_verdicts(call, [[each] for each in attackers], [each.id in hitters for each in attackers])
    fight.note_acted(call.play, attackers)
    timers.interrupt(call.play, ids_of(attackers))


def _deal(call: Call, struck: Struck, damage: Dice) -> None:
    target = struck.blow.target
    call.reading += f" · {damage} damage on a hit"
    health.hit_points(target.sheet)  # a miss would hide that there are none
    if not struck.hits:
        return
    call.play.roller.follow_up()
    roll = call.play.roller.roll(damage, "damage")
    health.damage(call.play, [target], max(roll.total, 0))
    if damage.count:
        call.play.detail(working(roll))
