"""Attacks and saving throws, which work alike under every system."""

from tablesession.dice.terms import Term, die, modifier
from tablesession.model.attack import NO_ABILITY, Attack
from tablesession.model.creature import Creature
from tablesession.model.hit_dice import hit_dice_of
from tablesession.model.log import Tone
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.refusal import Lacking
from tablesession.rules.ask import Ask, net
from tablesession.rules.check import PASS_OR_FAIL, Check, Throw, reaching
from tablesession.rules.registry import table_system

_OUTCOMES: dict[str, Tone] = {"hit": "good", "miss": "bad"}
_TO_REACH = 20  # where the defence is added to the roll


def attack(ask: Ask, target: Creature) -> Check:
    dice = die(20).plus(*_attack_modifiers(ask))
    added, needs = _defence(target.sheet, ask.table.settings.combat.armour_class)
    throw = Throw(dice.plus(added), f"needs {needs}", any_total=True)
    title = f"{ask.who.name} attacks {target.name}"
    return reaching(title, throw, {"hit": needs}, _OUTCOMES)


def _attack_modifiers(ask: Ask) -> list[Term]:
    sheet = ask.sheet
    terms = [modifier(sheet.attack_bonus, "to hit")]
    ability = ask.abilities[0] if ask.abilities else sheet.attack_ability
    if ability:
        terms.append(modifier(sheet.classic(ability), ability.capitalize()))
    return terms + ask.modifiers()


def _defence(sheet: Sheet, direction: str | None) -> tuple[Term, int]:
    """What the defender adds to the attack roll, and the total that hits."""
    if sheet.dv is not None:
        return modifier(sheet.dv, "DV"), _TO_REACH
    if sheet.ac is None:
        example = 12 if direction == "ascending" else 7
        raise sheet.lacks("ac", example)
    if direction is None:
        raise Lacking(
            "Which way does armour class run? Type `option armour_class descending` if lower is better, "
            "or `option armour_class ascending`.",
            offers=["option armour_class descending", "option armour_class ascending"],
        )
    if direction == "descending":
        return modifier(sheet.ac, "AC"), _TO_REACH
    return modifier(0), sheet.ac


def saving_throw(ask: Ask, name: str) -> Check:
    needs = ask.sheet.saves[name]
    dice = die(20).plus(*ask.modifiers())
    throw = Throw(dice, f"needs {needs}", any_total=True)
    title = f"{ask.who.name}: save against {name}"
    return reaching(title, throw, {"success": needs}, PASS_OR_FAIL)


def attack_bonus(table: Table, sheet: Sheet, attack: Attack) -> int:
    """For showing, so an ability that the sheet lacks counts for nothing."""
    ability = ability_of(sheet, attack)
    if ability and not sheet.has_bonus(ability):
        ability = None
    return net([thac0_term(table, sheet, attack), *own_terms(table, sheet, attack, ability)])


def ability_of(sheet: Sheet, attack: Attack) -> str | None:
    if attack.ability == NO_ABILITY:
        return None
    return attack.ability or sheet.attack_ability


def ability_bonus(table: Table, sheet: Sheet, ability: str) -> int:
    if table_system(table.settings).modern_bonuses:
        return sheet.modern(ability)
    return sheet.classic(ability)


def own_terms(table: Table, sheet: Sheet, attack: Attack, ability: str | None) -> list[Term]:
    """The bonuses that a player adds before calling a number."""
    terms = []
    if sheet.thac0 is None:
        terms.append(modifier(sheet.to_hit or 0, "to hit"))
    terms.append(modifier(attack.bonus or 0, attack.name or "attack"))
    if ability:
        terms.append(modifier(ability_bonus(table, sheet, ability), ability.capitalize()))
    return terms


def thac0_term(table: Table, sheet: Sheet, attack: Attack) -> Term:
    """The bonus that THAC0 stands for: the sheet's, or that of its hit dice."""
    thac0 = sheet.thac0
    label = "THAC0"
    has_a_bonus = sheet.to_hit is not None or attack.bonus is not None
    if thac0 is None and not has_a_bonus and (hit_dice := hit_dice_of(sheet)):
        thac0 = hit_dice.thac0
        label = "HD"
    if thac0 is None:
        return modifier(0)
    # Armour class 0 is 19 when it ascends, and is hit with a total of 20 when it descends.
    hits_ac_0 = 19 if table.settings.combat.armour_class == "ascending" else 20
    return modifier(hits_ac_0 - thac0, label)
