"""`cast`: spending a spell."""

from tablesession.commands.bookkeeping.spell_aims import (
    BEFORE_A_TARGET,
    BEFORE_AN_AMOUNT,
    STRAIGHT_AT,
    read_aim,
    take_effect,
)
from tablesession.commands.bookkeeping.spell_checks import cast_by_check, lift_check
from tablesession.commands.command import Call, Family
from tablesession.model.creature import Creature
from tablesession.moves import packs, timers
from tablesession.names.handles import handle
from tablesession.names.labels import label
from tablesession.names.lookups import MOST_SWAPS
from tablesession.parsing.packs.spell_slots import lift_level, slot_levels, slot_name
from tablesession.parsing.typed.amounts import names_ahead, starts_an_amount
from tablesession.parsing.typed.line import Words
from tablesession.parsing.who.creatures import living
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.coins import short_name
from tablesession.words.english import listing
from tablesession.words.matching import fitting
from tablesession.words.quoting import in_quotes, quote
from tablesession.words.spelling import did_you_mean, slip_swaps
from tablesession.words.vocabulary import ARTICLES, POSSESSIVES

family = Family("Creatures")

_AFTER_A_SPELL = (*BEFORE_A_TARGET, ",", "for")


@family.command(
    "cast WHO SPELL [on TARGET] [for DICE [save NAME]]",
    "Spend a spell, until the next night",
    "cast mab sleep",
    "cast mab sleep on wren",
    verbs=("casts",),
    idioms={"ONE casts DEED for DICE on|at WHO [TEXT]": "ONE DEED on WHO for DICE TEXT"},
)
def cast(call: Call) -> None:
    """SPELL is one of the sheet's `spells`, or any counter that stands for slots or charges. An amount after
    the target is played as `damage` or `heal` in the same step, with any save. A time is offered as an
    `effect`. One who has the counters `slot1` to `slot9` casts any spell `at level N`, which spends that
    slot. Under `shadowdark` a spell is kept unless its check fails, which `tier N` or `dc N` rolls."""
    caster = _read_caster(call)
    timers.must_be_up(call.play, caster, "cast")
    if slot_levels(caster.sheet) and (level := lift_level(call.words)):
        _cast_from_a_slot(call, caster, level)
    else:
        _cast_a_listed_spell(call, caster)


def _cast_a_listed_spell(call: Call, caster: Creature) -> None:
    has_checks = bool(call.table.settings.customs.spell_check)
    options = lift_check(call.words) if has_checks else ()
    spell = _read_spell(call, caster)
    aim = read_aim(call, caster, spell)
    if not packs.held(caster, spell):
        remedy = f"gain {handle(call.table, caster)} 1 {quote(spell)}"
        back = "after a night" if spell in caster.sheet.refills else "only by hand"
        reason = f"{caster.name} has no {spell} left. It comes back {back}, or with `{remedy}`."
        raise Refusal(reason, offers=[remedy])
    if options or (has_checks and caster.sheet.listed.get(spell) == "spell"):
        cast_by_check(call, caster, spell, aim, options)
        return
    left = packs.use_one(call.play, caster, spell)
    call.play.log(f"{caster.name} casts {spell}{aim.told} ({spell} left: {left})")
    take_effect(call, aim)


def _cast_from_a_slot(call: Call, caster: Creature, level: int) -> None:
    spell = call.words.read(_any_spells_length(call.words))
    if not spell:
        raise Unfinished("Which spell? Name it before its level.")
    said = f"{spell} {call.words.as_typed()}".strip()
    aim = read_aim(call, caster, spell)
    slot = slot_name(level)
    if not packs.held(caster, slot):
        higher = _with_slots(call, caster, said, above=level)
        raise Refusal(f"{caster.name} has no slot of level {level} left.", offers=higher)
    left = packs.use_one(call.play, caster, slot)
    call.play.log(
        f"{caster.name} casts {spell}{aim.told} at level {level} (slots of that level left: {left})"
    )
    take_effect(call, aim)


def _any_spells_length(words: Words) -> int:
    """No list says where its name ends, and `flesh to stone` is one."""
    end = words.before(*STRAIGHT_AT, ",")
    for at in range(end):
        if words.peek(at) in BEFORE_AN_AMOUNT and starts_an_amount(words, at + 1):
            return at
    return end


def _with_slots(call: Call, caster: Creature, spell: str, above: int) -> list[str]:
    """The lines that cast it from each slot that is left."""
    higher = [level for level in slot_levels(caster.sheet) if level > above]
    levels = [level for level in higher if packs.held(caster, slot_name(level))]
    return [f"cast {handle(call.table, caster)} {spell} at level {level}" for level in levels]


def _usual_level(call: Call, spell: str) -> int:
    by_level = enumerate(call.table.settings.customs.spell_levels)
    return next((level for level, names in by_level if spell.lower() in names.split(", ")), 1)


def _spells(creature: Creature) -> list[str]:
    sheet = creature.sheet
    names = [name for name in sheet.tallies if sheet.listed.get(name) != "gear" and not short_name(name)]
    return sorted(names, key=lambda name: name not in sheet.refills)


def _read_caster(call: Call) -> Creature:
    """With no name, it is the selected creature if it knows the spell, or else the only one who does."""
    words = call.words
    typed = words.phrase(words.before(*_AFTER_A_SPELL))
    knowing = [creature for creature in call.table.party if fitting(typed, _spells(creature))]
    named, rest = names_ahead(words, call.table)
    if not knowing or (named and not rest.left):
        return call.one(living(call.who()))
    if call.selected and fitting(typed, _spells(call.selected[0])):
        return living(call.selected)[0]
    if len(knowing) > 1:
        offers = [f"cast {handle(call.table, each)} {call.text}" for each in knowing[:MOST_SWAPS]]
        raise Refusal(f"Who casts it? {label(knowing)} can.", offers=offers)
    return knowing[0]


def _read_spell(call: Call, caster: Creature) -> str:
    words = call.words
    spells = _spells(caster)
    words.pass_small(*ARTICLES, *POSSESSIVES)
    ahead = words.fork()
    spell = ahead.name(spells)
    ahead.pass_over("spell")
    is_whole = ahead.peek() in ("", *_AFTER_A_SPELL) or starts_an_amount(ahead)
    is_whole = is_whole or bool(names_ahead(ahead, call.table)[0])
    if spell and is_whole:
        words.skip(words.left - ahead.left)
        return spell
    words.expect(lambda: map(quote, spells))
    known = [name for name in spells if name in caster.sheet.refills]
    has = f"{caster.name} has {listing(known) or 'no spells on the sheet'}."
    if not words.left:
        raise Unfinished(f"Which spell? {has}")
    typed = words.phrase(words.before(*_AFTER_A_SPELL) or 1)
    if slot_levels(caster.sheet):
        level = _usual_level(call, typed)
        offers = _with_slots(call, caster, words.as_typed(), above=level - 1) if level else []
        reason = "From which slot? Add its level, as in `at level 1`. A cantrip needs no `cast`."
        raise Refusal(reason, offers=offers, swaps=slip_swaps(typed, spells))
    offers = [] if known else [f"set {handle(call.table, caster)} spells {in_quotes(typed)}"]
    reason = f'There is no "{typed}" to cast.{did_you_mean(typed, spells)} {has}'
    raise Refusal(reason, offers=offers, swaps=slip_swaps(typed, spells))
