"""Reading what `roll` is to roll, and how often."""

import re

from msgspec.structs import replace

from tablesession.dice.notation import parse_dice
from tablesession.dice.terms import Dice
from tablesession.parsing.typed.dice import advantage_words, dice_words, read_dice
from tablesession.parsing.typed.dice_changes import read_change
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.numbers import WHOLE, number_of

_MOST_TIMES = 100
_TIMES_IN_A_WORD = {"once": 1, "twice": 2, "thrice": 3}
_USUAL_DICE = ("4", "6", "8", "10", "12", "20", "100")
_TIMES_OR_PRODUCT = re.compile(
    r"""
      ^ (?P<before> [0-9]{1,2} ) [x×] [ ]? (?= [0-9]*d )    # 6x 3d6, unlike 2 x 1d6
    | [ ] [x×] (?P<after> [2-9] ) $                         # 3d6 x6, unlike 3d6 x10
    | (?<= est ) [ ] [x×] [ ] (?P<spaced> [2-9] ) $         # 4d6 drop lowest x 6
    """,
    re.VERBOSE | re.IGNORECASE,
)


def read_roll(words: Words) -> tuple[Dice, int]:
    """The dice, and how many times they are rolled. What is left of the words is a label."""
    times = lift_times(words)
    join_a_loose_count(words)
    _refuse_a_lone_number(words)
    _refuse_times_or_product(words)
    dice = _read_with_advantage(words)
    if times == 1:  # `2d6 twice, take the best` chooses among the results
        dice = read_change(words, dice)
    _refuse_more_dice(words)
    _refuse_a_target(words)
    return dice, times


def lift_times(words: Words) -> int:
    """Take `6 times` or `twice` from wherever it stands."""
    said = words.lift_run(_times_words)
    if said is None:
        _refuse_times_before_a_number(words)
        return 1
    count = said.peek()
    times = _TIMES_IN_A_WORD.get(count) or int(number_of(count))
    if not 1 <= times <= _MOST_TIMES:
        raise Refusal(f"Roll from 1 to {_MOST_TIMES} times, not {times:,}.")
    return times


def _times_words(words: Words, skip: int) -> int:
    if words.peek(skip) in _TIMES_IN_A_WORD:
        return 1
    is_repeat = words.peek(skip + 1) in ("times", "time") and not words.peek(skip + 2).isdigit()
    return 2 if is_repeat and re.fullmatch(WHOLE, words.peek(skip), re.VERBOSE) else 0


def _refuse_times_before_a_number(words: Words) -> None:
    at = words.before("times")
    number = words.peek(at + 1)
    if number.isdigit():
        typed = words.as_typed(2, at)
        raise Refusal(
            f'"{typed}" reads two ways: `x {number}` multiplies, and `{number} times` rolls again.',
            swaps=[(typed, f"x {number}"), (typed, f"{number} times")],
        )


def _refuse_times_or_product(words: Words) -> None:
    count = dice_words(words)
    said = words.as_typed(count)
    if found := _TIMES_OR_PRODUCT.search(said):
        number = found["before"] or found["after"] or found["spaced"]
        dice = _TIMES_OR_PRODUCT.sub("", said)
        label = words.as_typed(skip=count)
        raise Refusal(
            f'"{found[0].strip()}" reads two ways: `{number} times` rolls again, and `*` multiplies.',
            offers=[f"roll {dice} {number} times {label}", f"roll ({dice})*{number} {label}"],
        )


def is_a_loose_count(words: Words) -> bool:
    """As in `2 d6` and `two d6`."""
    return bool(re.match("d[0-9%]", words.peek(1)) and re.fullmatch(WHOLE, words.peek(), re.VERBOSE))


def join_a_loose_count(words: Words) -> None:
    if is_a_loose_count(words):
        number, die = words.unread[:2]
        words.splice(2, [replace(die, text=f"{number_of(number.key)}{die.text}", start=number.start)])


def _refuse_a_lone_number(words: Words) -> None:
    """`roll 20` is meant as a d20, though `roll 7` and `roll 20+5` are only numbers."""
    number = words.peek()
    if number in _USUAL_DICE and dice_words(words) == 1 and not words.peek(1).startswith(tuple("+-*/")):
        raise Unfinished(
            f"{number} is a number, and no dice. A die is d{number}.", swaps=[(number, f"d{number}")]
        )


def _refuse_a_target(words: Words) -> None:
    """As in `d20 >= 15`, whose `= 15` would be the face."""
    is_a_bound = words.peek() in ("under", "over", "above", "below") and words.peek(1).isdigit()
    if is_a_bound or words.peek().startswith(("<", ">")) or words.peek() in ("vs", "dc"):
        dice = words.text[: words.unread[0].start].strip()
        raise Refusal("A plain roll has no number to beat, as a `check` has.", offers=[f"roll {dice}"])


def _refuse_more_dice(words: Words) -> None:
    if words.peek() in ("and", ",") and dice_words(words, 1):
        raise Refusal(
            "One roll has one total. Add the dice with +, or roll them one at a time.",
            swaps=[(words.as_typed(2), f"+ {words.phrase(1, 1)}")],
        )


def _read_with_advantage(words: Words) -> Dice:
    """`adv` and `dis` may stand after the label too. With no dice, they mean a d20."""
    edges = []
    while said := words.lift_run(advantage_words):
        edges.append(said.read())
    if not edges:
        return read_dice(words)
    if not words.left or words.peek().startswith(("+", "-")):
        notation = f"d20{words.read(dice_words(words))}"
    else:
        notation = str(read_dice(words))
    return parse_dice(" ".join([notation, *edges]))
