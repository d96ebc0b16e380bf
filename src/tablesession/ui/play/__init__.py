"""The screen on which a game is played, and what its keys do."""

from tablesession.lazy import load_on_first_use

load_on_first_use(__name__, "pasted_block")
