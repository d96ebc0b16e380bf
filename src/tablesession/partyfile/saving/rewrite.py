"""The text of a party file with a table put into it."""

from collections.abc import Mapping

from msgspec import json

from tablesession.model.table import Table
from tablesession.partyfile.headings.entries import Entry
from tablesession.partyfile.play_keys import write_play
from tablesession.partyfile.read import PartyFile
from tablesession.partyfile.saving.document import Document
from tablesession.partyfile.saving.roster import write_roster
from tablesession.partyfile.saving.settings import write_settings_changes
from tablesession.partyfile.toml_text import as_toml


def with_a_heading(text: str, flat: Entry) -> str:
    """A file that was one bare sheet, with that sheet under `[[character]]`."""
    document = Document(text, as_toml(text))
    document.put_under_a_heading(flat.keys, ("character", 0))
    return document.text()


def rewritten(text: str, file: PartyFile, table: Table, entry_names: Mapping[int, str]) -> str:
    """`text` is the file's, with its own line ends. Prep is the GM's alone, and is never touched."""
    document = Document(text, as_toml(text))
    write_roster(document, file, table, entry_names)
    write_settings_changes(document, file, table)
    play = write_play(table)
    if json.decode(json.encode(play)) != file.play_keys:
        document.remove(file.top.paths.get("play", ("play",)))
        document.end_with("[play]", play)
    return document.text()
