"""How many are to join, as it is said at the table: `three goblins`, `3 x goblin`, `another goblin`."""

import re
from collections.abc import Collection

from tablesession.dice.notation import parse_dice
from tablesession.dice.terms import Dice
from tablesession.model.table import MOST_CREATURES
from tablesession.parsing.adding.lengths import name_length
from tablesession.parsing.typed.dice import read_dice
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.splitting import Word
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.durations import is_amount
from tablesession.words.english import is_plural, singular
from tablesession.words.equipment import is_an_arm
from tablesession.words.matching import fitting, same_noun
from tablesession.words.quoting import in_quotes
from tablesession.words.text import fold
from tablesession.words.vocabulary import ARTICLES, SEPARATORS
from tablesession.words.whole_numbers import is_a_said_count, said_count

_LONGEST_NUMBER = 3  # in words
_TIMES = re.compile(r"[x*](?P<after>\d+)|(?P<before>\d+)[x*]")  # x3 or 3x
_BRACKETED = re.compile(r"\([x*]?(?P<count>\d+(?:d\d+(?:[-+]\d+)?|-\d+)?)\)\**")  # (3), (1d4+1) or (2-8)


def read_count(words: Words) -> Dice | None:
    """The figure or dice before the name, if there are any."""
    if not is_amount(words.peek()):
        words.pass_small("a", "an")
        return None
    # In `2 dis guards` and `2 keep guards`, the word that could go on with dice starts the name.
    is_arithmetic = words.peek(1).startswith(("+", "-", "*")) or words.peek().endswith(("+", "-"))
    count = read_dice(words) if is_arithmetic or is_amount(words.peek(2)) else parse_dice(words.read(1))
    is_fixed = not count.count
    if is_fixed and not 1 <= count.most <= MOST_CREATURES:
        raise Refusal(f"Add from 1 to {MOST_CREATURES:,} creatures, not {count.most:,}.")
    if words.left > 1:
        words.pass_over("a", "an", "x")
    return count


def kinds_with_the_word(name: str, kinds: Collection[str]) -> list[str]:
    """A plural is only ever the last word: `crabs` are Giant Crabs, but `orcs` are no Orc Chiefs."""
    word = fold(singular(name))
    found = [kind for kind in fitting(word, kinds) if f" {word} " in f" {fold(kind)} "]
    return [kind for kind in found if not is_plural(name) or fold(kind).endswith(word)]


def each_kind(words: Words, kinds: Collection[str]) -> list[Words]:
    """`wight and 2 ghouls` as the words for each, if all are known kinds. Anything else is left whole."""
    rest = words.fork()
    groups = []
    while rest.left and not same_noun(words.phrase(), kinds):
        group = rest
        rest = group.split_off(group.before(*SEPARATORS))
        rest.pass_small(*SEPARATORS)
        is_counted = is_amount(group.peek()) or is_a_said_count(group.peek()) or group.peek() in ARTICLES
        name = group.phrase(skip=1 if is_counted else 0)
        if not same_noun(name, kinds) and not kinds_with_the_word(name, kinds):
            return [words]
        groups.append(group)
    if len(groups) < 2:
        return [words]
    words.read()
    return groups


def move_bracketed_count(words: Words) -> None:
    """`Zombies (3)` is `3 Zombies`, but `sling (1d4)` is a weapon."""
    last = words.left - 1
    found = _BRACKETED.fullmatch(words.peek(last)) if last > 0 else None
    if not found or words.peek()[:1].isdigit():
        return
    follows_a_weapon = name_length(words) < last - 1 or is_an_arm(words.peek(last - 1))
    if not (follows_a_weapon and "d" in found["count"]):
        words.splice(1, skip=last)
        words.splice(0, [Word(found["count"])])


def put_count_in_figures(words: Words, kinds: Collection[str]) -> None:
    """Leave the count, if there is one, as a figure or dice before the name."""
    if same_noun(words.phrase(name_length(words)), kinds):
        _move_times_to_the_front(words)
        return
    _read_a_vague_count(words)
    if count := _number_words(words):
        _read_number_words(words, count, kinds)
    words.pass_small("another")
    _move_times_to_the_front(words)
    is_counted = words.peek()[:1].isdigit()
    if is_counted and words.keys(skip=1) == "more":
        raise Unfinished("More of what? Name the kind.")
    if is_counted and words.left > 2 and words.peek(1) in ("x", "*", "more"):
        words.splice(1, skip=1)


def _read_a_vague_count(words: Words) -> None:
    """`a couple of goblins` is two, and `a few` is no number. A Pack of Wolves may be one creature."""
    ahead = words.glance()
    ahead.pass_over("a")
    word = ahead.take("couple", "pair", "few", "bunch", "lot", "lots", "many", "some", "several")
    ahead.pass_over("of")
    name = ahead.phrase(name_length(ahead))
    if word is None or not is_plural(name):
        return
    length = words.left - ahead.left
    if word not in ("couple", "pair"):
        typed = words.as_typed(length)
        raise Refusal(f'How many is "{typed}"? Give a number or dice.', swaps=[(typed, "1d4+1")])
    words.splice(length, [Word("2")])


def _number_words(words: Words) -> int:
    """How many words say a number before the name."""
    for count in range(min(words.left - 1, _LONGEST_NUMBER), 0, -1):
        if words.peek() and is_a_said_count(words.keys(count)):
            return count
    return 0


def _read_number_words(words: Words, count: int, kinds: Collection[str]) -> None:
    figure = str(said_count(words.keys(count)))
    ahead = words.after(count)
    ahead.pass_small("more")
    length = name_length(ahead)
    name = ahead.phrase(length)
    is_a_count = length == 1 or is_plural(name) or same_noun(name, kinds)
    if not is_a_count:
        whole = words.as_typed(length + count)
        raise Refusal(
            f'"{words.phrase(count)}" may be a count, or part of the name. Type a figure, or quote the name.',
            swaps=[(whole, f"{figure} {name}"), (whole, in_quotes(whole))],
        )
    words.splice(count, [Word(figure)])


def _move_times_to_the_front(words: Words) -> None:
    """`goblin x3` and `3x goblin`. Among stats, `x3` is a value."""
    starts_with_a_count = words.peek()[:1].isdigit()
    furthest = 0 if starts_with_a_count else name_length(words)
    for at in range(furthest + 1):
        if times := _TIMES.fullmatch(words.peek(at)):
            words.splice(1, skip=at)
            words.splice(0, [Word(times["after"] or times["before"])])
            return
