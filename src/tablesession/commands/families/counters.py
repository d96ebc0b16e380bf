"""`gain` and `spend`: torches, rations, gold, experience, and any other number on a sheet."""

from collections.abc import Sequence

from tablesession.commands.amounts import who_before_an_amount
from tablesession.commands.bookkeeping.gaining import gain_or_spend
from tablesession.commands.command import Call, Family
from tablesession.commands.fighting.hit_dice import spend_hit_dice
from tablesession.model.creature import Creature, ids_of
from tablesession.names.handles import handles
from tablesession.parsing.packs.counter_names import BEFORE_A_CAUSE, SHARING
from tablesession.parsing.packs.spell_slots import lift_level, slot_name
from tablesession.parsing.sheets.key_table import SHEET_KEYS
from tablesession.parsing.typed.amounts import starts_an_amount
from tablesession.parsing.typed.splitting import Word
from tablesession.refusal import Refusal, Unfinished

family = Family("Creatures")


@family.command(
    "gain WHO [N] THING",
    "Add to a number on a sheet, or start a counter",
    "gain party 120 xp",
    "gain hild 2d6 gp and a torch",
    "gain hild 1 level",
    "gain hild 7 temp hp",
    verbs=("gets", "earns", "receives"),
    idioms={
        "ONE finds|found DICE TEXT": "ONE DICE TEXT",
        "ONE finds|found COUNT CARRIED": "ONE COUNT CARRIED",
        "SEVERAL find|finds|found DICE TEXT each": "SEVERAL DICE TEXT each",
        "award COUNT DEED each": "pcs COUNT DEED",
        "GOODS goes|go to ONE": "ONE GOODS",
        "ONE gets paid DICE TEXT by THING": "ONE DICE TEXT from THING",
        "ONE gets paid DICE TEXT": "ONE DICE TEXT",
        "award WHO TEXT": "WHO TEXT",
        "award TEXT to WHO": "WHO TEXT",
        "add COUNT TEXT to WHO": "WHO COUNT TEXT",
        "add GOODS to ONE": "ONE GOODS",
        "add ONE COUNT TOTAL": "ONE COUNT TOTAL",
        "COUNT DEED to|for FRIENDS": "FRIENDS COUNT DEED",
        "COUNT DEED each": "pcs COUNT DEED",
        "WHO WHAT [goes] up [by] COUNT": "WHO COUNT WHAT",
        "ONE gets|keeps GOODS": "ONE GOODS",
        "ONE finds|grabs|pockets GOODS": "ONE GOODS",
        "ONE gets|finds|takes|grabs|pockets|keeps [COUNT] FIND": "ONE COUNT FIND",
        "ONE picks up GOODS": "ONE GOODS",
        "ONE picks up [COUNT] FIND": "ONE COUNT FIND",
        "ONE grabs|picks [up] COUNT CARRIED": "ONE COUNT CARRIED",
        "WHO xp COUNT each": "WHO COUNT xp",
        "xp WHO COUNT": "WHO COUNT xp",
        "WHO COUNT xp": "WHO COUNT xp",
        "WHO TOTAL PLUS": "WHO PLUS TOTAL",
        "WHO FIELD [goes] up by COUNT": "WHO COUNT FIELD",
    },
)
def gain(call: Call) -> None:
    """Each creature named gains N, which is 1 if left out. Dice are rolled once, or for `each`. THING is
    a counter, or any whole number on the sheet: `hp` heals, and `max hp`, `level`, an ability, a save or
    a skill goes up. `temp hp` are lost first and never healed, and the larger of two lots stays."""
    _change_all(call, 1)


@family.command(
    "spend WHO [N] THING",
    "Take from a number on a sheet",
    "spend party 1 ration",
    "spend hild torch",
    verbs=("loses", "uses", "eats", "drinks", "pays"),
    idioms={
        "WHO TOTAL MINUS": "WHO MINUS TOTAL",
        "ONE uses TEXT slot": "ONE TEXT slot",
        "ONE uses|throws [up] COUNT flask|flasks|vial|vials of CARRIED": "ONE COUNT CARRIED",
        "ONE uses|used up COUNT CARRIED": "ONE COUNT CARRIED",
        "WHO loses|lose|uses|eats|drops all TEXT": "WHO all TEXT",
        "WHO loses|lose|uses|eats|drops half TEXT": "WHO half TEXT",
        "ONE drops|discards [the|his|her|their] [COUNT] CARRIED": "ONE COUNT the CARRIED",
        "ONE pays the THING COUNT CARRIED": "ONE COUNT CARRIED to the THING",
    },
)
def spend(call: Call) -> None:
    """It reads as `gain` does, and `hp` hurts. N may be `all` or `half`. If one of those named has too few,
    nobody spends anything."""
    _change_all(call, -1)


@family.command(
    "buy WHO THINGS for PRICE", "Gain things and pay for them", "buy hild 6 torches for 1 gp", in_full=True
)
def buy(call: Call) -> None:
    """It is `gain` and `spend` in one step, and coins make change."""
    _trade(call, 1)


@family.command(
    "sell WHO THINGS for PRICE", "Part with things for a price", "sell hild 1 torch for 1 cp", in_full=True
)
def sell(call: Call) -> None:
    _trade(call, -1)


def _change_all(call: Call, sign: int) -> None:
    words = call.words
    length = words.left
    carried = [name.lower() for creature in call.selected for name in creature.sheet.tallies]
    who = who_before_an_amount(call, avoid=(*SHEET_KEYS, *carried))
    if sign < 0 and spend_hit_dice(call, who):
        return
    if words.keys().endswith(" slot") and (level := lift_level(words)):
        words.splice(0, [Word(slot_name(level))], skip=words.left)
    _refuse_a_split(call, who)
    gain_or_spend(call, who, sign, named=words.left < length)


def _trade(call: Call, sign: int) -> None:
    """The things go one way, and their price the other."""
    trader = call.one(who_before_an_amount(call))
    words = call.words
    said = words.as_typed()
    at = words.before("for")
    if not 0 < at < words.left - 1:
        raise Unfinished("Give the things and then their price, as in `6 torches for 1 gp`.")
    price = words.split_off(at)
    price.skip()
    if price.has("each", "apiece"):
        raise Refusal("Give the price of all of them together.")
    if not starts_an_amount(price):
        raise Refusal(f'"{price.phrase()}" is no price. Give a number and a coin, as in `for 5 gp`.')
    gain_or_spend(call, [trader], sign, named=True)
    call.words = price
    gain_or_spend(call, call.table.among([trader.id]), -sign, named=True)
    call.value = None
    call.odds = None
    call.reading = f"{trader.name} {call.command.name}s {said}"


def _refuse_a_split(call: Call, who: Sequence[Creature]) -> None:
    words = call.words
    at = words.before(*SHARING)
    if at == words.left or call.command.name == "spend" or at > words.before(*BEFORE_A_CAUSE):
        return
    line = f"split {words.as_typed(at).removesuffix(' to')}"
    if ids_of(who) != ids_of(call.table.party):
        line += f" among {handles(call.table, who)}"
    raise Refusal(f"Everyone named gains the whole amount. To divide it, use `{line}`.", offers=[line])
