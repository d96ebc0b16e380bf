"""The `KEY VALUE` pairs after a monster's name in a prepared encounter, which read as in format 1."""

from tablesession.parsing.adding.lengths import key_length, name_length, sum_length
from tablesession.parsing.adding.typed_stats import (
    StatLine,
    Stats,
    no_value,
    refuse_a_bare_number,
    refuse_a_late_count,
)
from tablesession.parsing.sheets.key_table import SHEET_KEYS, sheet_key
from tablesession.parsing.sheets.typed_changes import Quoted
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.splitting import Word


def read_encounter_pairs(words: Words) -> StatLine:
    """Only the name is left in the words."""
    _quote_newer_keywords(words)
    pairs = words.split_off(name_length(words))
    refuse_a_late_count(words.phrase(), pairs.phrase())
    stats: Stats = []
    while pairs.left:
        refuse_a_bare_number(pairs)
        key = pairs.read(key_length(pairs, 0) or 1)
        if not pairs.left:
            raise no_value(key)
        value = Quoted(pairs.read(1)) if pairs.next_is_quoted else pairs.read(sum_length(pairs, 0))
        stats.append((key, value))
        pairs.pass_over(",")
    return StatLine(stats)


def _quote_newer_keywords(words: Words) -> None:
    """No scores are `rolled`, and `Goblin Weapons Master` is a name."""
    is_in_the_name = True
    for at, word in enumerate(words.unread[1:], start=1):
        key = SHEET_KEYS.get(sheet_key(word.key))
        is_newer = key is not None and key.since > 1 and word.key.isalpha()
        goes_on_with_the_name = is_in_the_name and is_newer and words.peek(at + 1).isalpha()
        if word.key == "rolled" or goes_on_with_the_name:
            words.splice(1, [Word(word.text, True, word.start, word.end)], skip=at)
        elif key or not word.key.isalpha():
            is_in_the_name = False
