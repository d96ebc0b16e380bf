"""Reading a length of time from the words of a line."""

import re

from tablesession.parsing.line import Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.durations import (
    ATOM,
    EXAMPLES,
    Duration,
    is_amount,
    is_duration,
    parse_duration,
)
from tablesession.words.vocabulary import UNITS

_LONGEST_DURATION = 10  # in words


def duration_words(words: Words, skip: int = 0) -> int:
    """How many words make a duration, starting `skip` words ahead; 0 if none does."""
    if not is_amount(words.peek(skip)):
        return 0
    longest = min(words.left - skip, _LONGEST_DURATION)
    for count in range(longest, 0, -1):
        if is_duration(words.phrase(count, skip)):
            return count
    return 0


def closing_duration(words: Words) -> int | None:
    """How many words come before a duration that ends the line, if one does."""
    earliest = max(words.left - _LONGEST_DURATION, 0)
    for skip in range(earliest, words.left):
        if skip + duration_words(words, skip) == words.left:
            return skip
    return None


def read_duration(words: Words) -> Duration:
    if count := duration_words(words):
        return parse_duration(words.read(count))
    if not words.left:
        raise Unfinished(f"For how long? Give a time, {EXAMPLES}.")
    lacks_a_unit = words.left == 1 and re.fullmatch(ATOM, words.peek())
    if lacks_a_unit:
        amount = words.read()
        words.expect(lambda: UNITS)
        raise Unfinished(f"{amount} what? Add a unit, as in {amount} rounds, {amount}t or {amount} minutes.")
    raise Refusal(f'Cannot read "{words.phrase()}" as a length of time, {EXAMPLES}.')
