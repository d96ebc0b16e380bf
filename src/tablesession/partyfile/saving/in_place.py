"""`save` with no name: the table goes into the open party file."""

import codecs
import re
from collections.abc import Mapping
from pathlib import Path

from tablesession.model.table import Table
from tablesession.partyfile.read import PartyFile, read_party
from tablesession.partyfile.saving.read_back import read_back
from tablesession.partyfile.saving.rewrite import rewritten, with_a_heading
from tablesession.partyfile.toml_text import read_text
from tablesession.refusal import Refusal, Unusable

_LONE_RETURN = re.compile(r"\r(?!\n)")  # it is read as a line end, but TOML allows none


def with_table(
    path: Path, file: PartyFile, table: Table, entry_names: Mapping[int, str]
) -> tuple[bytes, PartyFile]:
    """The file's new bytes, and what they read as. Nothing is written."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise Unusable(f"{path} was not saved: {error.strerror}.") from None
    mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
    text = data.decode("utf-8-sig", errors="replace")
    text = _LONE_RETURN.sub("\n", text)
    must_be_as_read(path, file.text)
    try:
        new_text = rewritten(text, file, table, entry_names)
        saved = read_back(new_text, table, path, file)
    except Refusal:
        flat = [entry for entry in file.top.lists["character"] if not entry.path]
        if not flat:
            raise
        # A bare sheet leaves no room for the game's own name, and is not always told from its neighbours.
        text = with_a_heading(text, flat[0])
        new_text = rewritten(text, read_party(text, str(path)), table, entry_names)
        saved = read_back(new_text, table, path, file)
    return mark + new_text.encode(), saved


def must_be_as_read(path: Path, text: str) -> None:
    if read_text(path) != text:
        raise Unusable(f"{path} was edited just as it was being saved. Save again.")
