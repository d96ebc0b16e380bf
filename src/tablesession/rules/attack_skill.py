"""Which skill an attack is made with, in the games where an attack is a skill's check."""

from collections.abc import Callable

from msgspec.structs import replace

from tablesession.model.attack import NO_ABILITY, Attack, by_routine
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


def attack_with(ask: Ask) -> Attack:
    """The attack that uses the skill or has its name, else the sheet's first."""
    attacks = ask.sheet.all_attacks
    for attack in attacks:
        if ask.skill_name and same_noun(ask.skill_name, [attack.skill or attack.name]):
            return attack
    return by_routine(attacks)[0][0]


def which_skill(ask: Ask) -> Lacking:
    sheet = ask.sheet
    skills = [quote(name) for name, skill in sheet.skills.items() if skill.in_six is None]
    choices = skills or list(sheet.abilities | sheet.bonuses)
    if not choices:
        line = f"set {handle(ask.table, ask.who)} str 10 attack_ability str"
        return Lacking(
            f"{ask.who.name} has no skill or ability to attack with. Give one, as in `{line}`.", offers=[line]
        )
    offers = [_line_with(ask, name) for name in choices]
    return Lacking(f"Which skill does {ask.who.name} use? Name {listing(choices, 'or')}.", offers=offers)


def _line_with(ask: Ask, skill: str) -> str:
    """The line that was typed, with this skill."""
    who = handle(ask.table, ask.who)
    words = ["check", who, skill]
    if ask.target and not ask.last("vs"):
        weapon = quote(ask.attack.name) if ask.attack and ask.attack.name else ""
        words = ["attack", who, handle(ask.table, ask.target), weapon, skill]
    for option in ask.options:
        words.append(f"vs {handle(ask.table, option.creature)}" if option.creature else str(option))
    return " ".join(word for word in words if word)


def graded_attack(build: Callable[[Ask], Check], ask: Ask, target: Creature, attack: Attack) -> Strike:
    """The skill's own check, in which any success hits."""
    ask = replace(with_skill(ask, attack), target=target, attack=attack)
    if not ask.skill_name and not ask.abilities:
        raise which_skill(ask)
    return Strike(build(ask), _SUCCESSES)
