"""Reading a length of time from the words of a line."""

from tablesession.parsing.typed.dice import dice_words, refuse_a_sum_times
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.durations import EXAMPLES, Duration, is_amount, is_duration, parse_duration
from tablesession.words.numbers import FIRST_WORDS
from tablesession.words.spelling import keyword_swaps
from tablesession.words.vocabulary import KEYWORDS, SECRET_WORDS, SMALL_WORDS, UNITS

_LONGEST_DURATION = 10  # in words
_ALSO_ADJECTIVES = ("a second", "a round")
_NO_NOUNS = {*KEYWORDS, *SECRET_WORDS, *SMALL_WORDS, "and", "or", "of", "on", "then", "more", "against"}
_NO_NOUNS |= {"passes", "passed", "goes", "went", "later"}


def duration_words(words: Words, skip: int = 0) -> int:
    """How many words make a duration, starting `skip` words ahead; 0 if none does."""
    first = words.peek(skip)
    is_said = first.partition("-")[0] in FIRST_WORDS
    if not is_said and not is_amount(first):
        return 0
    longest = min(words.left - skip, _LONGEST_DURATION)
    for count in range(longest, 0, -1):
        if is_duration(words.phrase(count, skip)):
            return 0 if _describes_a_noun(words, count, skip) else count
    return 0


def led_duration_words(words: Words, skip: int, leads: tuple[str, ...]) -> int:
    """The same, with one of these small words before it if that is there."""
    if words.peek(skip) in leads and (count := duration_words(words, skip + 1)):
        return 1 + count
    return duration_words(words, skip)


def _describes_a_noun(words: Words, count: int, skip: int) -> bool:
    """As in `a second door` and `a round shield`."""
    following = words.peek(skip + count)
    is_a_noun = following.isalpha() and following not in _NO_NOUNS
    return is_a_noun and words.keys(count, skip) in _ALSO_ADJECTIVES


def closing_duration(words: Words) -> int | None:
    """How many words come before a duration that ends the line, if one does."""
    earliest = max(words.left - _LONGEST_DURATION, 0)
    for skip in range(earliest, words.left):
        if skip + duration_words(words, skip) == words.left:
            return skip
    return None


def read_duration(words: Words) -> Duration:
    words.pass_small("for")
    if count := duration_words(words):
        refuse_a_sum_times(words.as_typed(count))
        return parse_duration(words.read(count))
    if not words.left:
        raise Unfinished(f"For how long? Give a time, {EXAMPLES}.")
    lacks_a_unit = is_amount(words.peek()) and dice_words(words) == words.left
    if lacks_a_unit:
        amount = words.read()
        words.expect(lambda: UNITS)
        raise Unfinished(f"{amount} what? Add a unit, as in {amount} rounds, {amount}t or {amount} minutes.")
    typed = words.phrase()
    swaps = []
    for word in typed.split()[:_LONGEST_DURATION]:
        swaps += keyword_swaps(word, [*UNITS, "until"])
    raise Refusal(f'Cannot read "{typed}" as a length of time, {EXAMPLES}.', swaps=swaps)
