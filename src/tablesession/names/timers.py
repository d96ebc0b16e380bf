"""Timers by name. No two on the track have names that differ only in case or accents."""

from tablesession.model.table import Table
from tablesession.model.timer import Timer
from tablesession.words.matching import fitting, pick
from tablesession.words.text import fold


def timer_names(table: Table) -> list[str]:
    return [timer.name for timer in table.timers]


def timer_called(table: Table, name: str) -> Timer | None:
    """The timer whose whole name this is."""
    key = fold(name)
    for timer in table.timers:
        if fold(timer.name) == key:
            return timer
    return None


def timers_fitting(table: Table, typed: str) -> list[Timer]:
    """Every timer that the text could mean. A whole name wins."""
    names = set(fitting(typed, timer_names(table)))
    return [timer for timer in table.timers if timer.name in names]


def find_timer(table: Table, typed: str) -> Timer | None:
    """The one timer that the text means, if any. Text that fits two is refused."""
    name = pick(typed, timer_names(table))
    return timer_called(table, name) if name else None


def free_timer_name(table: Table, name: str) -> str:
    """The name itself, or else with the first number that no timer has: `torch 2`."""
    taken = {fold(timer.name) for timer in table.timers}
    free = name
    number = 1
    while fold(free) in taken:
        number += 1
        free = f"{name} {number}"
    return free
