"""What the things at the table are called, and which of them a name means."""

from tablesession.lazy import load_on_first_use

load_on_first_use(__name__, "lookups")
