"""`ogres`: d20 + bonuses must reach 20, with tiers that grow by level."""

from functools import partial

from msgspec.structs import replace

from tablesession.dice.terms import Term, modifier
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.names.handles import handle
from tablesession.rules.ask import Ask
from tablesession.rules.check import PASS_OR_FAIL, Check, Throw, reaching
from tablesession.rules.check_system import System
from tablesession.rules.percentile import percent_of, percentile

_DIFFICULTIES = {"extremely difficult": 0, "easy": 8, "extremely easy": 10}
_ABILITY_NAMES = {"dex": "agility", "con": "toughness", "wis": "wits", "cha": "persona"}


def tier(sheet: Sheet, ability: str) -> Term:
    if ability == sheet.aspect:
        return modifier(2 + sheet.level // 3, "aspect")
    if ability in sheet.normal:
        return modifier(1 + sheet.level // 4, "normal")
    if sheet.aspect is None:
        raise sheet.lacks("aspect", "str")
    if not sheet.normal:
        raise sheet.lacks("normal", "dex con")
    return modifier(sheet.level // 5, "disadvantaged")


def _offer_fallback(ask: Ask, outcome: str) -> list[str]:
    """Whoever fails at a class ability may still try as anyone would."""
    ability = ask.skill.ability
    if outcome == "success" or ability is None:
        return []
    line = f"check {handle(ask.table, ask.who)} {ability}"
    for option in ask.options:
        line += f" {option.number:+}" if option.word == "bonus" else f" {option.word}"
    if ask.table.settings.system != "ogres":
        line += " using ogres"
    return [line]


def _title(ask: Ask) -> str:
    for option in ask.options:
        if option.word in _DIFFICULTIES or option.number > 0:
            return ask.title(ability_names=_ABILITY_NAMES)
    return ask.title("difficulty +0 (extremely hard; none given)", ability_names=_ABILITY_NAMES)


def build(ask: Ask) -> Check:
    modifiers = ask.modifiers()
    if named := ask.last(*_DIFFICULTIES):
        modifiers.insert(0, modifier(_DIFFICULTIES[named.word], named.word))
    percent = percent_of(ask.skill)
    if percent is not None:
        check = percentile(ask, percent, modifiers)
        return replace(check, offers=partial(_offer_fallback, ask))
    ability = ask.ability
    bonus = modifier(ask.sheet.classic(ability), _ABILITY_NAMES.get(ability, ability).capitalize())
    dice = ask.d20(bonus, tier(ask.sheet, ability), *modifiers)
    throw = Throw(dice, "needs 20", any_total=True)
    return reaching(_title(ask), throw, {"success": 20}, PASS_OR_FAIL)


def _ability_glance(_: Table, sheet: Sheet, ability: str) -> str:
    bonus = sheet.classic(ability) + tier(sheet, ability).count
    return f"{bonus:+}"


OGRES = System(
    "ogres",
    "d20 + ability + tier + difficulty, reaching 20; percentile class abilities",
    build,
    "str +4",
    options=dict.fromkeys(_DIFFICULTIES, "nothing"),
    spellings={"extremely hard": "extremely difficult"},
    ability_names=_ABILITY_NAMES,
    has_ranks=False,
    ability_glance=("d20", _ability_glance),
)
