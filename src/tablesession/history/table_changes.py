"""The changes between two tables, and applying them. Prep belongs to the party file, and is left out."""

from collections.abc import Iterable, Sequence
from itertools import chain

from msgspec import convert, json
from msgspec.structs import replace

from tablesession.history.diff import Change, applied, changes_between
from tablesession.model.prep import NOTHING_PREPARED
from tablesession.model.table import Table


def without_prep(table: Table) -> Table:
    return replace(table, prep=NOTHING_PREPARED)


def is_a_step(before: Table, after: Table) -> bool:
    """Whether there would be anything to undo."""
    # Tables whose keys differ only in their order are equal, so those have to be walked.
    return without_prep(before) != without_prep(after) or bool(step_changes(before, after))


def step_changes(before: Table, after: Table) -> list[Change]:
    return changes_between(without_prep(before), without_prep(after))


def across(table: Table, steps: Iterable[Sequence[Change]], *, backwards: bool) -> Table:
    """The table on the other side of these steps."""
    state = json.decode(json.encode(without_prep(table)))
    state = applied(state, chain.from_iterable(steps), backwards=backwards)
    return replace(convert(state, Table), prep=table.prep)
