"""Totals that players call out in a check: `perception 17 dc 13`, or `party stealth total 8 14 23`."""

from collections.abc import Collection, Sequence

from tablesession.model.creature import Creature, ids_of
from tablesession.model.table import Table
from tablesession.names.labels import label
from tablesession.parsing.checks.options import GLUED_DC
from tablesession.parsing.checks.word_order import option_words, subject_words
from tablesession.parsing.typed.line import NUMBER, Words
from tablesession.parsing.who.creatures import read_creatures
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules.registry import table_system
from tablesession.words.english import counted

_QUESTION = "Give each total that was called out."
_CALLS = ("got", "gets", "rolled", "rolls", "has")
_LATEST_START = 40  # in words


def lift_totals_by_name(words: Words, table: Table) -> dict[int, int]:
    """By id, those of `: hild 9, wren got 21 and mab 13`, which end the line."""
    if not words.last.isdecimal():
        return {}
    for at in range(1, min(words.left, _LATEST_START)):
        ahead = words.glance(at)
        if ahead.pass_over(":", ",", "-") and (totals := _names_and_numbers(ahead, table)):
            words.split_off(at)
            return totals
    return {}


def _names_and_numbers(words: Words, table: Table) -> dict[int, int]:
    totals: dict[int, int] = {}
    while words.left:
        named = read_creatures(words, table, then="a number", avoid=_CALLS)
        words.pass_small(":", "a", "an", *_CALLS)
        if len(named) != 1 or not NUMBER.fullmatch(words.peek()):
            return {}
        if named[0].id in totals:
            raise Refusal(f"{named[0].name} is named twice. Give each one total.")
        totals[named[0].id] = words.number(_QUESTION)
        words.pass_small(",", "and")
    return totals


def lift_totals(
    words: Words, table: Table, subjects: Collection[str], who: Sequence[Creature], by_name: dict[int, int]
) -> list[int]:
    """One for each roller, or none."""
    if not by_name:
        return _lift_in_order(words, table, subjects, len(who))
    if strangers := table.among(by_name.keys() - set(ids_of(who))):
        raise Refusal(f"{label(strangers)}: not among those who roll, {label(who)}.")
    if silent := [creature for creature in who if creature.id not in by_name]:
        raise Unfinished(f"No total is given for {label(silent)}. Give one for each who rolls.")
    return [by_name[creature.id] for creature in who]


def _lift_in_order(words: Words, table: Table, subjects: Collection[str], rollers: int) -> list[int]:
    """A bare number is one only where the dc is given too."""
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
