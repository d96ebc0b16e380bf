"""Lines that start with no name or verb, but with dice, a chance or a length of time."""

from tablesession.commands.grammar.plain.amount_first import DEALT
from tablesession.commands.grammar.verbs import VERBS
from tablesession.model.table import Table
from tablesession.parsing.clock.durations import duration_words
from tablesession.parsing.typed.dice import chance_words, dice_words
from tablesession.parsing.typed.line import NUMBER, Words
from tablesession.parsing.typed.rolls import is_a_loose_count
from tablesession.parsing.who.some_of_several import some_of_several
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.vocabulary import UNITS

_TIME_PASSES = ("pass", "passes", "later", "go by", "goes by")


def without_a_name(words: Words, table: Table) -> str | None:
    """The command's line for a chance, a length of time or dice."""
    said = words.as_typed()
    if chance_words(words) > dice_words(words) or _is_a_fraction(words.peek()):
        return f"chance {said}"
    if count := duration_words(words):
        is_told = words.keys(skip=count) in _TIME_PASSES
        return f"wait {words.as_typed(count) if is_told else said}"
    if is_a_loose_count(words) and words.peek(2) not in DEALT:
        return f"roll {said}"
    count = dice_words(words)
    if not count:
        return None
    if count == 1 and NUMBER.fullmatch(words.peek()):
        raise _bare_number(words, table)
    return f"roll {said}"


def _is_a_fraction(word: str) -> bool:
    """Nobody works out `1/6` as a sum, which would be 0."""
    above, _, below = word.partition("/")
    return word.isascii() and above.isdigit() and below.isdigit() and int(above) <= int(below)


def _with_a_verb(words: Words) -> list[str]:
    """For `4 to hild` and `3 goblins`."""
    said = words.as_typed()
    if any(word.key in VERBS for word in words.unread[2:3]):
        return []  # `3 goblins attack` adds nobody of that name
    return [f"damage {said}", f"heal {said}"] if words.peek(1) in ("to", "on") else [f"add {said}"]


def _bare_number(words: Words, table: Table) -> Refusal:
    number = words.phrase(1)
    if refusal := some_of_several(words, table):
        return refusal
    if words.left > 1:
        return Unfinished(
            f"{number} what? A number starts dice, a time or a chance: `2d6`, `2 turns`, `2 in 6`.",
            offers=_with_a_verb(words),
        )
    return Unfinished(
        f"{number} what? Go on to dice, a time or a chance. Only in the app does a lone digit select a pane.",
        offers=[f"{number} {unit}" for unit in UNITS[:2]],
    )
