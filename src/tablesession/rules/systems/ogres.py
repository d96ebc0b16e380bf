"""`ogres`: d20 + bonuses must reach 20, with tiers that grow by level."""

from msgspec.structs import replace

from tablesession.dice.notation import Term, die, modifier
from tablesession.model.sheet import Sheet
from tablesession.names.creatures import handle
from tablesession.rules.ask import Ask
from tablesession.rules.check import PASS_OR_FAIL, Check, Throw, reaching
from tablesession.rules.check_system import System
from tablesession.rules.percentile import percentile

_EASY = 8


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


def build(ask: Ask) -> Check:
    modifiers = ([modifier(_EASY, "easy")] if ask.last("easy") else []) + ask.modifiers()
    if ask.skill.percent is not None:
        check = percentile(ask, ask.skill.percent, modifiers)
        using = "" if ask.table.settings.system == "ogres" else " using ogres"

        def fallback(outcome: str) -> list[str]:
            if outcome == "success" or ask.skill.ability is None:
                return []
            return [f"check {handle(ask.table, ask.who)} {ask.skill.ability}{using}"]

        return replace(check, offers=fallback)
    ability = ask.ability
    dice = die(20).plus(
        modifier(ask.sheet.classic(ability), ability.capitalize()), tier(ask.sheet, ability), *modifiers
    )
    given = any(option.word == "easy" or option.number > 0 for option in ask.options)
    title = ask.title("" if given else "difficulty +0 (extremely hard; none given)")
    return reaching(title, Throw(dice, "needs 20", any_total=True), {"success": 20}, PASS_OR_FAIL)


OGRES = System(
    "ogres",
    "d20 + ability + tier + difficulty, reaching 20; percentile class abilities",
    build,
    "str +4",
    options={"easy": "nothing"},
    ability_glance=("d20", lambda _, sheet, name: f"{sheet.classic(name) + tier(sheet, name).count:+}"),
)
