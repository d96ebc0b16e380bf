"""From the words of `attack` to the blows that it strikes."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from tablesession.commands.attacking import aiming
from tablesession.commands.attacking.blows import Blow, blow
from tablesession.commands.attacking.telling import foresee_blows
from tablesession.commands.checking.rolling import only_odds_are_wanted
from tablesession.commands.command import Call
from tablesession.commands.fighting.resisting import lift_ruling
from tablesession.dice.terms import Dice
from tablesession.model.attack import Attack
from tablesession.model.creature import Creature
from tablesession.model.table import LastAttack
from tablesession.names.handles import handle
from tablesession.names.labels import label
from tablesession.parsing.checks.word_order import detach_colons, known_options, take_label
from tablesession.parsing.combat import attack_words
from tablesession.parsing.combat.attack_options import read_attack_ask
from tablesession.parsing.combat.attackers import read_sides
from tablesession.refusal import Refusal
from tablesession.rules.alike import unmarked
from tablesession.rules.ask import Ask
from tablesession.rules.registry import table_system

_MOST_BLOWS = 3000
_MOST_OFFERS = 6
_MOST_FORESEEN = 20  # of the targets that a lot may fall on


class Plan(Struct, frozen=True):
    blows: list[Blow]
    damage: Dice | None = None  # as it was called, to be dealt on a hit
    label: str = ""  # which may be the kind of that damage
    ruling: str = ""  # on whether it is resisted


class _Turn(Struct, frozen=True):
    """Attacks by one creature that go to one target."""

    ask: Ask
    name: str | None
    attacks: list[Attack]


def plan_attack(call: Call) -> Plan:
    """Also fills in the preview, and notes what `attack` alone is to do next time."""
    words = call.words
    table = call.table
    detach_colons(words)
    roller = call.play.roller
    ruling = lift_ruling(words)
    kind = attack_words.lift_kind(words)
    damage = attack_words.lift_damage(words) if roller.has_total or roller.faces_left else None
    named, targets = read_sides(words, table, call.selected)
    words.pass_over("again")
    note = take_label(words, table).removesuffix("to hit")
    is_by_lot = attack_words.lift_random(words)
    most = attack_words.lift_count(words, named or call.selected)
    numbered = [word for word, takes in known_options(table).items() if takes == "a number"]
    called = attack_words.lift_called(words, numbered)
    if called:
        roller.call_out(called.total)
        damage = damage or called.damage
    if (kind or ruling) and not damage:
        raise Refusal(f'"{kind or ruling}" goes with damage. Give the roll to hit, and then the damage.')
    note = ", ".join(filter(None, [note, kind]))
    attackers = named or aiming.selected_attackers(call, targets, alone=roller.has_total)
    attackers = aiming.able(call, attackers)
    lasts = {} if targets else aiming.last_attacks(call, attackers)
    turns = _turns(call, attackers, lasts)
    if len(turns) == 1 and (roller.has_total or damage):
        most = 1  # a player calls each attack separately
    if most:
        turns = [replace(turn, attacks=turn.attacks[:most]) for turn in turns]
    is_called = called or damage or (roller.has_total and not roller.faces_left)
    if is_called and len(turns) > 1:
        raise Refusal(f"A called number is for one attacker, not {label(attackers)}.")
    if lasts:
        targets = table.among(lasts[attacker.id].target for attacker in attackers)
    else:
        targets = aiming.worth_attacking(targets)
        turns = _spread(call, turns, targets, is_by_lot=is_by_lot)
    blows = _deal_out(call, turns, targets, note, is_by_lot=is_by_lot and not lasts and len(targets) > 1)
    return Plan(blows, damage, note, ruling)


def _turns(call: Call, attackers: Sequence[Creature], lasts: dict[int, LastAttack]) -> list[_Turn]:
    reserved = list(known_options(call.table)) if table_system(call.table.settings).own_attack else []
    skills = [skill.lower() for skill in call.table.skill_names]
    typed = attack_words.lift_attack_name(call.words, attackers, [*reserved, *skills, "adv", "dis"])
    asks: dict[object, Ask] = {}
    turns = []
    for attacker in attackers:
        # Sheets with the same skills read the words alike.
        reader = (tuple(attacker.sheet.skills), attacker.sheet.thac0 is None)
        if reader not in asks:
            asks[reader] = _read_ask(call, attacker)
        turns.append(_turn(replace(asks[reader], who=attacker), typed, lasts.get(attacker.id)))
    if (count := sum(len(turn.attacks) for turn in turns)) > _MOST_BLOWS:
        raise Refusal(f"That is {count:,} attacks; a line takes at most {_MOST_BLOWS:,}. Name fewer.")
    return turns


def _read_ask(call: Call, attacker: Creature) -> Ask:
    words = call.words.fork()
    try:
        return read_attack_ask(words, Ask(call.table, attacker))
    except Refusal as refusal:
        raise attack_words.with_attacks_listed(refusal, words, [attacker]) from None


def _turn(ask: Ask, typed: str | None, last: LastAttack | None) -> _Turn:
    names_the_means = typed or ask.skill_name or ask.abilities
    if last and not names_the_means:
        ask = replace(ask, skill_name=last.skill, abilities=last.abilities)
        is_still_there = last.name in attack_words.attack_names([ask.who])
        typed = last.name if is_still_there else None
    attacks = attack_words.routine_of(ask.who, typed or _attack_with_skill(ask))
    return _Turn(ask, attacks[0].name if typed else None, attacks)


def _attack_with_skill(ask: Ask) -> str | None:
    """A skill that is named picks the attack that uses it."""
    for attack in ask.sheet.all_attacks:
        if attack.skill and attack.skill.lower() == (ask.skill_name or "").lower():
            return attack.name
    return None


def _spread(call: Call, turns: list[_Turn], targets: Sequence[Creature], *, is_by_lot: bool) -> list[_Turn]:
    """A lone attacker with several targets deals out their attacks."""
    if len(turns) > 1 or len(targets) == 1:
        return turns
    [turn] = turns
    if len(turn.attacks) > 1 or is_by_lot:
        return [replace(turn, attacks=[attack]) for attack in turn.attacks]
    attacker = handle(call.table, turn.ask.who)
    rest = call.words.as_typed()
    offers = [
        f"attack {attacker} {handle(call.table, each)} {rest}".strip() for each in targets[:_MOST_OFFERS]
    ]
    raise Refusal(
        f"One attack takes one creature here, not {label(targets)}. Name one, or add `random`.",
        offers=[f"attack {call.text} random", *offers],
    )


def _deal_out(
    call: Call, turns: Sequence[_Turn], targets: Sequence[Creature], note: str, *, is_by_lot: bool
) -> list[Blow]:
    dealt = aiming.in_turn(targets, len(turns))
    blows = _blows(call, turns, dealt, note)
    if is_by_lot:
        others = targets[len(turns) : _MOST_FORESEEN]
        possible = blows + _blows(call, [turns[0]] * len(others), others, note)
        foresee_blows(call, possible, f"{label(targets)} at random", len(blows))
        dice = sum(throw.dice.count for each in blows for throw in each.check.throws if not throw.only_after)
        dealt = aiming.by_lot(call, targets, len(turns), dice)
        blows = _blows(call, turns, dealt, note)
    else:
        foresee_blows(call, blows, label(list({each.id: each for each in dealt}.values())), len(blows))
    _remember(call, turns, dealt)
    return blows


def _blows(call: Call, turns: Sequence[_Turn], dealt: Sequence[Creature], note: str) -> list[Blow]:
    system = table_system(call.table.settings)
    may_share = only_odds_are_wanted(call, len(turns))
    latest: dict[int, tuple[object, list[Blow]]] = {}  # by target
    blows = []
    for turn, target in zip(turns, dealt, strict=True):
        who = turn.ask.who
        likeness = (unmarked(who.sheet), who.effects, turn.attacks, turn.ask.skill_name, turn.ask.abilities)
        earlier, made = latest.get(target.id, (None, []))
        if may_share and likeness == earlier:
            blows += [replace(each, attacker=who) for each in made]
            continue
        made = [blow(turn.ask, target, attack, system, note) for attack in turn.attacks]
        latest[target.id] = likeness, made
        blows += made
    return blows


def _remember(call: Call, turns: Sequence[_Turn], dealt: Sequence[Creature]) -> None:
    table = call.table
    lasts = {last.attacker: last for last in table.with_no_damage_awaited() if last.attacker in table.by_id}
    for turn, target in zip(turns, dealt, strict=True):
        ask = turn.ask
        lasts[ask.who.id] = LastAttack(ask.who.id, target.id, turn.name, ask.skill_name, ask.abilities)
    call.play.change(last_attacks=tuple(lasts.values()))
