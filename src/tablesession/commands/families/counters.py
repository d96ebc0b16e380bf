"""`gain` and `spend`: torches, rations, gold, experience."""

from tablesession.commands.command import Call, Family
from tablesession.model.creature import Creature
from tablesession.moves import packs
from tablesession.parsing.line import Words
from tablesession.parsing.values import a_name
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.english import listing
from tablesession.words.matching import pick, pick_or_new, same_noun
from tablesession.words.quoting import quote
from tablesession.words.text import fold

family = Family("Creatures")


@family.command("gain WHO N COUNTER", "Add to a counter, or start one", "gain party 120 xp")
def gain(call: Call) -> None:
    """Each creature named gains N."""
    who, amount, counter = _read(call, may_be_new=True)
    packs.gain(call.play, who, amount, counter)


@family.command("spend WHO N COUNTER", "Take from a counter", "spend party 1 rations")
def spend(call: Call) -> None:
    """Each creature named spends N. If one of them has too few, nobody spends anything."""
    who, amount, counter = _read(call, may_be_new=False)
    packs.spend(call.play, who, amount, counter)


def _read(call: Call, *, may_be_new: bool) -> tuple[list[Creature], int, str]:
    """WHO, N and COUNTER."""
    words = call.words
    who = call.who("a number")
    amount = words.number("How many? Give a number and a counter, such as 1 rations.")
    if amount < 0:
        raise Refusal("Give the number without a minus: `gain` adds, and `spend` takes away.")
    known = _counters_of(who)
    words.expect(lambda: map(quote, known))
    if not words.left:
        advice = f"There is {listing(known)}." if known else "Name a counter."
        raise Unfinished(f"{amount} of what? {advice}")
    counter = _read_counter(words, known, may_be_new=may_be_new)
    return who, amount, counter


def _counters_of(who: list[Creature]) -> list[str]:
    """Each once, however the sheets spell it."""
    spellings = {}
    for creature in who:
        for name in creature.sheet.tallies:
            spellings[fold(name)] = name
    return list(spellings.values())


def _read_counter(words: Words, known: list[str], *, may_be_new: bool) -> str:
    """A known counter if the rest of the line means one, or else the name as it is typed."""
    literal = words.next_is_quoted
    typed = a_name(words.read())
    if same := same_noun(typed, known):
        return same
    if literal:
        return typed
    if may_be_new:
        return pick_or_new(typed, known) or typed
    return pick(typed, known) or typed
