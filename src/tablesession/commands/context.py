"""What a line is read against, and the page that may come of it."""

from collections.abc import Sequence

from msgspec import Struct

from tablesession.model.log import Line
from tablesession.model.party import Party
from tablesession.model.table import Table


class Context(Struct, frozen=True):
    table: Table
    party: Party
    selected: int | None = None
    themes: tuple[str, ...] = ()


class Page(Struct, frozen=True):
    """Something to read that is no part of the log."""

    title: str
    lines: Sequence[Line]
    is_help: bool = False  # our own prose, in which `this` marks something to type
