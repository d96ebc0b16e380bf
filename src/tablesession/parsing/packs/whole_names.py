"""Names of things that have figures in them, which are no counts: `50' rope`, `gem worth 50 gp`."""

from collections.abc import Sequence

from tablesession.parsing.packs.counter_names import BEFORE_A_CAUSE
from tablesession.parsing.sheets.field_names import key_named, spelt
from tablesession.parsing.typed.amounts import starts_an_amount
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.splitting import Word
from tablesession.words.coins import short_name
from tablesession.words.vocabulary import SEPARATORS


def keep_whole(words: Words, counters: Sequence[str], *, is_first: bool) -> bool:
    """The figures in `50' rope` and in `silver torc (300 gp)` are part of a name."""
    length = words.before(*SEPARATORS, *BEFORE_A_CAUSE)
    is_carried = starts_an_amount(words) and spelt(words.phrase(length), counters, "counters")
    is_measured = length > 1 and words.peek().endswith("'") and words.peek()[:-1].isdigit()
    is_whole = is_carried or is_measured
    if is_first and not is_whole:
        return False
    if not is_whole:
        length = described_length(words)
    if length:
        last = words.unread[length - 1]
        words.splice(length, [Word(words.phrase(length), True, words.unread[0].start, last.end)])
    return length > 0


def described_length(words: Words) -> int:
    """How many words make a name with its price or an aside in brackets, if one is next."""
    end = words.before(*SEPARATORS, *BEFORE_A_CAUSE)
    if 0 < words.before("worth") < end - 1 and not starts_an_amount(words):
        return end
    opening = words.before_first(lambda key: key.startswith("(") or key in (*SEPARATORS, *BEFORE_A_CAUSE))
    closing = words.before_first(lambda key: key.endswith(")"), opening)
    has_brackets = opening > 0 and words.peek(opening).startswith("(") and closing < words.left
    name = words.phrase(opening)
    if not has_brackets or short_name(name) or key_named(name) or starts_an_amount(words):
        return 0
    return closing + 1
