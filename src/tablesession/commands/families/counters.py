"""`gain` and `spend`: torches, rations, gold, experience."""

from msgspec.structs import replace

from tablesession.commands.command import Call, Family
from tablesession.dice.notation import LARGEST
from tablesession.model.creature import Creature
from tablesession.names.creatures import handles
from tablesession.parsing.values import a_name
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.english import listing
from tablesession.words.matching import pick, pick_or_new, same_noun
from tablesession.words.quoting import quote
from tablesession.words.spelling import did_you_mean
from tablesession.words.text import fold

family = Family("Creatures")


@family.command("gain WHO N COUNTER", "Add to a counter, or start one", "gain party 120 xp")
def gain(call: Call) -> None:
    """Each creature named gains N."""
    who, amount, counter = _read(call, may_be_new=True)
    if any(_held(creature, counter) + amount > LARGEST for creature in who):
        raise Refusal(f"A counter goes up to {LARGEST:,}. Gain fewer.")
    _count(call, who, amount, counter, "gains")


@family.command("spend WHO N COUNTER", "Take from a counter", "spend party 1 rations")
def spend(call: Call) -> None:
    """Each creature named spends N. If one of them has too few, nobody spends anything."""
    who, amount, counter = _read(call, may_be_new=False)
    able = [creature for creature in who if _held(creature, counter) >= amount]
    if short := next((creature for creature in who if _held(creature, counter) < amount), None):
        held = _held(short, counter)
        slip = "" if same_noun(counter, short.sheet.tallies) else did_you_mean(counter, short.sheet.tallies)
        advice = f"Name only {handles(call.table, able)}" if able else "Spend fewer"
        raise Refusal(f"{short.name} has {held or 'no'} {counter}.{slip} {advice}, or `gain` some.")
    _count(call, who, -amount, counter, "spends")


def _read(call: Call, *, may_be_new: bool) -> tuple[list[Creature], int, str]:
    words, who = call.words, call.who("a number")
    amount = words.number("How many? Give a number and a counter, such as 1 rations.")
    if amount < 0:
        raise Refusal("Give the number without a minus: `gain` adds, and `spend` takes away.")
    known = list({fold(name): name for creature in who for name in creature.sheet.tallies}.values())
    words.expect(lambda: map(quote, known))
    if not words.left:
        raise Unfinished(f"{amount} of what? {f'There is {listing(known)}.' if known else 'Name a counter.'}")
    literal, typed = words.next_is_quoted, a_name(words.read())
    match = same_noun if literal else pick_or_new if may_be_new else pick
    return who, amount, same_noun(typed, known) or match(typed, known) or typed


def _held(creature: Creature, counter: str) -> int:
    tallies = creature.sheet.tallies
    return tallies.get(same_noun(counter, tallies) or counter, 0)


def _count(call: Call, who: list[Creature], change: int, counter: str, verb: str) -> None:
    changed = []
    for creature in who:
        name, count = same_noun(counter, creature.sheet.tallies), _held(creature, counter) + change
        changed.append(replace(creature, sheet=creature.sheet.with_tally(name or counter, count)))
        now = f"now {count:,}" if name else "a new counter"
        call.play.log(f"{creature.name} {verb} {abs(change):,} {name or counter}: {now}")
    call.play.put(*changed)
