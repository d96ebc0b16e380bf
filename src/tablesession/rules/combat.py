"""Attacks and saving throws, which work alike under every system."""

from tablesession.dice.notation import die, modifier
from tablesession.model.creature import Creature
from tablesession.model.log import Tone
from tablesession.refusal import Lacking
from tablesession.rules.ask import Ask
from tablesession.rules.check import PASS_OR_FAIL, Check, Throw, reaching

_OUTCOMES: dict[str, Tone] = {"hit": "good", "miss": "bad"}


def attack(ask: Ask, target: Creature) -> Check:
    dice = die(20).plus(modifier(ask.sheet.attack_bonus, "to hit"))
    if ability := next(iter(ask.abilities), ask.sheet.attack_ability):
        dice = dice.plus(modifier(ask.sheet.classic(ability), ability.capitalize()))
    dice = dice.plus(*ask.modifiers())
    defence, direction, needs = target.sheet, ask.table.settings.combat.armour_class, 20
    if defence.dv is not None:
        dice = dice.plus(modifier(defence.dv, "DV"))
    elif defence.ac is None:
        raise defence.lacks("ac", 12 if direction == "ascending" else 7)
    elif direction is None:
        raise Lacking(
            "The party file does not say which way armour class runs. Type `edit`, and under [combat] "
            'add armour_class = "descending" or "ascending".'
        )
    elif direction == "descending":
        dice = dice.plus(modifier(defence.ac, "AC"))
    else:
        needs = defence.ac
    throw = Throw(dice, f"needs {needs}", any_total=True)
    return reaching(f"{ask.who.name} attacks {target.name}", throw, {"hit": needs}, _OUTCOMES)


def saving_throw(ask: Ask, name: str) -> Check:
    needs = ask.sheet.saves[name]
    throw = Throw(die(20).plus(*ask.modifiers()), f"needs {needs}", any_total=True)
    return reaching(f"{ask.who.name}: save against {name}", throw, {"success": needs}, PASS_OR_FAIL)
