"""Names of things that have figures in them, which are no counts: `50' rope`, `gem worth 50 gp`."""

from collections.abc import Sequence

from tablesession.parsing.packs.counter_names import AFTER_A_THING
from tablesession.parsing.sheets.field_names import key_named, spelt
from tablesession.parsing.typed.amounts import starts_an_amount
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.splitting import Word
from tablesession.words.coins import short_name
from tablesession.words.english import is_plural
from tablesession.words.equipment import may_have_a_plus
from tablesession.words.text import fold


def keep_whole(words: Words, counters: Sequence[str], *, is_first: bool) -> bool:
    """The figures in `50' rope` and in `silver torc (300 gp)` are part of a name."""
    length = _figured_length(words, counters)
    if not length and not is_first:
        length = described_length(words)
    if length:
        last = words.unread[length - 1]
        words.splice(length, [Word(words.phrase(length), True, words.unread[0].start, last.end)])
    return length > 0


def _figured_length(words: Words, counters: Sequence[str]) -> int:
    """How many words make a name that starts with a figure, if one is next."""
    if not starts_an_amount(words):
        return 0
    if words.peek().endswith("'") and words.peek()[:-1].isdigit() and words.before(*AFTER_A_THING) > 1:
        return words.before(*AFTER_A_THING)
    longest = max((len(fold(counter).split()) for counter in counters), default=0)
    length = words.before_first(lambda key: key in AFTER_A_THING, most=longest + 1)
    return length if length <= longest and spelt(words.phrase(length), counters, "counters") else 0


def described_length(words: Words) -> int:
    """How many words make a name with its price, its plus or an aside in brackets, if one is next."""
    if not any(sign in fold(words.text) for sign in ("(", "worth", "+")):
        return 0
    end = words.before(*AFTER_A_THING)
    if 0 < words.before("worth", *AFTER_A_THING) < end - 1 and not starts_an_amount(words):
        return end
    has_a_plus = end > 1 and words.peek(end - 1).startswith("+") and words.peek(end - 1)[1:].isdigit()
    is_one_thing = not is_plural(words.peek(end - 2)) and not starts_an_amount(words)
    if has_a_plus and is_one_thing and any(may_have_a_plus(word.key) for word in words.unread[:end]):
        return end
    opening = words.before_first(lambda key: key.startswith("(") or key in AFTER_A_THING)
    if not opening or not words.peek(opening).startswith("(") or starts_an_amount(words):
        return 0
    closing = words.before_first(lambda key: key.endswith(")"), opening)
    name = words.phrase(opening)
    if closing == words.left or short_name(name) or key_named(name):
        return 0
    return closing + 1
