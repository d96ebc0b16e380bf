"""Which skill an attack is made with, in the games where an attack is a skill's check."""

from collections.abc import Callable

from msgspec.structs import replace

from tablesession.model.attack import NO_ABILITY, Attack
from tablesession.model.creature import Creature
from tablesession.names.handles import handle
from tablesession.refusal import Lacking
from tablesession.rules.ask import Ask
from tablesession.rules.check import Check
from tablesession.rules.check_system import Strike
from tablesession.words.english import listing
from tablesession.words.matching import same_noun
from tablesession.words.quoting import quote

_SUCCESSES = ("amazing", "good", "ordinary")


def with_skill(ask: Ask, attack: Attack) -> Ask:
    """What was named, else the attack's skill, else a skill of the attack's name, else an ability."""
    if ask.skill_name or ask.abilities:
        return ask
    if skill := same_noun(attack.skill or attack.name, ask.sheet.skills):
        return replace(ask, skill_name=skill)
    ability = attack.ability or ask.sheet.attack_ability
    abilities = (ability,) if ability and ability != NO_ABILITY else ()
    return replace(ask, skill_name=attack.skill, abilities=abilities)


def which_skill(ask: Ask, target: Creature) -> Lacking:
    who = handle(ask.table, ask.who)
    whom = handle(ask.table, target)
    choices = list(ask.sheet.skills or ask.sheet.abilities)
    if ask.last("vs") is None:
        offers = [f"attack {who} {whom} {quote(name)}" for name in choices]
    else:
        offers = [f"check {who} {quote(name)} vs {whom}" for name in choices]
    if not choices:
        return ask.sheet.lacks("str", 10)
    return Lacking(f"Which skill does {ask.who.name} use? Name {listing(choices, 'or')}.", offers=offers)


def graded_attack(build: Callable[[Ask], Check], ask: Ask, target: Creature, attack: Attack) -> Strike:
    """The skill's own check, in which any success hits."""
    ask = with_skill(ask, attack)
    if not ask.skill_name and not ask.abilities:
        raise which_skill(ask, target)
    check = build(replace(ask, target=target, attack=attack))
    return Strike(check, _SUCCESSES)
