"""What creatures carry: gaining and spending counters. Commands and the clock both come here."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.dice.notation import LARGEST
from tablesession.model.creature import Creature
from tablesession.moves.play import Play
from tablesession.names.handles import handles
from tablesession.refusal import Refusal
from tablesession.words.matching import same_noun
from tablesession.words.spelling import did_you_mean


def counter_name(creature: Creature, counter: str) -> str | None:
    """The counter as this sheet spells it, in the singular or the plural."""
    return same_noun(counter, creature.sheet.tallies)


def held(creature: Creature, counter: str) -> int:
    name = counter_name(creature, counter)
    return creature.sheet.tallies[name] if name else 0


def gain(play: Play, who: Sequence[Creature], amount: int, counter: str) -> None:
    if any(held(creature, counter) + amount > LARGEST for creature in who):
        raise Refusal(f"A counter goes up to {LARGEST:,}. Gain fewer.")
    _count(play, who, amount, counter, "gains")


def spend(play: Play, who: Sequence[Creature], amount: int, counter: str) -> None:
    """If one of them has too few, nobody spends anything."""
    for creature in who:
        if held(creature, counter) < amount:
            able = [other for other in who if held(other, counter) >= amount]
            raise _too_few(play, creature, able, counter)
    _count(play, who, -amount, counter, "spends")


def use_one(play: Play, creature: Creature, counter: str) -> int:
    """Take one for something that the caller tells of, such as a light. Returns how many are left."""
    if held(creature, counter) < 1:
        raise _too_few(play, creature, [], counter)
    play.put(_with_change(creature, -1, counter))
    return held(creature, counter) - 1


def _too_few(play: Play, short: Creature, able: Sequence[Creature], counter: str) -> Refusal:
    has = f"{short.name} has {held(short, counter) or 'no'} {counter}."
    if counter_name(short, counter) is None:
        has += did_you_mean(counter, short.sheet.tallies)
    advice = f"Name only {handles(play.table, able)}" if able else "Spend fewer"
    return Refusal(f"{has} {advice}, or `gain` some.")


def _with_change(creature: Creature, change: int, counter: str) -> Creature:
    name = counter_name(creature, counter) or counter
    return replace(creature, sheet=creature.sheet.with_tally(name, held(creature, counter) + change))


def _count(play: Play, who: Sequence[Creature], change: int, counter: str, verb: str) -> None:
    for creature in who:
        name = counter_name(creature, counter)
        now = f"now {held(creature, counter) + change:,}" if name else "a new counter"
        play.log(f"{creature.name} {verb} {abs(change):,} {name or counter}: {now}")
    play.put(*(_with_change(creature, change, counter) for creature in who))
