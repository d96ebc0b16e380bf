"""The check before any save, that the new text opens to the very table that was put into it."""

from pathlib import Path

from msgspec.structs import replace

from tablesession.model.table import Table
from tablesession.moves.included_edits import in_step_with_prep
from tablesession.partyfile.read import PartyFile, read_party
from tablesession.partyfile.toml_text import LARGEST_FILE
from tablesession.refusal import Refusal, Unusable


def read_back(text: str, table: Table, path: Path, saved_over: PartyFile | None = None) -> PartyFile:
    """Refuses a text that would not open to this very table."""
    if len(text.encode()) > LARGEST_FILE:
        raise Refusal(
            "The table would make a file of over 1 MB, which could not be opened. `remove` some foes."
        )
    unsaved = f"{path.name} is left as it was, because the saved file would not open to this table."
    try:
        file = read_party(text.replace("\r\n", "\n"), str(path), saved_over)
    except Unusable as fault:
        raise Refusal(f"{unsaved}\n{fault}") from None
    if file.play != with_own_prep(table) and file.play != _as_prepared_now(table, path):
        raise Refusal(f"{unsaved} Play is still kept in the history.")
    return file


def with_own_prep(table: Table) -> Table:
    """The table as its party file holds it, without what that includes."""
    return replace(table, prep=table.prep.written)


def _as_prepared_now(table: Table, path: Path) -> Table:
    """What classes lend is not saved, and an included file that is lost or broken lends nothing."""
    from tablesession.partyfile.prep.includes import Includes

    prep = Includes(path, table.prep.written).prep
    return with_own_prep(in_step_with_prep(replace(table, prep=prep)))
