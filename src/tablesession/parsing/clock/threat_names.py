"""Words in a threat's name that are no part of it: they say when it comes, or that it is over."""

import re

from tablesession.model.table import Table
from tablesession.parsing.clock.mentions import called, rival_names
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal
from tablesession.words.numbers import NUMBER_WORDS
from tablesession.words.quoting import in_quotes, quote
from tablesession.words.vocabulary import UNITS

_UNIT = "|".join(unit.removesuffix("s") for unit in (*UNITS, "months", "years", "fortnights"))
_OF_TIME = re.compile(
    rf"""
    (?: today | tonight | tomorrow | soon | later | once | twice
      | hourly | daily | nightly | weekly | monthly | yearly | repeats | repeating | recurs | recurring
      | (?: next | per | every (?:[ ]other)? | in[ ]an? | few | several | couple[ ]of ) [ ] (?:{_UNIT}) s?
        (?= $ )
      | (?: in [ ] )? [0-9]+ [ ] (?: or | to ) $
      | in [ ] (?: {"|".join(NUMBER_WORDS)} ) $
      | (?: in | within | before | after | until | about ) $
    ) (?= [ ] | $ )
    """,
    re.VERBOSE,
)
_LONGEST = 3  # in words
# What may be said instead. No offer leaves the words out, as the threat would then come at another time.
_PLAINER = (
    ("next", "in 1"),
    ("every other", "every 2"),
    ("once per", "every"),
    ("a few", "1d4+1"),
    ("a couple of", "2"),
    ("a month", "30 days"),
    ("a fortnight", "14 days"),
    ("a year", "365 days"),
    ("tomorrow", "tomorrow at dawn"),
    ("tomorrow", "tomorrow at noon"),
)
_ORDERS = frozenset(
    "no none off over gone done ended cancel cancelled canceled remove removed clear stop list status".split()
)


def refuse_words_of_time(words: Words) -> None:
    for at in range(words.left):
        if count := words.matching(_OF_TIME, at, _LONGEST + 1):
            raise Refusal(
                f'"{words.phrase(count, at)}" does not say just when. Give a time, as in `in 3 turns`, '
                "`every 12 hours` or `tomorrow at noon`. In quotes, it is part of the name.",
                swaps=[*_PLAINER, *_either_amount(words, at + count)],
            )


def _either_amount(words: Words, end: int) -> list[tuple[str, str]]:
    """`2 or 3 turns` is rolled as the range `2-3 turns`."""
    number = words.peek(end - 2)
    choice = re.search(rf"\b{number} (?:or|to) ([0-9]+)", words.text) if number.isdigit() else None
    return [(choice[0], f"{number}-{choice[1]}")] if choice else []


def refuse_an_order(words: Words, table: Table) -> None:
    """`threat off` and `threat guard gone` start nothing, though `threat game over` does."""
    others = [word.text for word in words.unread if word.key not in _ORDERS]
    if len(others) == words.left:
        return
    name = called(" ".join(others).removeprefix("the ").removesuffix(" is"), rival_names(table))
    if name or not others:
        said = words.as_typed()
        raise Refusal(
            "`threat` starts one, `remove` takes one off the track, and `status` lists them.",
            offers=[f"remove timer {quote(name)}" if name else "status"],
            swaps=[(said, in_quotes(said))],
        )
