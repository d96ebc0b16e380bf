"""The moves that make a new table from an old one."""

from tablesession.lazy import load_on_first_use

load_on_first_use(__name__, "health", "levels", "meals", "morale", "joining", "packs", "roster")
