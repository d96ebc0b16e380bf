"""Attacks and saving throws, which work alike under every system."""

from tablesession.dice.terms import Term, die, modifier
from tablesession.model.creature import Creature
from tablesession.model.log import Tone
from tablesession.model.sheet import Sheet
from tablesession.refusal import Lacking
from tablesession.rules.ask import Ask
from tablesession.rules.check import PASS_OR_FAIL, Check, Throw, reaching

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
