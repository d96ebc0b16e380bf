"""Rolling the blows that were planned, and all that follows from them."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.commands.attacking import hits, riders, telling
from tablesession.commands.attacking.ammunition import use_up
from tablesession.commands.attacking.blows import Struck, attackers_of
from tablesession.commands.attacking.plan import Plan
from tablesession.commands.checking.rolling import remember_verdicts
from tablesession.commands.command import FIX_THE_LAST, Call
from tablesession.commands.fighting.resisting import resisted, tell_of_resistances
from tablesession.commands.fighting.wound_rolls import scaled
from tablesession.dice.terms import Dice
from tablesession.model.creature import ids_of
from tablesession.moves import fight, health, timers
from tablesession.parsing.combat.attack_words import routine_of
from tablesession.parsing.combat.wounds import Wound
from tablesession.refusal import Refusal
from tablesession.rules.ask import net
from tablesession.rules.check import resolve
from tablesession.words.damage_kinds import is_only_a_kind, kinds_in
from tablesession.words.rolls import working


def strike(call: Call, plan: Plan) -> None:
    """Damage that was called is dealt on a hit. Any other is offered."""
    blows = plan.blows
    struck = [Struck(blow, resolve(blow.check, call.play.roller)) for blow in blows]
    telling.tell(call, struck)
    landed = [each for each in struck if each.hits]
    if plan.damage is None:
        _refuse_damage_as_a_face(call, struck)
        hits.offer_damage(call, landed)
        _await_damage(call, landed)
    else:
        _deal(call, struck[0], plan.damage, plan)
    riders.offer_saves(call, landed)
    _offer_it_as_a_face(call, struck[0], plan)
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


def _deal(call: Call, struck: Struck, damage: Dice, plan: Plan) -> None:
    target = struck.blow.target
    call.reading += f" · {damage} damage on a hit"
    health.hit_points(target.sheet)  # a miss would hide that there are none
    if not struck.hits:
        return
    call.play.roller.follow_up()
    roll = call.play.roller.roll(damage, "damage")
    kind = min(kinds_in(plan.label), default="") if is_only_a_kind(plan.label) else ""
    [wound] = resisted([Wound([target], damage, kind=kind)], plan.ruling)
    points = scaled(max(roll.total, 0), wound.resisters.get(target.id, wound.scale))
    health.damage(call.play, [target], points)
    if damage.count:
        call.play.detail(working(roll))
    tell_of_resistances(call, [wound], plan.ruling)


def _offer_it_as_a_face(call: Call, struck: Struck, plan: Plan) -> None:
    """`rolled 10` holds the player's bonuses, where the GM may have meant the bare die."""
    to_hit = struck.blow.to_hit
    if to_hit is None or struck.result.rolls[0].faces:
        return
    face = struck.result.rolls[0].total
    own = net(list(to_hit.own))
    if not own or not 1 <= face <= 20:
        return
    call.play.detail(f"{face} is taken to include the sheet's {own:+}; the bare die is `= {face}`", "quiet")
    is_one_of_several = len(routine_of(struck.blow.attacker, None)) > 1 or struck.blow.attack.count > 1
    if call.typed.total and to_hit.dice.count == 1 and not (is_one_of_several and plan.label):
        once = " once" if is_one_of_several else ""
        call.play.offer(f"{FIX_THE_LAST}{call.command.name} {call.typed.before}{once} = {face}")
