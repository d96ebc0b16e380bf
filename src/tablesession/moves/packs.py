"""What creatures carry: gaining and spending counters. Commands and the clock both come here."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from tablesession.dice.notation import LARGEST
from tablesession.model.creature import Creature
from tablesession.moves.amounts import Amount, amount_for, with_cause
from tablesession.moves.play import Play
from tablesession.names.handles import handles
from tablesession.refusal import Refusal
from tablesession.words.english import listing
from tablesession.words.matching import same_noun
from tablesession.words.quoting import quote
from tablesession.words.spelling import did_you_mean, slip_swaps


def counter_name(creature: Creature, counter: str) -> str | None:
    """The counter as this sheet spells it, in the singular or the plural."""
    return same_noun(counter, creature.sheet.tallies)


def held(creature: Creature, counter: str) -> int:
    name = counter_name(creature, counter)
    return creature.sheet.tallies[name] if name else 0


def supply(creature: Creature, thing: str) -> str | None:
    """The counter to draw a thing from: `iron rations` will do for rations, and `flasks of oil` for oil."""
    sheet = creature.sheet
    tallies = sheet.tallies
    exact = same_noun(thing, tallies)
    names = [exact] if exact else []
    names += [name for name in sheet.names_listed("gear") if _is_a_kind_of(name, thing)]
    stocked = [name for name in names if tallies[name] > 0]
    return next(iter(stocked or names), None)


def _is_a_kind_of(name: str, thing: str) -> bool:
    head = name.partition("(")[0].partition(",")[0].split()
    last_words = head[-len(thing.split()) :]
    return same_noun(thing, [" ".join(last_words)]) is not None


def stock(creature: Creature, thing: str) -> int:
    name = supply(creature, thing)
    return creature.sheet.tallies[name] if name else 0


def fullest(creatures: Iterable[Creature], thing: str) -> Creature | None:
    """Whoever has most of a thing, if anyone has any. Draw it from that creature's `supply`."""
    best = max(creatures, key=lambda creature: stock(creature, thing), default=None)
    return best if best and stock(best, thing) > 0 else None


def refill(play: Play) -> None:
    """A night gives the party back its spells, and whatever else is written as `2/3`."""
    changed = []
    for creature in play.table.creatures:
        if creature.side != "party" or creature.status == "dead":
            continue
        sheet = creature.sheet
        low = {name: most for name, most in sheet.refills.items() if sheet.tallies[name] < most}
        for name, most in low.items():
            sheet = sheet.with_tally(name, most)
        if low:
            play.log(f"{creature.name} regains {listing(low)}")
            changed.append(replace(creature, sheet=sheet))
    play.put(*changed)


def gain(play: Play, who: Sequence[Creature], amount: Amount, counter: str, cause: str = "") -> None:
    if any(held(creature, counter) + amount_for(creature, amount) > LARGEST for creature in who):
        raise Refusal(f"A counter goes up to {LARGEST:,}. Gain fewer.")
    _count(play, who, amount, 1, counter, cause)


def spend(play: Play, who: Sequence[Creature], amount: Amount, counter: str, cause: str = "") -> None:
    """If one of them has too few, nobody spends anything."""
    for creature in who:
        if not _can_spend(creature, amount, counter):
            able = [other for other in who if _can_spend(other, amount, counter)]
            raise _too_few(play, creature, able, counter, amount)
    _count(play, who, amount, -1, counter, cause)


def _can_spend(creature: Creature, amount: Amount, counter: str) -> bool:
    return held(creature, counter) >= amount_for(creature, amount)


def use_one(play: Play, creature: Creature, counter: str) -> int:
    """Take one for something that the caller tells of, such as a light. Returns how many are left."""
    if held(creature, counter) < 1:
        raise _too_few(play, creature, [], counter, 1)
    play.put(_with_change(creature, -1, counter))
    return held(creature, counter) - 1


def _too_few(play: Play, short: Creature, able: Sequence[Creature], counter: str, amount: Amount) -> Refusal:
    has = f"{short.name} has {held(short, counter) or 'no'} {counter}."
    swaps = []
    if counter_name(short, counter) is None:
        has += did_you_mean(counter, short.sheet.tallies)
        swaps = slip_swaps(counter, short.sheet.tallies)
    offers = []
    if able and isinstance(amount, int):
        offers = [f"spend {handles(play.table, able)} {amount} {quote(counter)}"]
    advice = f"Name only {handles(play.table, able)}" if able else "Spend fewer"
    return Refusal(f"{has} {advice}, or `gain` some.", offers=offers, swaps=swaps)


def _with_change(creature: Creature, change: int, counter: str) -> Creature:
    name = counter_name(creature, counter) or counter
    return replace(creature, sheet=creature.sheet.with_tally(name, held(creature, counter) + change))


def _count(play: Play, who: Sequence[Creature], amount: Amount, sign: int, counter: str, cause: str) -> None:
    changed = []
    for creature in who:
        change = sign * amount_for(creature, amount)
        name = counter_name(creature, counter)
        now = f"now {held(creature, counter) + change:,}" if name else "a new counter"
        play.log(f"{told_change(creature, sign, change, name or counter, cause)}: {now}")
        changed.append(_with_change(creature, change, counter))
    play.put(*changed)


def told_change(creature: Creature, sign: int, change: int, thing: str, cause: str) -> str:
    verb = "gains" if sign > 0 else "spends"
    return with_cause(f"{creature.name} {verb} {abs(change):,} {thing}", cause)
