"""Who takes part in an attack: the selected, the able, and whom each one strikes."""

from collections.abc import Sequence
from itertools import cycle, islice

from tablesession.commands.command import Call
from tablesession.dice.terms import die
from tablesession.model import order
from tablesession.model.creature import Creature, ids_of
from tablesession.model.table import LastAttack
from tablesession.names.handles import handle, handles
from tablesession.names.labels import label
from tablesession.parsing.combat.attackers import whom
from tablesession.parsing.who.creatures import living, standing
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.english import listing
from tablesession.words.quoting import quote

_MOST_OFFERS = 6


def selected_attackers(call: Call, targets: Sequence[Creature], *, alone: bool) -> list[Creature]:
    """Whoever is selected, with the rest of their group while it has the go."""
    [selected] = call.selected
    aimed_at = set(ids_of(targets))
    if selected.id in aimed_at:
        raise whom([selected])
    acting = order.acting(call.table)
    if alone or selected.group is None or selected.id not in ids_of(acting):
        return [selected]
    fellows = [each for each in acting if each.group == selected.group and each.side == selected.side]
    return [each for each in fellows if each.id not in aimed_at]


def able(call: Call, attackers: list[Creature]) -> list[Creature]:
    """The helpless are left out by name, and refused if they are all that there is."""
    upright = standing(living(attackers))
    helpless = [attacker for attacker in upright if attacker.helpless]
    if not helpless:
        return upright
    effects = [effect.name for attacker in helpless for effect in attacker.effects if effect.helpless]
    causes = list(dict.fromkeys(effects))
    if len(helpless) == len(upright):
        remedy = f"clear {handles(call.table, helpless)} {quote(causes[0])}"
        raise Refusal(f"{label(helpless)} cannot attack while {listing(causes, 'or')}.", offers=[remedy])
    call.play.log(f"{label(helpless)} cannot attack: {listing(causes, 'or')}", "quiet")
    return [attacker for attacker in upright if not attacker.helpless]


def worth_attacking(targets: list[Creature]) -> list[Creature]:
    """Of several, the fallen are passed over while anyone stands."""
    return [target for target in targets if not target.down] or targets


def last_attacks(call: Call, attackers: Sequence[Creature]) -> dict[int, LastAttack]:
    """What each is to do again. In a group, one whose target is gone joins a fellow."""
    table = call.table
    ids = set(ids_of(attackers))
    own = {last.attacker: last for last in table.last_attacks if last.attacker in ids}
    standing_ids = {each.id for each in table.creatures if each.here and not each.down}
    open_ones = {each: last for each, last in own.items() if last.target in standing_ids}
    if not open_ones:
        raise _no_last_target(call, attackers, table.among(last.target for last in own.values()))
    fellows = cycle(open_ones.values())
    return {each.id: open_ones.get(each.id) or next(fellows) for each in attackers}


def _no_last_target(call: Call, attackers: Sequence[Creature], fallen: list[Creature]) -> Unfinished:
    table = call.table
    enemies = [each for each in table.creatures if each.side != attackers[0].side]
    choices = [each for each in enemies if each.here and not each.down][:_MOST_OFFERS]
    offers = [f"attack {handle(table, choice)} {call.text}".strip() for choice in choices]
    if fallen:
        return Unfinished(f"{fallen[0].name} is out of the fight. Attack whom?", offers=offers)
    return Unfinished("Attack whom?", offers=offers)


def in_turn(targets: Sequence[Creature], count: int) -> list[Creature]:
    return list(islice(cycle(targets), count))


def by_lot(call: Call, targets: Sequence[Creature], count: int, dice_to_come: int) -> list[Creature]:
    """Typed faces are for the attacks. Only where there are enough for both do the lots take the first."""
    roller = call.play.roller
    lots = die(len(targets), count)
    are_typed = roller.faces_left >= count + dice_to_come and not roller.has_total
    roll = roller.roll(lots, "targets") if are_typed else roller.roll_untyped(lots, "targets")
    return [targets[face - 1] for face in roll.faces[0]]
