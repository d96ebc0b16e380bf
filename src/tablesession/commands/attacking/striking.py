"""Rolling the blows that were planned, and all that follows from them."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.commands.attacking import hits, riders, telling
from tablesession.commands.attacking.ammunition import use_up
from tablesession.commands.attacking.blows import Blow, Struck, attackers_of
from tablesession.commands.checking.rolling import remember_verdicts
from tablesession.commands.command import Call
from tablesession.dice.terms import Dice
from tablesession.model.creature import ids_of
from tablesession.moves import fight, health, timers
from tablesession.refusal import Refusal
from tablesession.rules.check import resolve
from tablesession.words.rolls import working


def strike(call: Call, blows: Sequence[Blow], called_damage: Dice | None = None) -> None:
    """Damage that was called is dealt on a hit. Any other is offered."""
    struck = [Struck(blow, resolve(blow.check, call.play.roller)) for blow in blows]
    telling.tell(call, struck)
    landed = [each for each in struck if each.hits]
    if called_damage is None:
        _refuse_damage_as_a_face(call, struck)
        hits.offer_damage(call, landed)
        _await_damage(call, landed)
    else:
        _deal(call, struck[0], called_damage)
    riders.offer_saves(call, landed)
    use_up(call, blows)
    attackers = attackers_of(blows)
    hitters = {each.blow.attacker.id for each in landed}
    remember_verdicts(call, [[each] for each in attackers], [each.id in hitters for each in attackers])
    fight.note_acted(call.play, attackers)
    timers.interrupt(call.play, ids_of(attackers))


def _refuse_damage_as_a_face(call: Call, struck: Sequence[Struck]) -> None:
    """In `= 14 6` the 6 is for no die."""
    before, equals, typed = call.text.rpartition("=")
    if equals and len(struck) == 1 and call.play.roller.faces_left == 1:
        *faces, spare = typed.replace(",", " ").split()
        if faces:
            line = f"attack {before.strip()} damage {spare} = {' '.join(faces)}"
            raise Refusal(f"Too many faces: no die is left for {spare}. Is it the damage?", offers=[line])


def _await_damage(call: Call, landed: Sequence[Struck]) -> None:
    """So that `5 damage` knows whom it is for."""
    pairs = {(each.blow.attacker.id, each.blow.target.id) for each in landed}
    if len({target for _, target in pairs}) != 1:
        return
    lasts = list(call.table.last_attacks)
    for place, last in enumerate(lasts):
        if (last.attacker, last.target) in pairs:
            lasts[place] = replace(last, hit_at=call.table.elapsed)
    call.play.change(last_attacks=tuple(lasts))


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
