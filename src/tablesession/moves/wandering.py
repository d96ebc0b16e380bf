"""Wandering checks."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction

from tablesession.dice.terms import die
from tablesession.model.prep import Prep
from tablesession.model.table import Table
from tablesession.model.wandering import MAIN, Wandering
from tablesession.moves.play import Play
from tablesession.moves.source import Expected, Pace, Source
from tablesession.refusal import Refusal
from tablesession.words.chances import parse_chance
from tablesession.words.durations import is_amount, starts_with_duration
from tablesession.words.english import listing
from tablesession.words.matching import same_noun
from tablesession.words.quoting import quote
from tablesession.words.rolls import working
from tablesession.words.text import fold

_STAT = re.compile(
    r"""
    \b (hp|hd|ac)  # the name of a stat
    [ ] \S         # and a value after it
    """,
    re.VERBOSE,
)


def in_force(table: Table) -> Wandering | None:
    if table.wandering_set is None:
        return table.settings.wandering
    return table.settings.wandering_sets.get(table.wandering_set)


def rules(table: Table) -> Wandering:
    if found := in_force(table):
        return found
    if names := table.settings.wandering_sets:
        raise Refusal(
            f"No set of wandering checks is in force. Name one: {listing(names, 'or')}.",
            offers=[f"wandering {quote(name)}" for name in names],
        )
    raise Refusal(
        "This game has no wandering checks. `option wandering on` brings them in.",
        offers=["option wandering on"],
    )


def set_names(table: Table) -> list[str]:
    """The unnamed set is among them as `main`."""
    unnamed = [MAIN] if table.settings.wandering else []
    return [*unnamed, *table.settings.wandering_sets]


def put_in_force(play: Play, name: str) -> None:
    """One of `set_names`, whose checks count from now."""
    play.change(wandering_set=None if name == MAIN else name)
    switch(play, on=True)


@contextmanager
def only_checking(play: Play, name: str | None) -> Iterator[None]:
    """Meanwhile the clock checks this one of `set_names`, or none, and the usual count stands still."""
    before = play.table
    if name is None:
        switch(play, on=False)
    else:
        put_in_force(play, name)
    yield
    due = before.wandering_due
    if due is not None:
        due += play.table.elapsed - before.elapsed
    play.change(wandering_set=before.wandering_set, wandering_due=due)


def switch(play: Play, *, on: bool) -> None:
    due = play.table.elapsed + _gap(play.table, Pace()) if on else None
    play.change(wandering_due=due)


def _gap(table: Table, pace: Pace) -> int:
    return pace.checks_every or table.settings.seconds(rules(table).every)


def can_find(table: Table) -> bool:
    if table.wandering_due is None:
        return False
    at_most, _ = parse_chance(rules(table).chance)
    return at_most > 0


def check(play: Play) -> bool:
    """Roll one check; True if it finds something."""
    wandering = rules(play.table)
    at_most, sides = parse_chance(wandering.chance)
    play.fire("wandering check")
    roll = play.roller.roll(die(sides), "the wandering check's")
    play.roller.follow_up()
    if roll.total > at_most:
        play.log(f"Wandering check, {working(roll)}: nothing", "quiet")
        return False
    rolls = [roll]
    entries = wandering.table or ("something comes",)
    found = entries[0]
    if len(entries) > 1:
        choice = play.roller.roll(die(len(entries)))
        rolls.append(choice)
        found = entries[choice.total - 1]
    play.announce(f"WANDERING: {found}", "alert")
    play.detail(", then ".join(map(working, rolls)), "quiet")
    play.offer(*_command_for(play.table.prep, found))
    return True


def _command_for(prep: Prep, entry: str) -> list[str]:
    """Entries with a count, stats or a prepared name are monsters; the rest is scenery."""
    if encounter := same_noun(entry, prep.encounters):
        return [f"fight {quote(encounter)}"]
    article, _, noun = entry.partition(" ")
    if fold(article) in ("a", "an") and same_noun(noun, prep.monsters):
        return [f"add {noun}"]
    is_counted = is_amount(fold(entry)) and not starts_with_duration(entry)
    has_stats = _STAT.search(fold(entry))
    if is_counted or has_stats or same_noun(entry, prep.monsters):
        return [f"add {entry}"]
    return []


def _next_due(table: Table, pace: Pace) -> int | None:
    return table.wandering_due if in_force(table) else None


def _expected(table: Table, pace: Pace) -> list[Expected]:
    due = _next_due(table, pace)
    if due is None:
        return []
    finds = Fraction(*parse_chance(rules(table).chance))
    return [Expected("wandering", due - table.elapsed, longest_gap=_gap(table, pace), disturbs=finds)]


def _check_on_time(play: Play, pace: Pace) -> None:
    play.change(wandering_due=play.table.elapsed + _gap(play.table, pace))
    check(play)


SOURCE = Source(_next_due, _check_on_time, _expected)
