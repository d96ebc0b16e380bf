"""`gain` and `spend`: torches, rations, gold, experience, and any other number on a sheet."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.commands.amounts import roll_amount, show_working, who_before_an_amount
from tablesession.commands.command import Call, Family
from tablesession.commands.hit_dice import spend_hit_dice
from tablesession.model.creature import Creature, ids_of
from tablesession.moves import health, meals, packs
from tablesession.moves.amounts import Amount, amount_for
from tablesession.names.handles import handles
from tablesession.names.labels import label
from tablesession.parsing.packs.counter_names import BEFORE_A_CAUSE, SHARING
from tablesession.parsing.packs.gains import TEMP_HP, Gain, GainsReader
from tablesession.parsing.sheets.field_names import Field
from tablesession.parsing.sheets.key_table import SHEET_KEYS
from tablesession.parsing.sheets.sheet_numbers import raised
from tablesession.refusal import Refusal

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
)
def spend(call: Call) -> None:
    """It reads as `gain` does, and `hp` hurts. If one of those named has too few, nobody spends anything."""
    _change_all(call, -1)


def _change_all(call: Call, sign: int) -> None:
    words = call.words
    length = words.left
    carried = [name.lower() for creature in call.selected for name in creature.sheet.tallies]
    who = who_before_an_amount(call, avoid=(*SHEET_KEYS, *carried))
    if sign < 0 and spend_hit_dice(call, who):
        return
    _refuse_a_split(call, who)
    gains = GainsReader(words, call.table, who, may_be_new=sign > 0).read(named=words.left < length)
    things = " and ".join(f"{item.dice} {item.field.key.replace('_', ' ')}" for item in gains.items)
    verb = "gains" if sign > 0 else "spends"
    reading = f"{label(who)} {verb} {things}"
    for item in gains.items:
        amount, rolls = roll_amount(call, who, item.dice, reading, each=gains.each)
        _change(call, call.table.among(ids_of(who)), item, amount, sign, gains.cause)
        show_working(call, rolls)
    if len(gains.items) > 1:
        call.value = None
        call.odds = None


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
