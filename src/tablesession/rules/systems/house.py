"""House systems: a formula and its outcomes, from the party file."""

import re
from collections.abc import Callable
from functools import partial

from tablesession.dice.notation import parse_formula
from tablesession.dice.terms import Dice
from tablesession.dice.variants import is_the_d20
from tablesession.model.log import Tone
from tablesession.model.settings import HouseSystem
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.rules.ask import Ask
from tablesession.rules.check import Check, Throw, reaching
from tablesession.rules.check_system import Glance, System
from tablesession.rules.percentile import percent_of, percentile
from tablesession.rules.systems.d20 import modern_glance

FORMULA_WORDS: dict[str, Callable[[Ask], int]] = {
    "score": lambda ask: ask.sheet.score(ask.ability),
    "classic": lambda ask: ask.sheet.classic(ask.ability),
    "modern": lambda ask: ask.sheet.modern(ask.ability),
    "ranks": lambda ask: ask.skill.ranks,
    "level": lambda ask: ask.sheet.level,
}


def _used(house: HouseSystem) -> list[str]:
    words = re.findall("[a-z]+", house.roll.lower())
    return [word for word in words if word in FORMULA_WORDS]


def blank_formula(roll: str) -> Dice:
    """The formula with zeros for its words, to see that it reads."""
    return parse_formula(roll, dict.fromkeys(FORMULA_WORDS, 0))


def _least_totals(house: HouseSystem) -> dict[str, int]:
    least = {}
    for grade in house.outcomes:
        if grade.least is not None:
            least[grade.name] = grade.least
    return least


def _tones(house: HouseSystem) -> dict[str, Tone]:
    names = [grade.name for grade in house.outcomes]
    tones: dict[str, Tone] = dict.fromkeys(names, "mixed")
    tones[names[-1]] = "bad"
    tones[names[0]] = "good"
    return tones


def _build(house: HouseSystem, ask: Ask) -> Check:
    percent = percent_of(ask.skill)
    if percent is not None and "ranks" not in _used(house):
        return percentile(ask, percent, ask.modifiers())
    numbers = {word: FORMULA_WORDS[word](ask) for word in _used(house)}
    dice = parse_formula(house.roll, numbers)
    notes = []
    if any(is_the_d20(term) and not term.keep for term in dice.terms):
        dice = ask.with_edge(dice)
    else:
        notes = ask.without_d20(house.roll, adds_dice=True)
    dice = dice.plus(*ask.modifiers(), *ask.effect_dice())
    least = _least_totals(house)
    needs = ", ".join(f"{name} from {total}" for name, total in least.items())
    throw = Throw(dice, needs, any_total=True)
    return reaching(ask.title(*notes), throw, least, _tones(house))


def _classic_glance(_: Table, sheet: Sheet, ability: str) -> str:
    return f"{sheet.classic(ability):+}"


def _ability_glance(house: HouseSystem) -> tuple[str, Glance] | None:
    """The panes show the first kind of bonus that the formula uses."""
    for word in _used(house):
        if word == "classic":
            return "mod", _classic_glance
        if word == "modern":
            return "mod", modern_glance
    return None


def house_system(name: str, house: HouseSystem) -> System:
    return System(
        name,
        house.roll,
        partial(_build, house),
        "str +1",
        modern_bonuses="modern" in _used(house) and "classic" not in _used(house),
        has_ranks="ranks" in _used(house),
        ability_glance=_ability_glance(house),
    )
