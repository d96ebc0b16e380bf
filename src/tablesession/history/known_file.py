"""What a history keeps of its party file."""

from msgspec import Struct

from tablesession.model.party import Party
from tablesession.model.table import Table


class Reading(Struct, frozen=True):
    """What the party file was read as, kept so that its text need never be parsed again."""

    party: Party
    play_keys: str | None = None  # its `[play]`, only to tell when that has changed
    reader: str | None = None  # another reader may make something else of the same text
    edition: int = 0  # rises when the party or the reader changes, after which old lines may play otherwise
    entries: dict[int, str] = {}  # by creature id, the name of its entry in the file
    edits: str = ""  # what the latest edits displaced, as JSON that only the next edit reads
    included: str = ""  # the size and time of each included file, only to tell when one has changed
    play: Table | None = None  # the table that its `[play]` gives, without prep


class KnownFile(Struct, frozen=True):
    """The party file as the game last took it in."""

    text: str
    reading: Reading
