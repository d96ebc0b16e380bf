"""What `damage`, `heal`, `gain` and `spend` share: telling WHO from the number after it, and rolling it."""

import re
from collections.abc import Collection, Sequence

from tablesession.commands.checking.rolling import foresee_value
from tablesession.commands.command import Call
from tablesession.dice.roller import Roll
from tablesession.dice.terms import Dice
from tablesession.model.creature import Creature
from tablesession.moves import packs
from tablesession.moves.amounts import Amount
from tablesession.names.handles import handles
from tablesession.names.labels import label
from tablesession.parsing.packs.gains import Gain
from tablesession.parsing.typed.amounts import creatures_named, names_ahead, said_words, starts_an_amount
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.splitting import Word
from tablesession.parsing.who.creatures import read_creatures
from tablesession.parsing.who.nobody import nobody
from tablesession.refusal import Refusal
from tablesession.words.quoting import in_quotes, quote
from tablesession.words.rolls import labelled_working

_BEFORE_AN_AMOUNT = ("for", "by", "with")
_NUMBER_OF_A_NAME = re.compile(r"[0-9]+(-[0-9]+)?")  # ghoul 2, or goblins 1-3


def who_before_an_amount(call: Call, avoid: Collection[str] = ()) -> list[Creature]:
    """WHO, which may also follow the amount, as in `damage 5 to hild`."""
    words = call.words
    if _says_a_number_first(call):
        return _who_after_the_amount(call)
    line = words.fork()
    who = _read_quoted(call) or call.named("a word", avoid)
    if not who:
        return _who_after_the_amount(call) if starts_an_amount(words) else call.who("a word", avoid)
    _refuse_two_readings(call, line)
    words.pass_small(",")
    if line.peek() == "each":  # `heal each goblin 1d3`
        words.splice(0, [Word("each")], skip=words.left)
    return who


def _read_quoted(call: Call) -> list[Creature]:
    """A name in quotes ends there, whatever number follows it."""
    words = call.words
    if not words.next_is_quoted or not starts_an_amount(words, 1):
        return []
    named = read_creatures(words.first(1), call.table)
    if named:
        words.skip()
    return named


def _says_a_number_first(call: Call) -> bool:
    """In `spend a torch`, the `a` is not short for Anna."""
    words = call.words
    if words.peek() not in ("a", "an") and not said_words(words):
        return False
    named, rest = names_ahead(words, call.table)
    return not named or not (_has_an_amount_next(rest) or words.left - rest.left > 1)


def _has_an_amount_next(words: Words) -> bool:
    return starts_an_amount(words, 1 if words.peek() in _BEFORE_AN_AMOUNT else 0)


def _who_after_the_amount(call: Call) -> list[Creature]:
    words = call.words
    at = words.before("to", "on", "for")
    named, rest = names_ahead(words, call.table, at + 1)
    if named:
        words.drop_until(rest, at)
        return named
    if words.peek(at) == "to":
        raise nobody(rest, call.table)
    if call.selected:
        return call.selected
    named, _ = names_ahead(words, call.table, words.left - 1)
    if not named or words.left != 2:  # `damage 5 hild`
        raise nobody(words, call.table)
    words.splice(1, skip=words.left - 1)
    return named


def _refuse_two_readings(call: Call, line: Words) -> None:
    """`damage ghoul 2`, where there is a Ghoul and also a Ghoul 2."""
    words = call.words
    length = line.left - words.left
    number_at = length if _NUMBER_OF_A_NAME.fullmatch(words.peek()) else length - 1
    if number_at < 1 or not _NUMBER_OF_A_NAME.fullmatch(line.peek(number_at)):
        return
    after = line.after(number_at + 1)
    if _has_an_amount_next(after):
        return
    start = _start_of_the_last_name(line, number_at)
    is_quoted = line.unread[number_at - 1].quoted
    plain = creatures_named(call.table, line.phrase(number_at - start, start))
    numbered = creatures_named(call.table, line.phrase(number_at - start + 1, start))
    is_one_reading = plain == numbered and len(plain) == 1  # `damage ogre 1`, with one ogre
    if is_quoted or not plain or not numbered or is_one_reading:
        return
    typed = line.as_typed(number_at - start + 1, start)
    number = line.phrase(1, number_at)
    # Alone, the numbered one still needs an amount, and the number is the only one that was given.
    with_amount = "" if after.left else f" {number}"
    first = f"{_unmistakable(call, plain)} {number}"
    raise Refusal(
        f'"{typed}" reads two ways: {label(plain)} and the number {number}, or {label(numbered)}.',
        swaps=[(typed, first), (typed, f"{handles(call.table, numbered)}{with_amount}")],
    )


def _unmistakable(call: Call, creatures: Sequence[Creature]) -> str:
    """In quotes, a name cannot take the number after it."""
    return in_quotes(creatures[0].name if len(creatures) == 1 else handles(call.table, creatures))


def _start_of_the_last_name(line: Words, end: int) -> int:
    for at in range(end, 0, -1):
        if line.peek(at - 1) in (",", "and", "the", "except"):
            return at
    return 0


def roll_amount(
    call: Call, who: Sequence[Creature], dice: Dice, reading: str, *, each: bool, whose: str = ""
) -> tuple[Amount, list[Roll]]:
    """One roll for all, or one for each. A total below zero is nothing."""
    roller = call.play.roller
    if each and dice.count and len(who) > 1:
        foresee_value(call, dice, f"{reading} each")
        rolls = {creature.id: roller.roll(dice, creature.name, any_total=True) for creature in who}
        return {bearer: max(roll.total, 0) for bearer, roll in rolls.items()}, list(rolls.values())
    foresee_value(call, dice, reading)
    roll = roller.roll(dice, whose, any_total=True)
    call.value = max(roll.total, 0)
    return call.value, [roll] if dice.count else []


def amount_of(
    call: Call, who: Sequence[Creature], item: Gain, reading: str, *, each: bool = False
) -> tuple[Amount, list[Roll]]:
    """So many of a thing, or a portion of what each one holds."""
    if item.portion:
        return packs.portions(who, item.field.key, halved=item.portion == "half"), []
    return roll_amount(call, who, item.dice, reading, each=each)


def is_said_as_a_whole(call: Call) -> bool:
    """`her arrows` and `pip's gold` are all of them, or at any rate not plainly one."""
    return re.search(r"(?i)\b(?:his|her|their|its|the)\b|\w['’]s ", call.text) is not None


def how_many(item: Gain) -> Refusal:
    swaps = [(item.uncounted, f"{count} {quote(item.field.key)}") for count in ("all", "1")]
    return Refusal(f"How many {item.field.key}? Give a number, or `all`.", swaps=swaps)


def show_working(call: Call, rolls: Sequence[Roll]) -> None:
    if rolls:
        call.play.detail(" · ".join(map(labelled_working, rolls)), "quiet")
