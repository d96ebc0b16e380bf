"""Reading what is gained or spent, and changing the hit points, the counter or the key that it names."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.commands.amounts import amount_of, how_many, is_said_as_a_whole, show_working
from tablesession.commands.command import FIX_THE_LAST, Call
from tablesession.model.creature import Creature, ids_of
from tablesession.moves import giving, health, meals, packs, unclaimed
from tablesession.moves.amounts import Amount, amount_for, with_cause
from tablesession.names.handles import handles
from tablesession.names.labels import label
from tablesession.names.lookups import MOST_SWAPS
from tablesession.parsing.packs.gains import TEMP_HP, Gain, GainsReader
from tablesession.parsing.sheets.field_names import Field
from tablesession.parsing.sheets.more_items import is_a_weapon, with_items
from tablesession.parsing.sheets.sheet_numbers import raised
from tablesession.parsing.who.creatures import living
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.coins import short_name
from tablesession.words.equipment import is_a_valuable, is_a_weapon_word
from tablesession.words.matching import ambiguous
from tablesession.words.quoting import in_quotes, quote

_HIT_POINTS = (Field("hp"), Field("cur_hp"))


def gain_or_spend(call: Call, who: Sequence[Creature], sign: int, *, named: bool) -> None:
    gains = GainsReader(call.words, call.table, who, may_be_new=sign > 0).read(named=named)
    things = " and ".join(f"{item.dice} {item.field.key.replace('_', ' ')}" for item in gains.items)
    verb = "gains" if sign > 0 else "spends"
    reading = f"{label(who)} {verb} {things}"
    for item in gains.items:
        if sign < 0 and is_said_as_a_whole(call):
            _refuse_an_unclear_loss(call, who, item)
        if sign > 0 and len(who) > 1 and not gains.each:
            _refuse_one_thing_for_several(call, item)
        found = _among_the_unclaimed(call, item) if sign > 0 else None
        if found:
            item = replace(item, field=Field(found, "counters"))
        elif sign > 0 and (item.is_definite or _is_the_only_one(call, item)):
            _refuse_a_second(call, who, item)
        concerned = _holders(call, who, item) if item.portion else call.table.among(ids_of(who))
        amount, rolls = amount_of(call, concerned, item, reading, each=gains.each)
        _change(call, concerned, item, amount, sign, gains.cause)
        if found:
            unclaimed.change(call.play, found, -sum(amount_for(each, amount) for each in concerned))
        show_working(call, rolls)
    if len(gains.items) > 1:
        call.value = None
        call.odds = None


def _among_the_unclaimed(call: Call, item: Gain) -> str | None:
    """Its whole name, with any worth. What is bought was not found."""
    if call.command.name == "buy" or item.field.group != "counters":
        return None
    names = unclaimed.called(call.table, item.field.key)
    if len(names) > 1:
        raise ambiguous(item.field.key, names, choices=map(in_quotes, names))
    return names[0] if names else None


def _is_the_only_one(call: Call, item: Gain) -> bool:
    """`give pearl to bram` may be the one pearl that there is, though it has no `the`."""
    if call.command.name != "give" or not item.is_bare or item.uncounted:
        return False
    holders = [each for each in call.table.creatures if _has_such_a_thing(each, item.field.key)]
    return len(holders) == 1 and packs.held(holders[0], item.field.key) <= 1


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


def _refuse_one_thing_for_several(call: Call, item: Gain) -> None:
    """`a map` for the party is one map, where `a ration` is one each."""
    thing = item.field.key
    noun = thing.lower().partition(" of ")[0].rpartition(" ")[2]
    is_rare = is_a_valuable(noun) or is_a_weapon_word(noun)
    if is_rare and not any(map(str.isdigit, call.text)):
        offers = [f"split 1 {quote(thing)}", f"gain {call.text} each"]
        raise Refusal(f"Is that one {thing} in all, or one each?", offers=offers)


def _refuse_a_second(call: Call, who: Sequence[Creature], item: Gain) -> None:
    """`the sabre` may be the one that somebody has already, and `the gold` is no one coin."""
    thing = item.field.key
    if short_name(thing):
        raise Unfinished(f"How many {thing}? Give a number.")
    others = [creature for creature in call.table.creatures if creature.id != who[0].id]
    holders = [creature for creature in others if _has_such_a_thing(creature, thing)]
    if not holders or len(who) > 1:
        return
    taker = handles(call.table, who)
    givers = [handles(call.table, [holder]) for holder in holders[:MOST_SWAPS]]
    offers = [f"give {giver} {taker} the {quote(thing)}" for giver in givers]
    if light := giving.light_borne(call.table, None, thing):
        offers.insert(0, f"give the {quote(light.name)} to {taker}")
    reason = f"The {thing} of {label(holders)}, or another?"
    raise Refusal(reason, offers=[*offers, f"gain {taker} 1 {quote(thing)}"])


def _has_such_a_thing(creature: Creature, thing: str) -> bool:
    """A potion of healing is a potion."""
    return any(f" {thing.lower()} " in f" {name.lower()} " for name in giving.pack_of(creature))


def _change(call: Call, who: Sequence[Creature], item: Gain, amount: Amount, sign: int, cause: str) -> None:
    if item.field in _HIT_POINTS:
        shift = health.heal if sign > 0 else health.damage
        shift(call.play, living(list(who)) if sign > 0 else who, amount, cause)
    elif item.field == TEMP_HP:
        shift = health.gain_temporary if sign > 0 else health.lose_temporary
        shift(call.play, who, amount, cause)
    elif sign > 0 and amount == 1 and _is_a_new_weapon(who, item.field.key):
        call.play.put(
            *(replace(each, sheet=with_items(each.sheet, "weapons", item.field.key)) for each in who)
        )
        call.play.log(with_cause(f"{label(who)} now has, among the weapons: {item.field.key}", cause))
    elif item.field.group == "counters":
        count = packs.gain if sign > 0 else packs.spend
        count(call.play, who, amount, item.field.key, cause)
        if sign < 0:
            meals.note_spending(call.play, who, item.field.key)
    else:
        _change_sheets(call, who, item, amount, sign, cause)


def _is_a_new_weapon(who: Sequence[Creature], thing: str) -> bool:
    """`scimitar (1d8)` is one, and `oil (1d8)` is not."""
    is_counted = any(thing in creature.sheet.tallies for creature in who)
    return is_a_weapon(thing) and any(map(is_a_weapon_word, thing.lower().split())) and not is_counted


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
    if field == Field("level") and sign > 0 and amount == 1:
        call.play.detail("only the number has changed; `level` also rolls hit points", "mixed")
        call.play.offer(f"{FIX_THE_LAST}level {handles(call.table, changed)}")
    # A higher maximum heals nobody, but that healing is offered.
    if field == Field("max_hp") and sign > 0 and isinstance(amount, int):
        call.play.offer(f"heal {handles(call.table, changed)} {amount}")
