"""Reading which timer is meant from the words of a line."""

import re

from tablesession.model.table import Table
from tablesession.model.timer import Timer
from tablesession.names.timers import timer_called, timer_names
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.english import listing
from tablesession.words.quoting import quote
from tablesession.words.spelling import did_you_mean, slip_swaps
from tablesession.words.text import fold


def expect_timer(words: Words, table: Table) -> None:
    """Note for completion that a timer could come next."""
    words.expect(lambda: map(quote, timer_names(table)))


def pass_the(words: Words, table: Table) -> None:
    """Pass over `the`, unless with it the words start the name of a timer or a creature."""
    if words.peek() != "the":
        return
    names = [*timer_names(table), *(creature.name for creature in table.creatures)]
    typed = words.keys(2)
    if not any(fold(name).startswith(typed) for name in names):
        words.pass_small("the")


def read_timer(words: Words, table: Table) -> Timer | None:
    """Read the longest run of words that names a timer, if any does."""
    pass_the(words, table)
    name = words.name(timer_names(table))
    return timer_called(table, name) if name else None


def no_timer(typed: str, table: Table) -> Refusal:
    """The refusal for text that should have named a timer."""
    names = timer_names(table)
    here = f"On the track: {listing(names)}." if names else "The track is empty."
    if not typed:
        return Unfinished(f"Which timer? {here}")
    if denied := re.fullmatch(r"(.+?) (?:never|(?:do|does|did|will) ?n[o']t|won't)", typed):
        return Refusal("What will not come is taken off the track.", offers=[f"remove {denied[1]}"])
    slip = did_you_mean(typed, names)
    return Refusal(f'No timer is called "{typed}".{slip} {here}', swaps=slip_swaps(typed, names))
