"""Totals that players call out in a check: `perception 17 dc 13`, or `party stealth total 8 14 23`."""

from collections.abc import Collection

from tablesession.model.table import Table
from tablesession.parsing.checks.options import GLUED_DC
from tablesession.parsing.checks.word_order import option_words, subject_words
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules.registry import table_system
from tablesession.words.english import counted

_QUESTION = "Give each total that was called out."


def lift_totals(words: Words, table: Table, subjects: Collection[str], rollers: int) -> list[int]:
    """One for each roller in order, or none. A bare number is one only where the dc is given too."""
    has_a_dc = words.before_first(lambda key: key == "dc" or bool(GLUED_DC.fullmatch(key))) < words.left
    may_be_bare = has_a_dc and table_system(table.settings).has_contests
    totals = _lift_closing(words, ("total", "totals", ":") if may_be_bare else ("total", "totals"))
    if may_be_bare and not totals:
        totals = _lift_bare(words, table, subjects)
    if not totals or len(totals) == rollers:
        return totals
    reason = f"That is {counted(len(totals), 'total')} for {counted(rollers, 'roller')}. Give one for each."
    raise Unfinished(reason) if len(totals) < rollers else Refusal(reason)


def _lift_closing(words: Words, marks: tuple[str, ...]) -> list[int]:
    start = words.left
    while start and _is_a_total(words.peek(start - 1)):
        start -= 1
    if start in (0, words.left) or words.peek(start - 1) not in marks:
        return []
    called = words.split_off(start - 1)
    called.skip()
    totals = []
    while called.left:
        if not called.pass_over(","):
            totals.append(called.number(_QUESTION))
    return totals


def _is_a_total(key: str) -> bool:
    return key.isdecimal() or key == ","


def _lift_bare(words: Words, table: Table, subjects: Collection[str]) -> list[int]:
    totals = []
    at = 0
    while at < words.left and words.peek(at) not in ("to", ":"):
        taken = subject_words(words, subjects, at) or option_words(words, table, at)
        if taken or not words.peek(at).isdecimal():
            at += taken or 1
            continue
        totals.append(Words(words.peek(at)).number(_QUESTION))
        words.splice(1, skip=at)
    return totals
