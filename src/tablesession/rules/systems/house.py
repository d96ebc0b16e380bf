"""House systems: a formula and its outcomes, from the party file."""

import re
from collections.abc import Callable
from functools import partial

from tablesession.dice.notation import Dice, parse_formula
from tablesession.model.log import Tone
from tablesession.model.settings import HouseSystem
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.rules.ask import Ask
from tablesession.rules.check import Check, Throw, reaching
from tablesession.rules.check_system import System

FORMULA_WORDS: dict[str, Callable[[Ask], int]] = {
    "score": lambda ask: ask.sheet.score(ask.ability),
    "classic": lambda ask: ask.sheet.classic(ask.ability),
    "modern": lambda ask: ask.sheet.modern(ask.ability),
    "ranks": lambda ask: ask.skill.ranks,
    "level": lambda ask: ask.sheet.level,
}


def _used(house: HouseSystem) -> list[str]:
    return [word for word in re.findall("[a-z]+", house.roll.lower()) if word in FORMULA_WORDS]


def blank_formula(roll: str) -> Dice:
    """The formula with zeros for its words, to see that it reads."""
    return parse_formula(roll, dict.fromkeys(FORMULA_WORDS, 0))


def _build(house: HouseSystem, ask: Ask) -> Check:
    dice = parse_formula(house.roll, {word: FORMULA_WORDS[word](ask) for word in _used(house)})
    least = {grade.name: grade.least for grade in house.outcomes if grade.least is not None}
    tones: dict[str, Tone] = {grade.name: "mixed" for grade in house.outcomes}
    tones |= {house.outcomes[-1].name: "bad", house.outcomes[0].name: "good"}
    needs = ", ".join(f"{name} from {total}" for name, total in least.items())
    return reaching(ask.title(), Throw(dice.plus(*ask.modifiers()), needs, any_total=True), least, tones)


def _bonus_glance(kind: str, _: Table, sheet: Sheet, ability: str) -> str:
    return f"{sheet.classic(ability) if kind == 'classic' else sheet.modern(ability):+}"


def house_system(name: str, house: HouseSystem) -> System:
    bonus = next((word for word in _used(house) if word in ("classic", "modern")), None)
    glance = ("mod", partial(_bonus_glance, bonus)) if bonus else None
    return System(name, house.roll, partial(_build, house), "str +1", ability_glance=glance)
