"""`gain` and `spend`: torches, rations, gold, experience, and any other number on a sheet."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.commands.amounts import (
    amount_of,
    how_many,
    is_said_as_a_whole,
    show_working,
    who_before_an_amount,
)
from tablesession.commands.command import Call, Family
from tablesession.commands.hit_dice import spend_hit_dice
from tablesession.model.creature import Creature, ids_of
from tablesession.moves import giving, health, meals, packs
from tablesession.moves.amounts import Amount, amount_for
from tablesession.names.handles import handles
from tablesession.names.labels import label
from tablesession.parsing.packs.counter_names import BEFORE_A_CAUSE, SHARING
from tablesession.parsing.packs.gains import TEMP_HP, Gain, GainsReader
from tablesession.parsing.sheets.field_names import Field
from tablesession.parsing.sheets.key_table import SHEET_KEYS
from tablesession.parsing.sheets.sheet_numbers import raised
from tablesession.parsing.typed.amounts import starts_an_amount
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.quoting import quote

family = Family("Creatures")

_HIT_POINTS = (Field("hp"), Field("cur_hp"))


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
        "award WHO TEXT": "WHO TEXT",
        "award TEXT to WHO": "WHO TEXT",
        "COUNT DEED to|for WHO": "WHO COUNT DEED",
        "COUNT DEED each": "pcs COUNT DEED",
        "WHO WHAT [goes] up [by] COUNT": "WHO COUNT WHAT",
        "WHO gets|get GOODS": "WHO GOODS",
        "ONE finds|takes|grabs|pockets GOODS": "ONE GOODS",
        "ONE gets|finds|takes|grabs|pockets|keeps [COUNT] FIND": "ONE COUNT FIND",
        "ONE picks up [COUNT] FIND": "ONE COUNT FIND",
        "ONE grabs|picks [up] COUNT CARRIED": "ONE COUNT CARRIED",
        "WHO xp COUNT each": "WHO COUNT xp",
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
    "spend party 1 rations",
    "spend hild torch",
    verbs=("loses", "uses", "eats", "drinks", "pays"),
    idioms={
        "WHO eat|eats": "WHO 1 rations",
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
    _refuse_a_split(call, who)
    _change_as_read(call, who, sign, named=words.left < length)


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
    if price.before("each", "apiece") < price.left:
        raise Refusal("Give the price of all of them together.")
    if not starts_an_amount(price):
        raise Refusal(f'"{price.phrase()}" is no price. Give a number and a coin, as in `for 5 gp`.')
    _change_as_read(call, [trader], sign, named=True)
    call.words = price
    _change_as_read(call, call.table.among([trader.id]), -sign, named=True)
    call.value = None
    call.odds = None
    call.reading = f"{trader.name} {call.command.name}s {said}"


def _change_as_read(call: Call, who: Sequence[Creature], sign: int, *, named: bool) -> None:
    gains = GainsReader(call.words, call.table, who, may_be_new=sign > 0).read(named=named)
    things = " and ".join(f"{item.dice} {item.field.key.replace('_', ' ')}" for item in gains.items)
    verb = "gains" if sign > 0 else "spends"
    reading = f"{label(who)} {verb} {things}"
    for item in gains.items:
        if sign < 0 and is_said_as_a_whole(call):
            _refuse_an_unclear_loss(call, who, item)
        concerned = _holders(call, who, item) if item.portion else call.table.among(ids_of(who))
        amount, rolls = amount_of(call, concerned, item, reading, each=gains.each)
        _change(call, concerned, item, amount, sign, gains.cause)
        show_working(call, rolls)
    if len(gains.items) > 1:
        call.value = None
        call.odds = None


def _holders(call: Call, who: Sequence[Creature], item: Gain) -> list[Creature]:
    """Those who have any, or else everyone, to be told that they have none."""
    everyone = call.table.among(ids_of(who))
    return [creature for creature in everyone if packs.held(creature, item.field.key) > 0] or everyone


def _refuse_an_unclear_loss(call: Call, who: Sequence[Creature], item: Gain) -> None:
    """`her arrows` may be one or all, and `her torch` the one that burns or a spare."""
    if item.uncounted:
        raise how_many(item)
    light = giving.light_borne(call.table, who[0], item.field.key)
    if light and not item.portion and not any(map(str.isdigit, call.text)):
        spare = f"spend {handles(call.table, who)} 1 {quote(item.field.key)}"
        offers = [f"remove timer {quote(light.name)}", spare]
        raise Refusal(f"The {light.name} that is lit, or one from the pack?", offers=offers)


def _refuse_a_split(call: Call, who: Sequence[Creature]) -> None:
    words = call.words
    at = words.before(*SHARING)
    if at == words.left or call.command.name == "spend" or at > words.before(*BEFORE_A_CAUSE):
        return
    line = f"split {words.as_typed(at)}"
    if ids_of(who) != ids_of(call.table.party):
        line += f" among {handles(call.table, who)}"
    raise Refusal(f"Everyone named gains the whole amount. To divide it, use `{line}`.", offers=[line])


def _change(call: Call, who: Sequence[Creature], item: Gain, amount: Amount, sign: int, cause: str) -> None:
    if item.field in _HIT_POINTS:
        shift = health.heal if sign > 0 else health.damage
        shift(call.play, who, amount, cause)
    elif item.field == TEMP_HP:
        shift = health.gain_temporary if sign > 0 else health.lose_temporary
        shift(call.play, who, amount, cause)
    elif item.field.group == "counters":
        count = packs.gain if sign > 0 else packs.spend
        count(call.play, who, amount, item.field.key, cause)
        if sign < 0:
            meals.note_spending(call.play, who, item.field.key)
    else:
        _change_sheets(call, who, item, amount, sign, cause)


def _change_sheets(
    call: Call, who: Sequence[Creature], item: Gain, amount: Amount, sign: int, cause: str
) -> None:
    field = item.field
    thing = f"{field.key} ({field.kind})" if field.group else field.key.replace("_", " ")
    changed = []
    for creature in who:
        change = sign * amount_for(creature, amount)
        sheet, now = raised(call.table.settings, creature.sheet, field, change, item.part)
        changed.append(replace(creature, sheet=sheet))
        call.play.log(f"{packs.told_change(creature, sign, change, thing, cause)}: now {now}")
    call.play.put(*changed)
    # A higher maximum heals nobody, but that healing is offered.
    if field == Field("max_hp") and sign > 0 and isinstance(amount, int):
        call.play.offer(f"heal {handles(call.table, changed)} {amount}")
