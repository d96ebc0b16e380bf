"""Wandering checks."""

from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import lru_cache
from operator import attrgetter

from tablesession.dice.terms import die
from tablesession.model.prep import Prep
from tablesession.model.random_table import RandomTable
from tablesession.model.table import Table
from tablesession.model.wandering import MAIN, Wandering
from tablesession.moves.play import Play
from tablesession.moves.source import Expected, Pace, Source
from tablesession.refusal import Refusal
from tablesession.words.chances import parse_chance
from tablesession.words.english import listing
from tablesession.words.matching import same_noun
from tablesession.words.quoting import quote
from tablesession.words.rolls import working
from tablesession.words.text import fold

CHECK = "wandering check"


def named_sets(table: Table) -> dict[str, Wandering]:
    """The party file's own win over those of the files that it includes."""
    return table.prep.wandering_sets | table.settings.wandering_sets


def in_force(table: Table) -> Wandering | None:
    if table.wandering_set is None:
        return table.settings.wandering
    return named_sets(table).get(table.wandering_set)


def with_sets_as_edited(table: Table) -> Table:
    """The set in force takes its new spelling, or gives way to the unnamed one. With neither, checks stop."""
    if table.wandering_set is not None:
        table = table.with_fields({"wandering_set": same_noun(table.wandering_set, named_sets(table))})
    return table if in_force(table) else table.with_fields({"wandering_due": None})


def rules(table: Table) -> Wandering:
    if found := in_force(table):
        return found
    if names := named_sets(table):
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
    return [*unnamed, *named_sets(table)]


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
    play.fire(CHECK)
    roll = play.roller.roll(die(sides), "the wandering check's")
    play.roller.follow_up()
    if roll.total > at_most:
        play.log(f"Wandering check, {working(roll)}: nothing", "quiet")
        return False
    from tablesession.moves.random_tables import Draw  # opening a game has no need of it

    draw = Draw(play, all_monsters=True)
    row, choice = draw.row_of(table_of(play.table.prep, wandering))
    play.announce(f"WANDERING: {draw.filled_in(row.text)}", "alert")
    rolls = [roll, choice] if choice else [roll]
    play.detail(", then ".join(map(working, rolls)), "quiet")
    draw.tell()
    return True


def table_of(prep: Prep, wandering: Wandering) -> RandomTable:
    """A table whose only entry is the name of one under `[tables]` is that one."""
    rows = wandering.table
    if len(rows) == 1 and (name := same_noun(rows[0].strip("[]"), prep.tables)):
        return prep.tables[name]
    return _own_table(wandering)


@lru_cache(maxsize=64)
def _own_table(wandering: Wandering) -> RandomTable:
    from tablesession.rules.random_tables import rows_as_table  # opening a game has no need of it

    roll = wandering.roll if len(wandering.table) > 1 else None
    return rows_as_table(wandering.written_rows or ["something comes"], roll)


def all_tables(table: Table) -> dict[str, RandomTable]:
    """Those under `[tables]`, then each set's by its name, and that of the set in force as `wandering`."""
    tables = dict(table.prep.tables)
    taken = set(map(fold, tables))
    for name, checks in (named_sets(table) | {"wandering": in_force(table)}).items():
        if checks and checks.table and fold(name) not in taken:
            tables[name] = table_of(table.prep, checks)
    return tables


def _next_due(table: Table, pace: Pace) -> int | None:
    return table.wandering_due if in_force(table) else None


def _expected(table: Table, pace: Pace) -> list[Expected]:
    due = _next_due(table, pace)
    if due is None:
        return []
    name = f"{table.wandering_set} wandering" if table.wandering_set else "wandering"
    finds = Fraction(*parse_chance(rules(table).chance))
    return [Expected(name, due - table.elapsed, longest_gap=_gap(table, pace), disturbs=finds)]


def _check_on_time(play: Play, pace: Pace) -> None:
    play.change(wandering_due=play.table.elapsed + _gap(play.table, pace))
    check(play)


SOURCE = Source(_next_due, _check_on_time, attrgetter("wandering_due"), _expected)
